import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Character, type Kit, kitOf, NEWCOMER } from '../../campaign/character.js';
import type { Kept } from '../../campaign/ids.js';
import { mergeEdits } from '../../campaign/merge.js';
import { listed } from '../../core/words.js';
import { SKIRMISH_RULES, type SkirmishRules } from '../../systems/skirmish/options.js';
import { SKIRMISH_PRESETS } from '../../systems/skirmish/presets.js';
import { openKey } from '../campaign/chosen.js';
import { NameField } from '../setup/inputs.js';
import { RULE_SETS, setsFor } from '../setup/rule-sets.js';
import { GearFields, type HurtSheet, StatFields, TraitFields } from '../setup/sheet-fields.js';
import { Dialog } from '../ui/dialog.js';
import { FieldError } from '../ui/faults.js';
import { binder } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { changeCharacter } from './changes.js';
import { ROSTER } from './character.js';

export interface Edit {
  /** The character as it was stored when the editing began. Null for a new one. */
  readonly base: Kept<Character> | null;
  readonly character: Character;
}

export const NEW_CHARACTER: Edit = { base: null, character: NEWCOMER };

interface EditorProps {
  readonly value: Edit;
  /** Null closes it. */
  readonly onChange: (edit: Edit | null) => void;
}

/** The gear of every preset and saved rule set, and the character's own, at first and now. */
export function gearOnOffer(first: Kit, own: Kit = first): SkirmishRules {
  const saved = setsFor('skirmish', RULE_SETS.read().items).map(({ rules }) => rules);
  const presets = SKIRMISH_PRESETS.map(({ rules }) => rules);
  const kits: Kit[] = [...presets, ...saved, ...presets, first, own];
  return {
    ...SKIRMISH_RULES,
    health: own.health,
    weapons: Object.fromEntries(kits.flatMap(({ weapons }) => Object.entries(weapons))),
    armour: Object.fromEntries(kits.flatMap(({ armour }) => Object.entries(armour))),
  };
}

export function CharacterEditor({ value: { base, character }, onChange }: EditorProps): VNode {
  const [first] = useState(character.kit);
  const rules = useMemo(() => gearOnOffer(first, character.kit), [character.kit]);
  const setCharacter = (changed: Character): void => onChange({ base, character: changed });
  const bind = binder(character, setCharacter);
  const fighter = { ...character.sheet, injuries: character.injuries };
  const setFighter = ({ injuries, ...sheet }: HurtSheet): void =>
    setCharacter({ ...character, sheet, injuries, kit: kitOf(rules, sheet) });
  async function save(): Promise<void> {
    await ROSTER.refresh();
    const namesake = ROSTER.find(character.name);
    if (namesake && namesake.id !== base?.id)
      throw new FieldError('name', `The roster already has a ${namesake.name}.`);
    await (base ? saveOver(base) : ROSTER.put(character));
    onChange(null);
  }
  /** Another tab or device may have saved or deleted this character meanwhile. */
  async function saveOver(opened: Kept<Character>): Promise<void> {
    const place = openKey() ? 'tab or device' : 'tab';
    const stored = ROSTER.read().items.find(({ id }) => id === opened.id);
    if (!stored) {
      onChange({ base: null, character });
      throw new Error(
        `${opened.name} has been deleted in another ${place}. Save again to add them anew, or close this.`,
      );
    }
    const [merged, clashes] = mergeEdits<Character>(opened, character, stored);
    if (clashes.length > 0) {
      onChange({ base: stored, character: merged });
      throw new Error(
        `Another ${place} has also changed the ${listed(clashes)} of ${opened.name}. Save again to keep yours, or close this to keep the other.`,
      );
    }
    await changeCharacter(opened.id, () => merged, stored);
  }
  return (
    <Dialog title={base ? `Edit ${base.name}` : 'New character'} onClose={() => onChange(null)}>
      <div class="character-form">
        <Form verb="Save" onSubmit={save}>
          <NameField label="Name" required {...bind('name')} />
          <h3 class="ruled">In a wager</h3>
          <StatFields {...bind('stats')} />
          <h3 class="ruled">In a skirmish</h3>
          <GearFields rules={rules} value={fighter} onChange={setFighter} />
          <TraitFields rules={rules} value={fighter} onChange={setFighter} />
        </Form>
      </div>
    </Dialog>
  );
}
