import type { VNode } from 'preact';
import { LIMITS } from '../../core/limits.js';
import { fieldsOf, type Keyed } from '../../core/options.js';
import { capitalised, counted, spaced } from '../../core/words.js';
import { enduranceOf, healthName } from '../../systems/skirmish/health.js';
import type { SkirmishRules } from '../../systems/skirmish/options.js';
import type { Sheet } from '../../systems/skirmish/setup.js';
import { FIGHTER_TRAITS } from '../../systems/skirmish/traits.js';
import { GroupFault } from '../ui/faults.js';
import { binder, type Editing, type Option, SelectField } from '../ui/fields.js';
import { Origin } from './inputs.js';
import { LabelsField } from './labels-field.js';
import { RowField } from './row-field.js';
import { fighterTagsOffered, USUAL_FIGHTER_TAGS } from './skirmish/labels.js';
import { SheetAbilities } from './skirmish/sheet-abilities.js';

// A fighter's sheet, for set-up, the roster and the GM's desk. The table loads it, so it must not import zod.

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

export type HurtSheet = Sheet & { readonly injuries?: number };

/** Each number of injuries up to death. An endurance that is still being typed may be anything. */
function healthOptions(rules: SkirmishRules, sheet: HurtSheet): Option<number | undefined>[] {
  const dead = Math.min(enduranceOf(rules, sheet) || 0, LIMITS.endurance) + 1;
  return Array.from({ length: Math.max(dead, sheet.injuries ?? 0) + 1 }, (_, injuries) => {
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
  /** The keys of the fields that the form has elsewhere, or does without. */
  readonly omit?: readonly string[];
}

export function TraitFields<T extends HurtSheet>({
  rules,
  omit = [],
  value,
  onChange,
}: TraitProps<T>): VNode {
  const usual: Record<string, string> = {
    die: `${rules.die}`,
    endurance: `${enduranceOf(rules)}`,
  };
  const fields = (wanted: (row: Keyed) => boolean): VNode[] =>
    fieldsOf(FIGHTER_TRAITS)
      .filter((row) => wanted(row) && !omit.includes(row.key))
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
        {!omit.includes('injuries') && (
          <SelectField
            label="Health"
            options={healthOptions(rules, value)}
            at="injuries"
            value={value.injuries}
            onChange={(injuries) => onChange({ ...value, injuries })}
          />
        )}
      </div>
      <div class="columns traits">{fields(({ kind, origin }) => origin !== 'house' && kind === 'flag')}</div>
      {!omit.includes('abilities') && (
        <SheetAbilities rules={rules} omit={omit} value={value} onChange={onChange} />
      )}
      <div class="stack tight house-traits">
        <p class="faint">
          For monsters and more <Origin origin="house" />
        </p>
        <div class="columns few">{fields(({ kind, origin }) => origin === 'house' && kind === 'whole')}</div>
        {fields(({ kind, origin }) => origin === 'house' && kind !== 'whole')}
        <GroupFault at="tactics" />
        {!omit.includes('tags') && (
          <TagsField offered={fighterTagsOffered(rules)} value={value} onChange={onChange} />
        )}
      </div>
    </>
  );
}

export function SheetFields<T extends HurtSheet>(props: TraitProps<T>): VNode {
  return (
    <>
      <GearFields {...props} />
      <TraitFields {...props} />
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
      value={sheet.tags}
      onChange={(tags) => onChange({ ...sheet, tags })}
    />
  );
}
