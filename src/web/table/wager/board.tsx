import type { VNode } from 'preact';
import { isLive, useTable, type WagerView } from '../context.js';
import { Controls } from '../controls.js';
import { useDevice } from '../device.js';
import { LatestWords } from '../latest-words.js';
import type { BoardProps } from '../system-screens.js';
import { GmControls } from './gm-controls.js';
import { PassAndPlay } from './pass-and-play.js';
import { Reveal } from './reveal.js';
import { SeatControls } from './seat-controls.js';
import { SidePanel } from './side-panel.js';
import './wager.css';
import './hand.css';
import './reveal.css';

export function WagerBoard({ latest, revealing }: BoardProps): VNode {
  const { view, gm } = useTable<WagerView>();
  const { shared } = useDevice(view);
  const open = isLive(view) && !revealing;
  return (
    <>
      <div class="wager-sides">
        <SidePanel side={0} revealing={revealing} />
        <SidePanel side={1} revealing={revealing} />
      </div>
      <Reveal log={latest} revealing={revealing} />
      <LatestWords />
      <Controls>
        {gm && isLive(view) && <GmControls revealing={revealing} />}
        {open && typeof view.role === 'number' && <SeatControls seat={view.role} />}
      </Controls>
      {gm && isLive(view) && shared && <PassAndPlay revealing={revealing} />}
    </>
  );
}
