import type { VNode } from 'preact';
import type { Habit } from '../../../systems/skirmish/setup.js';
import { type Option, Segments } from '../../ui/fields.js';
import { useTable } from '../context.js';

const ORDERS: readonly Option<Exclude<Habit, 'random'> | null>[] = [
  { value: null, label: 'Ask each turn' },
  { value: 'focus', label: 'Focus' },
  { value: 'spread', label: 'Spread' },
];

export function StandingOrders({ seat }: { seat: number }): VNode {
  const { view, attempt } = useTable();
  return (
    <Segments
      label="Standing orders"
      hint="They fight on without being asked: focus attacks the most hurt foe, and spread the least."
      options={ORDERS}
      value={view.seats[seat].orders?.habit ?? null}
      onChange={(habit) => attempt({ type: 'orders', seat, orders: habit && { habit, lastRound: null } })}
    />
  );
}
