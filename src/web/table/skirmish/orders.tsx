import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Habit as AnyHabit } from '../../../systems/skirmish/setup.js';
import { type Option, Segments, Switch } from '../../ui/fields.js';
import { type SkirmishView, useTable } from '../context.js';

type Habit = Exclude<AnyHabit, 'random'>;

const ORDERS: readonly Option<Habit | null>[] = [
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
  const { view, attempt } = useTable<SkirmishView>();
  const { orders } = view.seats[seat];
  const hasUses = view.fighters.some((each) => each.seat === seat && each.abilities.some(({ left }) => left));
  // Orders are carried out at once, so whether they may spend must be settled before they are given.
  const [wanted, setWanted] = useState(true);
  const spend = orders ? (orders.spend ?? true) : wanted;
  function give(habit: Habit | null, spending: boolean): void {
    setWanted(spending);
    void attempt({
      type: 'orders',
      seat,
      orders: habit && { habit, lastRound: null, ...(!spending && { spend: false }) },
    });
  }
  return (
    <div class="stack tight">
      <Segments
        label="Standing orders"
        hint="They fight on without being asked: focus attacks the most hurt foe, and spread the least."
        options={ORDERS}
        value={orders?.habit ?? null}
        onChange={(habit) => give(habit, spend)}
      />
      {hasUses && (
        <Switch
          label="Orders may spend uses"
          hint="Turn it off first, to save the abilities that can run out."
          value={spend}
          onChange={(on) => (orders ? give(orders.habit, on) : setWanted(on))}
        />
      )}
      {/* On the seat's own turn, the switch is beside its targets. */}
      {view.prompt?.kind !== 'turn' && <SubdueSwitch seat={seat} />}
    </div>
  );
}
