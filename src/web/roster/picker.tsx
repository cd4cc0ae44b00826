import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Character, isDead } from '../../campaign/character.js';
import { capitalised } from '../../core/words.js';
import { sameName } from '../../input/names.js';
import { Unreachable } from '../campaign/unreachable.js';
import type { Draft } from '../setup/draft.js';
import { formOf } from '../setup/forms.js';
import { PickCard, ticking } from '../setup/inputs.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Form } from '../ui/form.js';
import { useStored } from '../ui/stored.js';
import { ROSTER } from './character.js';
import { useCollection } from './collection.js';
import { CharacterEditor, type Edit, NEW_CHARACTER } from './editor.js';

interface PickerProps {
  readonly draft: Draft;
  readonly onPick: (characters: readonly Character[]) => void;
  readonly onClose: () => void;
}

export function RosterPicker({ draft, onPick, onClose }: PickerProps): VNode {
  const { items } = useCollection(ROSTER);
  const [picked, setPicked] = useState<readonly string[]>([]);
  const [adding, setAdding] = useStored<Edit | null>('character', null, 'history');
  const form = formOf(draft);
  const present = draft.sides.flatMap(form.people);
  function whyNot(character: Character): string | null {
    if (present.some(({ name }) => sameName(name, character.name))) return 'Already in this conflict.';
    if (isDead(character)) return 'Dead.';
    return form.whyUnfit?.(character) ?? null;
  }
  function add(): void {
    const chosen = items.filter(({ id }) => picked.includes(id));
    if (chosen.length === 0) throw new Error('Tick at least one character.');
    if (chosen.length > form.mostPeople)
      throw new Error(`${chosen.length} is past the limit of ${form.mostPeople} members.`);
    onPick(chosen);
    onClose();
  }
  const another = <Button onClick={() => setAdding(NEW_CHARACTER)}>New character</Button>;
  return (
    <>
      <Dialog title="From the roster" onClose={onClose}>
        <Form verb="Add to this side" also={another} onSubmit={add}>
          <Unreachable />
          {items.length === 0 && (
            <p>
              The roster is empty. It keeps characters, and their injuries, from one conflict to the next.
            </p>
          )}
          <div class="stack tight">
            {items.map((character) => (
              <PickCard
                key={character.id}
                title={character.name}
                disabled={whyNot(character) !== null}
                {...ticking(character.id, picked, setPicked)}
              >
                {whyNot(character) ?? capitalised(form.describe(character))}
              </PickCard>
            ))}
          </div>
        </Form>
      </Dialog>
      {adding && <CharacterEditor value={adding} onChange={setAdding} />}
    </>
  );
}
