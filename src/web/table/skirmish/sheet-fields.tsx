import type { VNode } from 'preact';
import { LIMITS } from '../../../core/limits.js';
import { spaced } from '../../../core/words.js';
import type { Sheet } from '../../../systems/skirmish/setup.js';
import { NumberField, SelectField, Switch } from '../../ui/fields.js';
import { type SkirmishView, useTable } from '../context.js';

/** A sheet being typed, whose numbers may be blank for a moment. */
export type SheetDraft = Omit<Sheet, 'dice' | 'initiative'> & {
  readonly dice: number | null;
  readonly initiative: number | null;
};

const TRAITS = {
  strong: 'Strong',
  tough: 'Tough',
  enchantedWeapon: 'Enchanted weapon',
  enchantedArmour: 'Enchanted armour',
  specialised: 'Specialised',
  hidden: 'Hide its numbers',
} as const;

interface SheetProps {
  readonly sheet: SheetDraft;
  readonly onChange: (changes: Partial<SheetDraft>) => void;
}

export function SheetFields({ sheet, onChange }: SheetProps): VNode {
  const { weapons, armour } = useTable<SkirmishView>().view.rules;
  return (
    <div class="pair">
      <SelectField
        label="Weapon"
        options={Object.entries(weapons).map(([value, { tier }]) => ({
          value,
          label: `${spaced(value)} (${tier})`,
        }))}
        value={sheet.weapon}
        onChange={(weapon) => onChange({ weapon })}
      />
      <SelectField
        label="Armour"
        options={Object.entries(armour).map(([value, tier]) => ({
          value,
          label: `${spaced(value)} (${tier})`,
        }))}
        value={sheet.armour}
        onChange={(worn) => onChange({ armour: worn })}
      />
      <NumberField
        label="Dice"
        required
        min={1}
        max={LIMITS.dice}
        value={sheet.dice}
        onChange={(dice) => onChange({ dice })}
      />
      <NumberField
        label="Initiative bonus"
        required
        min={-LIMITS.number}
        max={LIMITS.number}
        value={sheet.initiative}
        onChange={(initiative) => onChange({ initiative })}
      />
      {Object.entries(TRAITS).map(([trait, label]) => (
        <Switch
          key={trait}
          label={label}
          value={sheet[trait as keyof typeof TRAITS]}
          onChange={(on) => onChange({ [trait]: on })}
        />
      ))}
    </div>
  );
}
