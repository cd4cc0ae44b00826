import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.js';
import { capitalised, spaced } from '../../../core/words.js';
import { term } from '../../../parsing/shapes.js';
import { SKIRMISH_OPTIONS, type SkirmishRules, type Weapon } from '../../../systems/skirmish/options.js';
import type { Troop } from '../../../systems/skirmish/setup.js';
import { Button } from '../../ui/button.js';
import { GroupFault } from '../../ui/faults.js';
import { binder, type Editing, SelectField } from '../../ui/fields.js';
import { AddByName } from '../add-by-name.js';
import { mapValues, NameField, Remove, WholeField, without } from '../inputs.js';
import { LabelsField } from '../labels-field.js';
import { weaponTagsOffered } from './labels.js';

const NEW_WEAPON: Weapon = { tier: 1, speed: 3, heft: 0 };

interface GearProps extends Editing<SkirmishRules> {
  /** The conflict's fighters. Gear that any of them carries can't be removed. */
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
      <WeaponTags value={rules} troops={troops} onChange={onChange} />
    </div>
  );
}

/** Few weapons have tags, so they are edited one weapon at a time and not in a column. */
function WeaponTags({ value: rules, troops, onChange }: GearProps): VNode {
  const { weapons } = rules;
  const [picked, pick] = useState<string | null>(null);
  const name = picked !== null && Object.hasOwn(weapons, picked) ? picked : troops[0].weapon;
  const { tags = [], ...figures } = weapons[name];
  function setTags(changed: readonly string[]): void {
    const weapon = changed.length > 0 ? { ...figures, tags: changed } : figures;
    onChange({ ...rules, weapons: { ...weapons, [name]: weapon } });
  }
  return (
    <div class="stack tight">
      <SelectField
        label="Tags of a weapon"
        options={Object.keys(weapons).map((value) => ({ value, label: capitalised(spaced(value)) }))}
        value={name}
        onChange={pick}
      />
      <LabelsField
        key={name}
        label={`Tags of ${spaced(name)}`}
        unseen
        at={['weapons', name, 'tags']}
        noun="tag"
        offered={weaponTagsOffered(rules)}
        value={tags}
        onChange={setTags}
      />
      <small>Whoever holds it has these, for modifiers to read.</small>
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
              <th scope="row">
                {spaced(name)} <small>{(piece as Partial<Weapon>).tags?.map(spaced).join(', ')}</small>
              </th>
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
