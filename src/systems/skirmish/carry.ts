import type { Spent } from './abilities.js';
import type { Field } from './field.js';
import type { Wear } from './kernel/opening.js';
import { injuriesOf, type Position } from './kernel/position.js';
import { realInjuries } from './kernel/statuses.js';
import { spentBy } from './kernel/uses.js';

// What a party takes from one fight to the next. It is the first side of each.

/** In place of injuries, since what kills depends on each fight's rules. */
export const DEAD = -1;

export interface Member {
  /** Or `DEAD`. Statuses end with the fight, so one who was out by a status has only its real injuries. */
  readonly injuries: number;
  readonly spent: Spent;
}

export type Party = readonly Member[];

/** What happens between two fights. */
export interface Gap {
  /** The injuries that each living member loses. */
  readonly heal: number;
  /** A rest gives back every spent use. */
  readonly rest: boolean;
}

/** The party as it leaves a fight. It keeps what it had spent `before` of any ability that these rules don't give it. */
export function partyIn(position: Position, before?: Party): Party {
  return position.field.sides[0].map(({ id, endurance }) =>
    injuriesOf(position, id) > endurance
      ? { injuries: DEAD, spent: {} }
      : { injuries: realInjuries(position, id), spent: { ...before?.[id].spent, ...spentBy(position, id) } },
  );
}

export function afterGap(party: Party, { heal, rest }: Gap): Party {
  return party.map(({ injuries, spent }) => ({
    injuries: injuries === DEAD ? DEAD : Math.max(0, injuries - heal),
    spent: rest ? {} : spent,
  }));
}

/** A fight's starting wear, with the party as it comes to it. Rules with a shorter track can put a member out, but not kill. */
export function withParty({ fighters }: Field, wear: readonly Wear[], party: Party): Wear[] {
  return wear.map((own, id) => {
    if (id >= party.length) return own;
    const [{ endurance }, { injuries, spent }] = [fighters[id], party[id]];
    return { injuries: injuries === DEAD ? endurance + 1 : Math.min(injuries, endurance), spent };
  });
}
