import type { VNode } from 'preact';
import { LIMITS } from '../../core/limits.js';
import type { Rules } from '../../scenario/scenario.js';
import { NumberField, Segments, Switch } from '../ui/fields.js';
import { type Editing, Origin, OriginLegend, WholeField } from './inputs.js';
import { optionsOf, type RuleOption } from './options.js';

/** Every option of the rules, each with its line of explanation and its origin. */
export function Switches({ value: rules, onChange }: Editing<Rules>): VNode {
  return (
    <div class="stack">
      <OriginLegend />
      <div class="columns rule-switches">
        {optionsOf(rules).map((option) => (
          <OptionControl
            key={option.key}
            option={option}
            onChange={(value) => onChange({ ...rules, [option.key]: value })}
          />
        ))}
      </div>
    </div>
  );
}

function OptionControl({
  option,
  onChange,
}: {
  option: RuleOption;
  onChange: (value: unknown) => void;
}): VNode {
  const { value, values, min, optional, origin, text } = option;
  const label = (
    <>
      {option.label} <Origin origin={origin} />
    </>
  );
  const shared = { label, hint: text, onChange };
  if (values) {
    const options = Object.entries(values).map(([each, name]) => ({ value: each, label: name }));
    return <Segments {...shared} value={value} options={options} />;
  }
  if (min === undefined) return <Switch {...shared} value={value as boolean} />;
  if (!optional) return <WholeField {...shared} at={option.key} value={value as number} min={min} />;
  return (
    <NumberField
      {...shared}
      at={option.key}
      value={value as number | null}
      min={min}
      max={LIMITS.rounds}
      placeholder="None"
    />
  );
}
