import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.js';
import { fieldsOf } from '../../../core/options.js';
import { spaced } from '../../../core/words.js';
import { enduranceOf } from '../../../systems/skirmish/health.js';
import type { Sheet } from '../../../systems/skirmish/setup.js';
import { FIGHTER_TRAITS } from '../../../systems/skirmish/traits.js';
import { tagHint, tagsIn } from '../../../systems/skirmish/typed-tags.js';
import { NumberField, partBinder, SelectField, Switch, TextField } from '../../ui/fields.js';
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
  const { rules } = useTable<SkirmishView>().view;
  const { weapons, armour } = rules;
  const usual: Record<string, number | undefined> = { die: rules.die, endurance: enduranceOf(rules) };
  const bind = partBinder(sheet, onChange);
  const gear = (name: string, tier: number) => ({ value: name, label: `${spaced(name)} (${tier})` });
  return (
    <>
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
          if (row.kind === 'whole') {
            const blank = row.or ? { placeholder: `${usual[key]}, as usual` } : { required: true };
            return <NumberField key={key} {...shared} {...blank} min={row.min} max={row.max} />;
          }
          const options = Object.entries(row.values).map(([value, label]) => ({ value, label }));
          return <SelectField key={key} {...shared} options={options} />;
        })}
      </div>
      <Tags tags={sheet.tags ?? []} onChange={(tags) => onChange({ tags })} />
    </>
  );
}

function Tags({ tags, onChange }: { tags: readonly string[]; onChange: (tags: string[]) => void }): VNode {
  const { rules } = useTable<SkirmishView>().view;
  // Writing the list back would swallow a comma as soon as it was typed.
  const [typed, setTyped] = useState('');
  return (
    <TextField
      label={FIGHTER_TRAITS.tags.label}
      hint={`With commas between. ${tagHint(rules)}`}
      fault={tags.length > LIMITS.tags ? `Give at most ${LIMITS.tags}.` : null}
      value={`${tagsIn(typed)}` === `${tags}` ? typed : tags.map(spaced).join(', ')}
      onChange={(text) => {
        setTyped(text);
        onChange(tagsIn(text));
      }}
    />
  );
}
