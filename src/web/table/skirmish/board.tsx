import type { VNode } from 'preact';
import { type SkirmishView, useTable } from '../context.js';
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
  const prompt = view.prompt ?? view.seatPrompts[0];
  return (
    <div class="stack skirmish">
      {!view.result && <Order />}
      <Desk>
        {prompt?.kind === 'dice' && <RealDice key={prompt.id} prompt={prompt} />}
        {prompt?.kind === 'turn' && <Turn key={prompt.fighter} prompt={prompt} />}
        {prompt?.kind === 'benefit' && <Benefit prompt={prompt} />}
      </Desk>
      <Blows />
      <LatestWords />
      <div class="companies">
        <Company side={0} />
        <Company side={1} />
      </div>
      {typeof view.role === 'number' && !view.result && (
        <div class="panel">
          <StandingOrders seat={view.role} />
        </div>
      )}
    </div>
  );
}
