import type { VNode } from 'preact';
import { isLive, useTable, type WagerView } from '../context.js';
import { Desk } from '../desk.js';
import { LatestWords } from '../latest-words.js';
import type { BoardProps } from '../system-screens.js';
import { Camp } from './camp.js';
import { GmDesk } from './gm-desk.js';
import { Reveal } from './reveal.js';
import { SeatDesk } from './seat-desk.js';
import './wager.css';
import './hand.css';
import './reveal.css';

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
