import type { VNode } from 'preact';
import { LIMITS } from '../../core/limits.js';
import { fieldsOf, type Keyed } from '../../core/options.js';
import { capitalised, counted, spaced } from '../../core/words.js';
import { label } from '../../input/shapes.js';
import { enduranceOf, healthName } from '../../systems/skirmish/health.js';
import { fullRules, type SkirmishRules } from '../../systems/skirmish/options.js';
import type { Sheet } from '../../systems/skirmish/setup.js';
import { FIGHTER_TRAITS } from '../../systems/skirmish/traits.js';
import { GroupFault, Within } from '../ui/faults.js';
import { binder, type Editing, type Option, SelectField } from '../ui/fields.js';
import { AddByName } from './add-by-name.js';
import { Origin, Remove, WholeField, without } from './inputs.js';
import { LabelsField } from './labels-field.js';
import { USUAL_FIGHTER_TAGS } from './skirmish/labels.js';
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

interface TraitProps<T> extends SheetProps<T> {
  /** Whether the form has a place of its own for `TagsField`. */
  readonly tagsApart?: boolean;
}

export function TraitFields<T extends HurtSheet>({
  rules,
  tagsApart,
  value,
  onChange,
}: TraitProps<T>): VNode {
  const usual: Record<string, string> = {
    die: `${fullRules(rules).die}`,
    endurance: `${enduranceOf(rules)}`,
  };
  const fields = (wanted: (row: Keyed) => boolean): VNode[] =>
    fieldsOf(FIGHTER_TRAITS)
      .filter(wanted)
      .map((row) => (
        <RowField
          key={row.key}
          row={row}
          marked={false}
          usual={usual[row.key]}
          value={value}
          onChange={onChange}
        />
      ));
  return (
    <>
      <div class="columns few">
        {fields(({ kind, origin }) => origin !== 'house' && kind !== 'flag')}
        <SelectField
          label="Health"
          options={healthOptions(rules, value)}
          {...binder(value, onChange)('injuries')}
        />
      </div>
      <div class="columns traits">{fields(({ kind, origin }) => origin !== 'house' && kind === 'flag')}</div>
      <div class="stack tight house-traits">
        <p class="faint">
          For monsters and more <Origin origin="house" />
        </p>
        <div class="columns few">{fields(({ kind, origin }) => origin === 'house' && kind === 'whole')}</div>
        {fields(({ kind, origin }) => origin === 'house' && kind !== 'whole')}
        <GroupFault at="tactics" />
        {!tagsApart && <TagsField offered={USUAL_FIGHTER_TAGS} value={value} onChange={onChange} />}
      </div>
    </>
  );
}

export function TagsField<T extends Sheet>(props: Editing<T> & { offered: readonly string[] }): VNode {
  const { offered, value: sheet, onChange } = props;
  return (
    <LabelsField
      label={FIGHTER_TRAITS.tags.label}
      at="tags"
      noun="tag"
      offered={offered}
      known={USUAL_FIGHTER_TAGS}
      value={sheet.tags ?? []}
      onChange={(tags) => onChange({ ...sheet, tags })}
    />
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
