import type { VNode } from 'preact';
import { LIMITS } from '../../core/limits.js';
import { fieldsOf, type Keyed } from '../../core/options.js';
import { capitalised, spaced } from '../../core/words.js';
import { label } from '../../input/shapes.js';
import type { SkirmishRules } from '../../systems/skirmish/options.js';
import type { Sheet } from '../../systems/skirmish/setup.js';
import { FIGHTER_TRAITS } from '../../systems/skirmish/traits.js';
import { healthName } from '../../systems/skirmish/wording.js';
import { GroupFault } from '../ui/faults.js';
import { SelectField } from '../ui/fields.js';
import { AddByName } from './add-by-name.js';
import { type Editing, Remove, WholeField, without } from './inputs.js';
import { RowField } from './switches.js';

// The parts of a character sheet, for a side's form and for the roster.

const USUAL_STATS = ['Strength', 'Intelligence', 'Wisdom', 'Dexterity', 'Constitution', 'Charisma'];

interface SheetProps<T> extends Editing<T> {
  readonly rules: SkirmishRules;
}

export function GearFields<T extends Sheet>({ rules, value, onChange }: SheetProps<T>): VNode {
  const option = (name: string, tier: number): { value: string; label: string } => ({
    value: name,
    label: `${capitalised(spaced(name))} (${tier})`,
  });
  return (
    <div class="two-fields">
      <SelectField
        label="Weapon"
        options={Object.entries(rules.weapons).map(([name, { tier }]) => option(name, tier))}
        value={value.weapon}
        onChange={(weapon) => onChange({ ...value, weapon })}
      />
      <SelectField
        label="Armour"
        options={Object.entries(rules.armour).map(([name, tier]) => option(name, tier))}
        value={value.armour}
        onChange={(armour) => onChange({ ...value, armour })}
      />
    </div>
  );
}

export function TraitFields<T extends Sheet & { injuries: number }>({
  rules,
  value,
  onChange,
}: SheetProps<T>): VNode {
  const steps = Array.from({ length: rules.health.length + 1 }, (_, injuries) => ({
    value: injuries,
    label: capitalised(healthName(rules, injuries)),
  }));
  const rows = fieldsOf(FIGHTER_TRAITS);
  const field = (row: Keyed): VNode => <RowField key={row.key} row={row} value={value} onChange={onChange} />;
  return (
    <>
      <div class="columns few">
        {rows.filter(({ kind }) => kind !== 'flag').map(field)}
        <SelectField
          label="Health"
          at="injuries"
          options={steps}
          value={value.injuries}
          onChange={(injuries) => onChange({ ...value, injuries })}
        />
      </div>
      <div class="columns traits">{rows.filter(({ kind }) => kind === 'flag').map(field)}</div>
    </>
  );
}

export function StatFields({ value: stats, onChange }: Editing<Readonly<Record<string, number>>>): VNode {
  return (
    <>
      <div class="columns stats">
        {Object.entries(stats).map(([name, stat]) => (
          <div key={name} class="with-remove">
            <WholeField
              label={name}
              at={['stats', name]}
              min={1}
              max={LIMITS.stat}
              value={stat}
              onChange={(changed) => onChange({ ...stats, [name]: changed })}
            />
            <Remove what={name} onRemove={() => onChange(without(stats, name))} />
          </div>
        ))}
      </div>
      <GroupFault at="stats" />
      <AddByName
        noun="stat"
        shape={label}
        fresh={10}
        suggestions={USUAL_STATS}
        value={stats}
        onChange={onChange}
      />
    </>
  );
}
