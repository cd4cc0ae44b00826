import type { VNode } from 'preact';
import { LIMITS } from '../../core/limits.js';
import { fieldsOf, type Keyed } from '../../core/options.js';
import { capitalised, counted, spaced } from '../../core/words.js';
import { label } from '../../input/shapes.js';
import { enduranceOf, healthName } from '../../systems/skirmish/health.js';
import type { SkirmishRules } from '../../systems/skirmish/options.js';
import type { Sheet } from '../../systems/skirmish/setup.js';
import { FIGHTER_TRAITS } from '../../systems/skirmish/traits.js';
import { GroupFault, Within } from '../ui/faults.js';
import { binder, type Editing, type Option, SelectField } from '../ui/fields.js';
import { AddByName } from './add-by-name.js';
import { Remove, WholeField, without } from './inputs.js';
import { RowField } from './switches.js';

// The parts of a character sheet, for a side's form and for the roster.

const USUAL_STATS = ['Strength', 'Intelligence', 'Wisdom', 'Dexterity', 'Constitution', 'Charisma'];

interface SheetProps<T> extends Editing<T> {
  readonly rules: SkirmishRules;
}

export function GearFields<T extends Sheet>({ rules, value, onChange }: SheetProps<T>): VNode {
  const bind = binder(value, onChange);
  const option = (name: string, tier: number): Option<string> => ({
    value: name,
    label: `${capitalised(spaced(name))} (${tier})`,
  });
  const weapons = Object.entries(rules.weapons).map(([name, { tier }]) => option(name, tier));
  const armour = Object.entries(rules.armour).map(([name, tier]) => option(name, tier));
  return (
    <div class="two-fields">
      <SelectField label="Weapon" options={weapons} {...bind('weapon')} />
      <SelectField label="Armour" options={armour} {...bind('armour')} />
    </div>
  );
}

export type HurtSheet = Sheet & { readonly injuries: number };

/** Each number of injuries up to death. An endurance that is still being typed may be anything. */
function healthOptions(rules: SkirmishRules, sheet: HurtSheet): Option<number>[] {
  const dead = Math.min(enduranceOf(rules, sheet) || 0, LIMITS.endurance) + 1;
  return Array.from({ length: Math.max(dead, sheet.injuries) + 1 }, (_, injuries) => {
    const step = capitalised(healthName(rules, sheet, injuries));
    const count = counted(injuries, 'injury', 'injuries');
    const label = Number.isNaN(sheet.endurance)
      ? count
      : sheet.endurance && injuries > 0
        ? `${step}, ${count}`
        : step;
    return { value: injuries, label };
  });
}

export function TraitFields<T extends HurtSheet>({ rules, value, onChange }: SheetProps<T>): VNode {
  const steps = healthOptions(rules, value);
  const rows = fieldsOf(FIGHTER_TRAITS);
  const field = (row: Keyed): VNode => <RowField key={row.key} row={row} value={value} onChange={onChange} />;
  return (
    <>
      <div class="columns few">
        {rows.filter(({ kind }) => kind !== 'flag').map(field)}
        <SelectField label="Health" options={steps} {...binder(value, onChange)('injuries')} />
      </div>
      <div class="columns traits">{rows.filter(({ kind }) => kind === 'flag').map(field)}</div>
    </>
  );
}

export function StatFields(editing: Editing<Readonly<Record<string, number>>>): VNode {
  const { value: stats, onChange } = editing;
  const bind = binder(stats, onChange);
  return (
    <Within at="stats">
      <div class="columns stats">
        {Object.keys(stats).map((name) => (
          <div key={name} class="with-remove">
            <WholeField label={name} min={1} max={LIMITS.stat} {...bind(name)} />
            <Remove what={name} onClick={() => onChange(without(stats, name))} />
          </div>
        ))}
      </div>
      <GroupFault />
      <AddByName noun="stat" shape={label} fresh={10} suggestions={USUAL_STATS} {...editing} />
    </Within>
  );
}
