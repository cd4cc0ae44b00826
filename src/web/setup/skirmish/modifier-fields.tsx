import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalised } from '../../../core/words.js';
import {
  CONDITIONS,
  EFFECTS,
  type Labels,
  labelList,
  type Modifier,
  type ModifierPart,
} from '../../../systems/skirmish/modifiers.js';
import { Button } from '../../ui/button.js';
import { GroupFault, Within } from '../../ui/faults.js';
import { type Editing, SelectField } from '../../ui/fields.js';
import { Remove, renamed, WholeField, without } from '../inputs.js';
import { LabelsField } from '../labels-field.js';
import type { LabelsOnOffer } from './labels.js';

export type Values = Readonly<Record<string, unknown>>;

const GROUPS = {
  when: { title: 'When', noun: 'condition', rows: CONDITIONS, several: 'All of these must hold.' },
  effects: { title: 'Then', noun: 'effect', rows: EFFECTS, fewest: 1, several: null },
  unless: {
    title: 'Unless',
    noun: 'exception',
    rows: CONDITIONS,
    several: 'The rule is set aside only if all of these hold.',
  },
};

/** What a condition or an effect of each kind starts as. */
const FRESH: Record<ModifierPart['kind'], unknown> = { labels: [], whole: 1, flag: true };

/** A modifier's conditions and effects, in the order of its sentence. */
export function ModifierFields(props: Editing<Modifier> & { labels: LabelsOnOffer }): VNode {
  const { labels, value: modifier, onChange } = props;
  const { when = {}, unless = {}, ...effects } = modifier;
  const groups = { when, effects, unless };
  function change(changed: typeof groups): void {
    const conditions = Object.entries(without(changed, 'effects'));
    const given = conditions.filter(([, each]) => Object.keys(each).length > 0);
    onChange({ ...Object.fromEntries(given), ...changed.effects });
  }
  return (
    <>
      {(['when', 'effects', 'unless'] as const).map((key) => (
        <Within key={key} at={key === 'effects' ? [] : key}>
          <Parts
            {...GROUPS[key]}
            labels={labels}
            value={{ ...groups[key] }}
            onChange={(values) => change({ ...groups, [key]: values })}
          />
        </Within>
      ))}
    </>
  );
}

interface PartsProps extends Editing<Values> {
  readonly title: string;
  readonly noun: string;
  readonly rows: Readonly<Record<string, ModifierPart>>;
  readonly fewest?: number;
  /** The words that say how two or more of these combine. */
  readonly several: string | null;
  readonly labels: LabelsOnOffer;
}

/** Some conditions, or some effects, each picked from a list. */
export function Parts(props: PartsProps): VNode {
  const { title, noun, rows, fewest = 0, several, labels, value: values, onChange } = props;
  const keys = Object.keys(values);
  const unused = Object.keys(rows).find((key) => !keys.includes(key));
  const group = useRef<HTMLFieldSetElement>(null);
  const adding = useRef(false);
  useLayoutEffect(() => {
    if (adding.current) group.current?.querySelectorAll('select')[keys.length - 1].focus();
    adding.current = false;
  }, [keys.length]);
  function add(key: string): void {
    adding.current = true;
    onChange({ ...values, [key]: FRESH[rows[key].kind] });
  }
  function swap(key: string, next: string): void {
    // Labels are worth keeping from "the attacker has" to "the target has". A number would mean something else.
    const kept = rows[key].kind === 'labels' && rows[next].kind === 'labels';
    onChange({ ...renamed(values, key, next), [next]: kept ? values[key] : FRESH[rows[next].kind] });
  }
  return (
    <fieldset ref={group} class="stack tight rule-parts" aria-label={title}>
      <div class="row apart">
        <b>{title}</b>
        <Button icon="plus" class="small quiet" disabled={!unused} onClick={() => unused && add(unused)}>
          Add {/^[aeiou]/.test(noun) ? 'an' : 'a'} {noun}
        </Button>
      </div>
      {keys.map((key, index) => (
        <div key={index} class="rule-part">
          <div class="with-remove">
            <SelectField
              label={<span class="unseen">{`${capitalised(noun)} ${index + 1}`}</span>}
              options={Object.entries(rows)
                .filter(([each]) => each === key || !keys.includes(each))
                .map(([each, { label }]) => ({ value: each, label }))}
              value={key}
              onChange={(next) => swap(key, next)}
            />
            <Remove
              what={`${noun} ${index + 1}`}
              disabled={keys.length <= fewest}
              onClick={() => onChange(without(values, key))}
            />
          </div>
          <PartField
            key={key}
            at={key}
            row={rows[key]}
            labels={labels}
            value={values[key]}
            onChange={(changed) => onChange({ ...values, [key]: changed })}
          />
        </div>
      ))}
      {keys.length > 1 && several && <small>{several}</small>}
      <GroupFault />
    </fieldset>
  );
}

interface PartProps extends Editing<unknown> {
  readonly at: string;
  readonly row: ModifierPart;
  readonly labels: LabelsOnOffer;
}

function PartField({ at, row, labels, value, onChange }: PartProps): VNode {
  if (row.kind === 'flag') return <small>{row.help}</small>;
  if (row.kind === 'labels') {
    return (
      <LabelsField
        {...labels}
        label={row.label}
        unseen
        at={at}
        noun="label"
        value={labelList(value as Labels)}
        // As a resolved rule has it, so that it is known for the same rule.
        onChange={(list) => onChange(list.length === 1 ? list[0] : list)}
      />
    );
  }
  return (
    <WholeField
      label={<span class="unseen">{row.label}</span>}
      hint={row.help}
      at={at}
      min={row.min}
      max={row.max}
      value={value as number}
      onChange={onChange}
    />
  );
}
