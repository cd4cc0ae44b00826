import type { VNode } from 'preact';
import { isLive, type SkirmishView, useTable } from '../context.js';
import { Covered } from '../covered.js';
import { Desk } from '../desk.js';
import { RealDice } from '../gm/real-dice.js';
import { LatestWords } from '../latest-words.js';
import { Blows } from './blows.js';
import { Company } from './company.js';
import { Order } from './order.js';
import { StandingOrders } from './orders.js';
import { Benefit, Turn } from './turn.js';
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
  return (
    <div class="stack skirmish">
      {!view.result && <Order />}
      <Desk>
        {prompt?.kind === 'dice' && (
          <Covered
            key={prompt.id}
            secret={prompt.run.some(({ name }) => hidden.includes(name))}
            what="the dice"
          >
            <RealDice prompt={prompt} />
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
      </Desk>
      <Blows />
      <LatestWords />
      <div class="companies">
        <Company side={0} />
        <Company side={1} />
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
