import type { VNode } from 'preact';
import { LIMITS } from '../../../core/limits.js';
import { capitalised, spaced } from '../../../core/words.js';
import { term } from '../../../input/shapes.js';
import { SKIRMISH_OPTIONS, type SkirmishRules, type Weapon } from '../../../systems/skirmish/options.js';
import type { Troop } from '../../../systems/skirmish/setup.js';
import { GroupFault } from '../../ui/faults.js';
import { TextField } from '../../ui/fields.js';
import { Icon } from '../../ui/icon.js';
import { AddByName } from '../add-by-name.js';
import { type Editing, Remove, WholeField, without } from '../inputs.js';

interface GearProps extends Editing<SkirmishRules> {
  /** What they carry can't be removed. */
  readonly troops: readonly Troop[];
}

export function Gear({ value: rules, troops, onChange }: GearProps): VNode {
  const tiers = Object.entries(rules.armour).map(([name, tier]) => [name, { tier }]);
  return (
    <div class="columns gear">
      <GearTable<Weapon>
        noun="weapon"
        at="weapons"
        fresh={{ tier: 1, speed: 3, heft: 0 }}
        carried={troops.map(({ weapon }) => weapon)}
        value={rules.weapons}
        onChange={(weapons) => onChange({ ...rules, weapons })}
      />
      <GearTable<{ tier: number }>
        noun="armour"
        at="armour"
        fresh={{ tier: 1 }}
        carried={troops.map(({ armour }) => armour)}
        value={Object.fromEntries(tiers)}
        onChange={(armour) =>
          onChange({
            ...rules,
            armour: Object.fromEntries(Object.entries(armour).map(([name, { tier }]) => [name, tier])),
          })
        }
      />
    </div>
  );
}

interface GearTableProps<T> extends Editing<Readonly<Record<string, T>>> {
  readonly noun: string;
  readonly at: string;
  readonly fresh: T;
  readonly carried: readonly string[];
}

function GearTable<T extends object>({
  noun,
  at,
  fresh,
  carried,
  value: gear,
  onChange,
}: GearTableProps<T>): VNode {
  const fields = Object.keys(fresh);
  return (
    <div class="stack tight">
      <table class="gear-table">
        <thead>
          <tr>
            {[noun, ...fields].map((heading) => (
              <th key={heading}>{capitalised(heading)}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {Object.entries(gear).map(([name, piece]) => (
            <tr key={name}>
              <th scope="row">{spaced(name)}</th>
              {fields.map((field) => (
                <td key={field}>
                  <WholeField
                    label={<span class="unseen">{`${capitalised(field)} of ${spaced(name)}`}</span>}
                    at={fields.length === 1 ? [at, name] : [at, name, field]}
                    min={field === 'tier' ? 0 : undefined}
                    value={Reflect.get(piece, field) as number}
                    onChange={(changed) => onChange({ ...gear, [name]: { ...piece, [field]: changed } })}
                  />
                </td>
              ))}
              <td>
                <Remove
                  what={spaced(name)}
                  disabled={carried.includes(name)}
                  onRemove={() => onChange(without(gear, name))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <GroupFault at={at} />
      <AddByName noun={noun} shape={term} fresh={fresh} value={gear} onChange={onChange} />
    </div>
  );
}

export function HealthTrack({ value: health, onChange }: Editing<readonly string[]>): VNode {
  return (
    <div class="stack tight">
      <p class="faint">{SKIRMISH_OPTIONS.health.help}</p>
      <ol class="plain columns">
        {health.map((step, index) => (
          <li key={index} class="with-remove">
            <TextField
              label={<span class="unseen">Health step {index + 1}</span>}
              at={['health', index]}
              maxLength={LIMITS.name}
              value={step}
              onChange={(typed) => onChange(health.with(index, typed))}
            />
            <Remove
              what={`step ${index + 1}`}
              disabled={health.length <= 2}
              onRemove={() => onChange(health.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
      <div class="row">
        <button
          type="button"
          disabled={health.length >= LIMITS.healthSteps}
          onClick={() => onChange(health.toSpliced(-1, 0, `step ${health.length}`))}
        >
          <Icon name="plus" />
          Add a step
        </button>
      </div>
    </div>
  );
}
