import type { VNode } from 'preact';
import { fieldsOf } from '../../../core/options.js';
import { spaced } from '../../../core/words.js';
import type { Sheet } from '../../../systems/skirmish/setup.js';
import { FIGHTER_TRAITS } from '../../../systems/skirmish/traits.js';
import { NumberField, partBinder, SelectField, Switch } from '../../ui/fields.js';
import { type SkirmishView, useTable } from '../context.js';

/** A sheet being typed, whose numbers may be blank for a moment. */
export type SheetDraft = {
  readonly [Key in keyof Sheet]: Sheet[Key] extends number ? number | null : Sheet[Key];
};

interface SheetProps {
  readonly sheet: SheetDraft;
  readonly onChange: (changes: Partial<SheetDraft>) => void;
}

export function SheetFields({ sheet, onChange }: SheetProps): VNode {
  const { weapons, armour } = useTable<SkirmishView>().view.rules;
  const bind = partBinder(sheet, onChange);
  const gear = (name: string, tier: number) => ({ value: name, label: `${spaced(name)} (${tier})` });
  return (
    <div class="pair">
      <SelectField
        label="Weapon"
        options={Object.entries(weapons).map(([name, { tier }]) => gear(name, tier))}
        {...bind('weapon')}
      />
      <SelectField
        label="Armour"
        options={Object.entries(armour).map(([name, tier]) => gear(name, tier))}
        {...bind('armour')}
      />
      {fieldsOf(FIGHTER_TRAITS).map((row) => {
        const { key } = row;
        const shared = {
          label: row.labels?.desk ?? row.label,
          value: Reflect.get(sheet, key),
          onChange: (value: unknown): void => onChange({ [key]: value }),
        };
        if (row.kind === 'flag') return <Switch key={key} {...shared} />;
        if (row.kind === 'whole')
          return <NumberField key={key} {...shared} required min={row.min} max={row.max} />;
        const options = Object.entries(row.values).map(([value, label]) => ({ value, label }));
        return <SelectField key={key} {...shared} options={options} />;
      })}
    </div>
  );
}
