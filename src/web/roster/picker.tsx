import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Character, isDead } from '../../campaign/character.js';
import type { WithId } from '../../campaign/ids.js';
import { charactersIn } from '../../campaign/line-up.js';
import { capitalised } from '../../core/words.js';
import { useCampaign } from '../campaign/current.js';
import { Unreachable } from '../campaign/unreachable.js';
import type { Draft } from '../setup/draft.js';
import { formOf } from '../setup/forms.js';
import { PickCard, ticking } from '../setup/inputs.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Form } from '../ui/form.js';
import { useStored } from '../ui/stored.js';
import { type CharacterEdit, CharacterEditor, NEW_CHARACTER } from './editor.js';

interface PickerProps {
  readonly draft: Draft;
  /** How many more the side may have. */
  readonly room: number;
  readonly onPick: (characters: readonly WithId<Character>[]) => void;
  readonly onClose: () => void;
}

export function RosterPicker({ draft, room, onPick, onClose }: PickerProps): VNode {
  const items = useCampaign().lists.character;
  const [picked, setPicked] = useState<readonly string[]>([]);
  const [adding, setAdding] = useStored<CharacterEdit | null>('character', null, 'history');
  const form = formOf(draft);
  const present = charactersIn(draft);
  function whyNot(character: WithId<Character>): string | null {
    if (present.includes(character.id)) return 'Already in this conflict.';
    if (isDead(character)) return 'Dead.';
    return form.whyUnfit?.(character) ?? null;
  }
  function add(): void {
    const chosen = picked.flatMap((wanted) => items.filter(({ id }) => id === wanted));
    if (chosen.length === 0) throw new Error('Tick at least one character.');
    if (chosen.length > room) throw new Error(`That would be past the limit of ${form.mostPeople} members.`);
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
