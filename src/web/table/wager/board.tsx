import type { VNode } from 'preact';
import type { LogEntry } from '../../../match/index.js';
import { isLive, useTable, type WagerView } from '../context.js';
import { Desk } from '../desk.js';
import { LatestWords } from '../latest-words.js';
import { Camp } from './camp.js';
import { GmDesk } from './gm-desk.js';
import { Reveal } from './reveal.js';
import { SeatDesk } from './seat-desk.js';
import './wager.css';
import './hand.css';
import './reveal.css';

interface BoardProps {
  /** The log with nothing held back for suspense. */
  readonly latest: readonly LogEntry[];
  readonly revealing: boolean;
}

export function WagerBoard({ latest, revealing }: BoardProps): VNode {
  const { view, gm } = useTable<WagerView>();
  const open = isLive(view) && !revealing;
  return (
    <>
      <div class="camps">
        <Camp side={0} revealing={revealing} />
        <Camp side={1} revealing={revealing} />
      </div>
      <Reveal log={latest} revealing={revealing} />
      <LatestWords />
      <Desk>
        {gm && isLive(view) && <GmDesk revealing={revealing} />}
        {open && typeof view.role === 'number' && <SeatDesk seat={view.role} />}
      </Desk>
    </>
  );
}
