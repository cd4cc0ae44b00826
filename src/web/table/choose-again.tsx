import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { listed } from '../../core/words.js';
import type { SeatView } from '../../match/view.js';
import { useTable } from './context.js';
import { showUnlessTyping } from './scroll.js';

const CAUSES: Record<NonNullable<SeatView['again']>, string> = {
  undo: 'The GM has undone a move',
  redo: 'The GM has redone a move',
  change: 'The game has been amended',
};

/** Tells a player whose choice was voided. The GM, who may be holding their device, is told of them all. */
export function ChooseAgain(): VNode | null {
  const { view, gm } = useTable();
  const asked = view.seats.filter(({ again }, seat) => again && (gm || seat === view.role));
  const cause = asked[0]?.again;
  const notice = useRef<HTMLParagraphElement>(null);
  // A phone is left scrolled down to the choice that was sealed.
  useEffect(() => showUnlessTyping(notice.current), [cause]);
  if (!cause) return null;
  return (
    <p ref={notice} class="notice" role="alert">
      {CAUSES[cause]}, so{' '}
      {gm ? (
        <b>{listed(asked.map(({ name }) => name))} must choose again.</b>
      ) : (
        <>
          your choice no longer stands. <b>Choose again.</b>
        </>
      )}
    </p>
  );
}
