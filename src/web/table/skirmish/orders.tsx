import type { VNode } from 'preact';
import type { Habit } from '../../../systems/skirmish/setup.js';
import { type Option, Segments, Switch } from '../../ui/fields.js';
import { useTable } from '../context.js';

const ORDERS: readonly Option<Exclude<Habit, 'random'> | null>[] = [
  { value: null, label: 'Ask each turn' },
  { value: 'focus', label: 'Focus' },
  { value: 'spread', label: 'Spread' },
];

/** It is the seat's setting at the table, so it holds on every device, for orders and for missed deadlines. */
export function SubdueSwitch({ seat }: { seat: number }): VNode {
  const { view, attempt } = useTable();
  return (
    <Switch
      label="Strike to subdue"
      value={view.seats[seat].subdue}
      onChange={(on) => attempt({ type: 'subdue', seat, on })}
    />
  );
}

export function StandingOrders({ seat }: { seat: number }): VNode {
  const { view, attempt } = useTable();
  return (
    <div class="stack tight">
      <Segments
        label="Standing orders"
        hint="They fight on without being asked: focus attacks the most hurt foe, and spread the least."
        options={ORDERS}
        value={view.seats[seat].orders?.habit ?? null}
        onChange={(habit) => attempt({ type: 'orders', seat, orders: habit && { habit, lastRound: null } })}
      />
      {/* On the seat's own turn, the switch is beside its targets. */}
      {view.prompt?.kind !== 'turn' && <SubdueSwitch seat={seat} />}
    </div>
  );
}
