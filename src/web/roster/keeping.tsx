import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { spaced } from '../../core/words.js';
import { Confirm } from '../ui/dialog.js';
import { download } from '../ui/files.js';
import { Icon } from '../ui/icon.js';
import { type Collection, useCollection } from './collection.js';

export function Discard({ what, onDiscard }: { what: string; onDiscard: () => void }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class="quiet square"
        aria-label={`Delete ${what}`}
        onClick={() => setAsking(true)}
      >
        <Icon name="trash" />
      </button>
      {asking && (
        <Confirm
          title={`Delete ${what}?`}
          verb="Delete"
          onConfirm={onDiscard}
          onClose={() => setAsking(false)}
        >
          It is kept only in this browser, and this can’t be undone.
        </Confirm>
      )}
    </>
  );
}

/** What is in a collection but can't be read, to be saved as a file. */
export function Unreadable<T extends { name: string }>({ collection }: { collection: Collection<T> }): VNode {
  const noun = spaced(collection.kind);
  return (
    <>
      {useCollection(collection).unreadable.map(({ id, text, reason }) => (
        <div key={id} class="notice row apart">
          <span class="wraps">
            A saved {noun} can’t be read, and is kept as it is. {reason}
          </span>
          <span class="row">
            <button
              type="button"
              class="small"
              onClick={() => download(`${id}.json`, text, 'application/json')}
            >
              <Icon name="download" />
              Download it
            </button>
            <Discard what={`the unreadable ${noun}`} onDiscard={() => collection.remove(id)} />
          </span>
        </div>
      ))}
    </>
  );
}
