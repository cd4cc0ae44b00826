import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Character } from '../../campaign/character.js';
import type { RuleSet } from '../../campaign/rule-set.js';
import { spaced } from '../../core/words.js';
import { openKey } from '../campaign/chosen.js';
import { Button, IconButton } from '../ui/button.js';
import { Confirm } from '../ui/dialog.js';
import { download } from '../ui/files.js';
import { type Collection, useCollection } from './collection.js';

export function Discard({ what, onDiscard }: { what: string; onDiscard: () => unknown }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon="trash" label={`Delete ${what}`} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={`Delete ${what}?`}
          verb="Delete"
          onConfirm={onDiscard}
          onClose={() => setAsking(false)}
        >
          {openKey() ? 'It goes from the campaign, on every device' : 'It is kept only in this browser'}, and
          this can’t be undone.
        </Confirm>
      )}
    </>
  );
}

/** What is in a collection but can't be read, to be saved as a file. */
export function Unreadable<T extends Character | RuleSet>({
  collection,
}: {
  collection: Collection<T>;
}): VNode {
  const noun = spaced(collection.kind);
  return (
    <>
      {useCollection(collection).unreadable.map(({ id, text, reason }) => (
        <div key={id} class="notice row apart">
          <span class="wraps">
            A saved {noun} can’t be read, and is kept as it is. {reason}
          </span>
          <span class="row">
            <Button
              icon="download"
              class="small"
              onClick={() => download(`${id}.json`, text, 'application/json')}
            >
              Download it
            </Button>
            <Discard what={`the unreadable ${noun}`} onDiscard={() => collection.remove(id)} />
          </span>
        </div>
      ))}
    </>
  );
}
