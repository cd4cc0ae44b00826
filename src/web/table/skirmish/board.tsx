import type { VNode } from 'preact';
import { isLive, type SkirmishView, useTable } from '../context.js';
import { Controls } from '../controls.js';
import { Covered } from '../covered.js';
import { LatestWords } from '../latest-words.js';
import { DiceDue } from './dice-due.js';
import { LatestAttacks } from './latest-attacks.js';
import { StandingOrders } from './orders.js';
import { HelpToLand } from './powers.js';
import { SidePanel } from './side-panel.js';
import { Benefit, Turn } from './turn.js';
import { TurnOrder } from './turn-order.js';
import './skirmish.css';
import './turn.css';

export function SkirmishBoard(): VNode {
  const { view } = useTable<SkirmishView>();
  // The computer would answer before anyone else could.
  const asked = [view.prompt, ...view.seatPrompts].find(
    (each) => each && (each.kind === 'dice' || view.seats[each.seat].player === 'person'),
  );
  const prompt = isLive(view) ? asked : null;
  const hidden = view.fighters.filter(({ numbers }) => !numbers).map(({ name }) => name);
  const testing = view.testing === null ? null : view.sides[view.testing];
  return (
    <div class="stack">
      {!view.result && <TurnOrder />}
      <Controls>
        {prompt?.kind === 'dice' && (
          <Covered
            key={prompt.id}
            secret={testing ? testing.morale === null : prompt.run.some(({ name }) => hidden.includes(name))}
            what="the dice"
          >
            <DiceDue prompt={prompt} />
          </Covered>
        )}
        {prompt?.kind === 'turn' && <Turn key={prompt.fighter} prompt={prompt} />}
        {prompt?.kind === 'benefit' && (
          <Covered
            key={prompt.id}
            secret={!view.fighters[prompt.fighter].numbers}
            what={`the roll of ${view.fighters[prompt.fighter].name}`}
          >
            <Benefit prompt={prompt} />
          </Covered>
        )}
      </Controls>
      <HelpToLand />
      <LatestAttacks />
      <LatestWords />
      <div class="columns fit skirmish-sides">
        <SidePanel side={0} />
        <SidePanel side={1} />
      </div>
      {view.computerSeesHidden && !view.result && (
        <p class="notice">
          The computer and standing orders choose by every fighter’s numbers, even those hidden from the seat
          that they play.
        </p>
      )}
      {typeof view.role === 'number' && isLive(view) && view.seats[view.role].player === 'person' && (
        <div class="panel">
          <StandingOrders seat={view.role} />
        </div>
      )}
    </div>
  );
}
