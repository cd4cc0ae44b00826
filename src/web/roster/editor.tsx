import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.js';
import { SKIRMISH_RULES, type SkirmishRules } from '../../skirmish/options.js';
import type { Sheet } from '../../skirmish/setup.js';
import { RULE_SETS } from '../setup/rule-sets.js';
import { GearFields, StatFields, TraitFields } from '../setup/sheet-fields.js';
import { Dialog } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { type Character, type Kit, kitOf, ROSTER } from './character.js';

interface EditorProps {
  /** With an id, it is replaced. */
  readonly start: Character & { readonly id?: string };
  readonly onClose: () => void;
}

/** The standard gear, that of every saved rule set, and the character's own. */
function armoury(own: Kit): SkirmishRules {
  const saved = RULE_SETS.read().items.flatMap(({ rules }) => (rules.system === 'skirmish' ? [rules] : []));
  const kits: Kit[] = [SKIRMISH_RULES, ...saved, SKIRMISH_RULES, own];
  return {
    ...SKIRMISH_RULES,
    health: own.health,
    weapons: Object.fromEntries(kits.flatMap(({ weapons }) => Object.entries(weapons))),
    armour: Object.fromEntries(kits.flatMap(({ armour }) => Object.entries(armour))),
  };
}

export function CharacterEditor({ start, onClose }: EditorProps): VNode {
  const [character, setCharacter] = useState<Character>(start);
  const [rules] = useState(() => armoury(start.kit));
  const fighter = { ...character.sheet, injuries: character.injuries };
  const setFighter = ({ injuries, ...sheet }: Sheet & { injuries: number }): void =>
    setCharacter({ ...character, sheet, injuries, kit: kitOf(rules, sheet) });
  function save(): void {
    const namesake = ROSTER.find(character.name);
    if (namesake && namesake.id !== start.id) throw new Error(`The roster already has a ${namesake.name}.`);
    ROSTER.put(character, start.id);
    onClose();
  }
  return (
    <Dialog title={start.id ? `Edit ${start.name}` : 'New character'} onClose={onClose}>
      <div class="character-form">
        <Form verb="Save" onSubmit={save}>
          <TextField
            label="Name"
            required
            maxLength={LIMITS.name}
            value={character.name}
            onChange={(name) => setCharacter({ ...character, name })}
          />
          <h3 class="ruled">In a wager</h3>
          <StatFields value={character.stats} onChange={(stats) => setCharacter({ ...character, stats })} />
          <h3 class="ruled">In a skirmish</h3>
          <GearFields rules={rules} value={fighter} onChange={setFighter} />
          <TraitFields rules={rules} value={fighter} onChange={setFighter} />
        </Form>
      </div>
    </Dialog>
  );
}
