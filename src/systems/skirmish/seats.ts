import type { Seat } from '../../core/system.js';
import type { Field } from './field.js';
import type { SkirmishChange, SkirmishState } from './state.js';

/** A view asks many times over, and a field seldom changes. */
const SEATS = new WeakMap<Field['troops'], readonly Seat[]>();

/** One for each entry under `fighters`. A seat whose name is taken goes by its fighters' numbers, as "Wolf 3–4". */
export function seatsOf({ position }: SkirmishState): readonly Seat[] {
  const { troops, fighters } = position.field;
  const known = SEATS.get(troops);
  if (known) return known;
  const taken = new Set<string>();
  const seats = troops.map(({ name, side }, seat) => {
    const own = fighters.filter(({ troop }) => troop === seat);
    const last = own.length > 1 ? `–${own[own.length - 1].name.slice(name.length + 1)}` : '';
    const distinct = taken.has(name.toLowerCase()) ? `${own[0].name}${last}` : name;
    taken.add(distinct.toLowerCase());
    return { name: distinct, side };
  });
  SEATS.set(troops, seats);
  return seats;
}

export function whyForbidden(
  { position }: SkirmishState,
  seat: number,
  change: SkirmishChange,
  isAsked: boolean,
): string | null {
  if (change.type !== 'leave') return 'Only the GM can make that change.';
  if (change.fighters.some((id) => position.field.fighters[id]?.troop !== seat))
    return 'Those are not your fighters.';
  // Otherwise a player could slip away from a blow already aimed.
  return isAsked ? null : 'Your fighters can leave only on their turn.';
}
