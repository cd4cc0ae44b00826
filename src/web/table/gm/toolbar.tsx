import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../ui/icon.js';
import { useTable } from '../context.js';
import { ByPost } from './by-post.js';
import { NextButton } from './next.js';
import { Seats } from './seats.js';
import { Tools } from './tools.js';
import { UndoAndRedo } from './undo.js';
import './gm.css';

export function Toolbar(): VNode {
  const { view } = useTable();
  const [open, setOpen] = useState<'seats' | 'tools' | 'post' | null>(null);
  const close = (): void => setOpen(null);
  const latest = !view.next;
  return (
    <div class="row fill toolbar">
      <button type="button" class="primary" onClick={() => setOpen('seats')}>
        <Icon name="people" />
        Seats
      </button>
      <button type="button" onClick={() => setOpen('tools')}>
        <Icon name="sliders" />
        Table
      </button>
      {latest && (
        <button type="button" onClick={() => setOpen('post')}>
          <Icon name="quill" />
          By post
        </button>
      )}
      {latest && !view.result && <NextButton>Next conflict</NextButton>}
      {latest && <UndoAndRedo />}
      {open === 'seats' && <Seats onClose={close} />}
      {open === 'tools' && <Tools onClose={close} />}
      {open === 'post' && <ByPost onClose={close} />}
    </div>
  );
}
