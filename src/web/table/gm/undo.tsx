import type { VNode } from 'preact';
import { Act } from '../act.js';
import { useTable } from '../context.js';

/** Each button says beforehand what it will do, since a phone has no hover. */
export function UndoAndRedo(): VNode {
  const { undo, redo, revision } = useTable().view;
  return (
    <section class="undo" aria-label="Undo and redo">
      <Act class="small" command={undo && { type: 'undo', revision }} icon="undo">
        Undo
      </Act>
      <small>{undo ? `${undo.text}.` : 'There is nothing to take back.'}</small>
      {redo && (
        <>
          <Act class="small redo" command={{ type: 'redo', revision }} icon="undo">
            Redo
          </Act>
          <small>{redo.text}.</small>
        </>
      )}
    </section>
  );
}
