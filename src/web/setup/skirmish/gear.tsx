import type { VNode } from 'preact';
import { LIMITS } from '../../../core/limits.js';
import { capitalised, spaced } from '../../../core/words.js';
import { term } from '../../../input/shapes.js';
import { SKIRMISH_OPTIONS, type SkirmishRules, type Weapon } from '../../../systems/skirmish/options.js';
import type { Troop } from '../../../systems/skirmish/setup.js';
import { Button } from '../../ui/button.js';
import { GroupFault } from '../../ui/faults.js';
import { binder, type Editing } from '../../ui/fields.js';
import { AddByName } from '../add-by-name.js';
import { mapValues, NameField, Remove, WholeField, without } from '../inputs.js';

const NEW_WEAPON: Weapon = { tier: 1, speed: 3, heft: 0 };

interface GearProps extends Editing<SkirmishRules> {
  /** What they carry can't be removed. */
  readonly troops: readonly Troop[];
}

export function Gear({ value: rules, troops, onChange }: GearProps): VNode {
  const tiers = mapValues(rules.armour, (tier) => ({ tier }));
  return (
    <div class="columns fit gear">
      <GearTable noun="weapon" fresh={NEW_WEAPON} troops={troops} {...binder(rules, onChange)('weapons')} />
      <GearTable
        noun="armour"
        at="armour"
        fresh={{ tier: 1 }}
        troops={troops}
        value={tiers}
        onChange={(armour) => onChange({ ...rules, armour: mapValues(armour, ({ tier }) => tier) })}
      />
    </div>
  );
}

interface GearTableProps<T> extends Editing<Readonly<Record<string, T>>>, Pick<GearProps, 'troops'> {
  readonly noun: 'weapon' | 'armour';
  readonly at: string;
  readonly fresh: T;
}

function GearTable<T extends object>(props: GearTableProps<T>): VNode {
  const { noun, at, fresh, troops, value: gear, onChange } = props;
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
                    min={field === 'tier' ? 0 : -LIMITS.number}
                    value={Reflect.get(piece, field) as number}
                    onChange={(changed) => onChange({ ...gear, [name]: { ...piece, [field]: changed } })}
                  />
                </td>
              ))}
              <td>
                <Remove
                  what={spaced(name)}
                  disabled={troops.some((troop) => troop[noun] === name)}
                  onClick={() => onChange(without(gear, name))}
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
            <NameField
              label={<span class="unseen">Health step {index + 1}</span>}
              at={['health', index]}
              value={step}
              onChange={(typed) => onChange(health.with(index, typed))}
            />
            <Remove
              what={`step ${index + 1}`}
              disabled={health.length <= 2}
              onClick={() => onChange(health.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
      <div class="row">
        <Button
          icon="plus"
          disabled={health.length >= LIMITS.healthSteps}
          onClick={() => onChange(health.toSpliced(-1, 0, `step ${health.length}`))}
        >
          Add a step
        </Button>
      </div>
    </div>
  );
}
