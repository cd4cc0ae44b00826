import { type Action, isUse, slotOf, targetOf } from '../kernel/action.js';
import { outcomes } from '../kernel/actions.js';
import { hasTurnIn } from '../kernel/advance.js';
import { injuriesOf, insightInto, type Position } from '../kernel/position.js';
import { earlierStatuses, statusesOf } from '../kernel/statuses.js';
import { countNamed, hasNamed, spentBy } from '../kernel/uses.js';
import { allowedActions, type Plan } from './plans.js';
import type { Hit } from './solved-policy.js';

/** Gives the same text for fighters whom nothing tells apart. */
function likenessIn(position: Position): (id: number) => string {
  const { field, agenda, at, insights, actor } = position;
  const sheets = field.fighters.map(({ sheet }) => sheet);
  const turns = agenda.slice(at).filter((slot) => hasTurnIn(position, slot));
  const toCome = new Map(turns.map(({ fighter, waited }) => [fighter, waited]));
  const users = field.fighters.filter(({ id }) => countNamed(position, id) > 0);
  return (id) => {
    const fighter = field.fighters[id];
    const isFoe = fighter.side !== actor.side;
    return JSON.stringify([
      id === actor.id ? 'self' : sheets.indexOf(fighter.sheet),
      injuriesOf(position, id),
      statusesOf(position, id),
      earlierStatuses(position, id),
      spentBy(position, id),
      users.map((user) => hasNamed(position, user.id, id)),
      toCome.get(id),
      insights.length > 0 &&
        isFoe &&
        field.sides[actor.side].map((ally) => insightInto(position, ally, fighter)),
      field.rules.insight === 'personal' && insights[id].join(),
    ]);
  };
}

/**
 * The first moves on offer, as `Trials` takes them. Those that come to the same, such as attacks on alike fighters, are
 * in one list. So are those that `toName` gives for an ability, since all of them would be named, in any order.
 */
export function distinctMoves(
  position: Position,
  hit: Hit | null,
  plan: Plan,
  toName: (slot: number) => readonly Action[],
): number[][] {
  if (hit) {
    const { choices } = outcomes(position, hit.target).outcomes[hit.outcome];
    return choices.slice(0, plan.insight ? undefined : 1).map((_, choice) => [choice]);
  }
  const actions: Action[] = [];
  actions.length = allowedActions(position, plan, actions);
  const likeness = likenessIn(position);
  const keyOf = (action: Action): string =>
    action < 0 ? `${action}` : `${slotOf(action)} ${likeness(targetOf(action))}`;
  const slots = new Set(actions.filter(isUse).map(slotOf));
  const named = [...slots].map((slot) => [...toName(slot)]).filter(({ length }) => length > 0);
  const lists = new Map(named.flatMap((list) => list.map((action) => [keyOf(action), list] as const)));
  for (const action of actions) {
    const list = lists.get(keyOf(action));
    if (!list) lists.set(keyOf(action), [action]);
    else if (!list.includes(action)) list.push(action);
  }
  // Where there is time to try only the first few, each ability, the weapon and waiting get a place among them.
  const counts = new Map<number, number>();
  const ranked = [...new Set(lists.values())].map((list) => {
    const kind = list[0] < 0 ? list[0] - 1 : slotOf(list[0]);
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return { list, rank: counts.get(kind) as number };
  });
  return ranked.sort((one, another) => one.rank - another.rank).map(({ list }) => list);
}
