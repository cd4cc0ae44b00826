import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Character, type Kit, kitOf, NEWCOMER } from '../../campaign/character.js';
import type { WithId } from '../../campaign/ids.js';
import { SKIRMISH_RULES, type SkirmishRules } from '../../systems/skirmish/options.js';
import { SKIRMISH_PRESETS } from '../../systems/skirmish/presets.js';
import { namesakeOf } from '../campaign/adding.js';
import { useCampaign } from '../campaign/current.js';
import { NameField } from '../setup/inputs.js';
import { savedSets } from '../setup/rule-sets.js';
import { SheetFields } from '../setup/sheet-fields.js';
import { StatFields } from '../setup/stat-fields.js';
import { upgraded } from '../setup/upgraded.js';
import { Dialog } from '../ui/dialog.js';
import { FieldError } from '../ui/faults.js';
import { binder } from '../ui/fields.js';
import { Form } from '../ui/form.js';

export interface CharacterEdit {
  /** The character as it was stored when the editing began. Null for a new one. */
  readonly base: WithId<Character> | null;
  readonly character: Character;
}

export const NEW_CHARACTER: CharacterEdit = { base: null, character: NEWCOMER };

interface EditorProps {
  readonly value: CharacterEdit;
  /** Null closes it. */
  readonly onChange: (edit: CharacterEdit | null) => void;
}

/** The gear, abilities and statuses of every preset and saved rule set, and the character's own, at first and now. */
export function gearOnOffer(first: Kit, own: Kit = first): SkirmishRules {
  const saved = savedSets('skirmish').map(({ rules }) => rules);
  const presets = SKIRMISH_PRESETS.map(({ rules }) => rules);
  const kits: Kit[] = [...presets, ...saved, ...presets, first, own];
  // A sheet goes from one rule set to another, so what a set gives to everyone is only on offer here.
  const abilities = kits.flatMap((kit) => Object.entries(kit.abilities ?? {}));
  return {
    ...SKIRMISH_RULES,
    abilities: Object.fromEntries(abilities.map(([name, { everyone: _, ...ability }]) => [name, ability])),
    statuses: Object.fromEntries(kits.flatMap(({ statuses = {} }) => Object.entries(statuses))),
    health: own.health,
    weapons: Object.fromEntries(kits.flatMap(({ weapons }) => Object.entries(weapons))),
    armour: Object.fromEntries(kits.flatMap(({ armour }) => Object.entries(armour))),
  };
}

export function CharacterEditor({ value, onChange }: EditorProps): VNode {
  const { base, character } = upgraded(value);
  const campaign = useCampaign();
  const [first] = useState(character.kit);
  const rules = useMemo(() => gearOnOffer(first, character.kit), [character.kit]);
  const setCharacter = (changed: Character): void => onChange({ base, character: changed });
  const bind = binder(character, setCharacter);
  const fighter = { ...character.sheet, injuries: character.injuries };
  const setFighter = ({ injuries, ...sheet }: typeof fighter): void =>
    setCharacter({ ...character, sheet, injuries, kit: kitOf(rules, sheet) });
  async function save(): Promise<void> {
    await campaign.refresh();
    const others = campaign.lists.character.filter(({ id }) => id !== base?.id);
    const namesake = character.name === base?.name ? undefined : namesakeOf(character, others);
    if (namesake) throw new FieldError('name', `The roster already has a ${namesake.name}.`);
    await campaign.save('character', character, base ?? undefined);
    onChange(null);
  }
  return (
    <Dialog title={base ? `Edit ${base.name}` : 'New character'} onClose={() => onChange(null)}>
      <div class="character-form">
        <Form verb="Save" onSubmit={save}>
          <NameField label="Name" required {...bind('name')} />
          <h3 class="ruled">In a wager</h3>
          <StatFields {...bind('stats')} />
          <h3 class="ruled">In a skirmish</h3>
          <SheetFields rules={rules} value={fighter} onChange={setFighter} />
        </Form>
      </div>
    </Dialog>
  );
}
