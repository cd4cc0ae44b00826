import type { VNode } from 'preact';
import { Icon } from '../../ui/icon.js';
import { Act } from '../act.js';
import { useTable } from '../context.js';
import './undo.css';

/** Each button says beforehand what it will do, since a phone has no hover. */
export function UndoAndRedo(): VNode {
  const { undo, redo, revision } = useTable().view;
  return (
    <section class="undo" aria-label="Undo and redo">
      <Act class="small" command={undo && { type: 'undo', revision }}>
        <Icon name="undo" />
        Undo
      </Act>
      <small>{undo ? `${undo.text}.` : 'There is nothing to take back.'}</small>
      {redo && (
        <>
          <Act class="small redo" command={{ type: 'redo', revision }}>
            <Icon name="undo" />
            Redo
          </Act>
          <small>{redo.text}.</small>
        </>
      )}
    </section>
  );
}
