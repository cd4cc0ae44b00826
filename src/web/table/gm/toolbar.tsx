import type { VNode } from 'preact';
import { DialogButton } from '../../ui/dialog.js';
import { useTable } from '../context.js';
import { ByPost } from './by-post.js';
import { NextButton } from './next.js';
import { Seats } from './seats.js';
import { Tools } from './tools.js';
import { UndoAndRedo } from './undo.js';
import './gm.css';

export function Toolbar(): VNode {
  const { view } = useTable();
  const latest = !view.next;
  return (
    <div class="row fill toolbar">
      <DialogButton class="primary" icon="people" dialog={(close) => <Seats onClose={close} />}>
        Seats
      </DialogButton>
      <DialogButton icon="sliders" dialog={(close) => <Tools onClose={close} />}>
        Table
      </DialogButton>
      {latest && (
        <DialogButton icon="quill" dialog={(close) => <ByPost onClose={close} />}>
          By post
        </DialogButton>
      )}
      {latest && !view.result && <NextButton>Next conflict</NextButton>}
      {latest && <UndoAndRedo />}
    </div>
  );
}
