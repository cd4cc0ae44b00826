import type { ComponentChildren, VNode } from 'preact';
import type { Side } from '../../core/step.js';
import type { SeatPlayer } from '../../match/index.js';
import { Shield } from '../ui/shield.js';
import { useTable } from './context.js';

/** One side of either system, under its name, arms and stakes. */
export function SideCard({ side, children }: { side: Side; children: ComponentChildren }): VNode {
  const { name, stakes } = useTable().view.sides[side];
  return (
    <section class={`side-card side-${side}`} aria-label={name}>
      <div class="with-shield banner">
        <Shield name={name} side={side} />
        <h2>{name}</h2>
      </div>
      <p class="stakes flourish">
        {stakes && <span class="unseen">Stakes: </span>}
        {stakes || null}
      </p>
      {children}
    </section>
  );
}

export function ComputerBadge({ player }: { player: SeatPlayer }): VNode {
  return <span class="badge">{player === 'easy' ? 'Easy computer' : 'Computer'}</span>;
}
