import type { VNode } from 'preact';
import type { Edits } from './draft.js';

/** Says that a form has opened with what was typed before, lest it be sent unawares. */
export function LeftOver({ edits }: { edits: Pick<Edits<object>, 'leftOver' | 'clear'> }): VNode | null {
  return edits.leftOver ? (
    <div class="notice row apart">
      <p>This holds changes that you began and did not make.</p>
      <button type="button" class="small" onClick={edits.clear}>
        Discard them
      </button>
    </div>
  ) : null;
}
