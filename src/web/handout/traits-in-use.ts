import { type Keyed, scalarsOf } from '../../core/options.js';
import type { Sheet, SkirmishSide } from '../../systems/skirmish/setup.js';
import { FIGHTER_TRAITS, SIDE_TRAITS } from '../../systems/skirmish/traits.js';

/** The traits that a skirmish's handout explains only where someone has them. */
export const HOUSE_TRAITS: readonly Keyed[] = [FIGHTER_TRAITS, SIDE_TRAITS]
  .flatMap(scalarsOf)
  .filter(({ origin, handout }) => origin === 'house' && handout);

interface Party extends Pick<SkirmishSide, 'morale'> {
  /** Null stands for one that the reader may not see. */
  readonly fighters: readonly (Sheet | null)[];
}

/** Those that the players can see in use. A hidden fighter hides its own, and its side's morale. */
export function traitsInUse(sides: readonly Party[]): string[] {
  const owners = sides.flatMap((side): object[] => {
    const seen = side.fighters.filter((sheet): sheet is Sheet => sheet !== null && !sheet.hidden);
    return seen.length === side.fighters.length ? [...seen, side] : seen;
  });
  return HOUSE_TRAITS.filter((row) =>
    owners.some((owner) => (Reflect.get(owner, row.key) ?? row.default) !== row.default),
  ).map(({ key }) => key);
}
