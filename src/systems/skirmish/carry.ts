import type { Spent } from './abilities.js';
import { type Field, fieldOf } from './field.js';
import type { Fighter } from './fighter.js';
import { startingWear, type Wear } from './kernel/opening.js';
import { injuriesOf, type Position } from './kernel/position.js';
import { realInjuries } from './kernel/statuses.js';
import { spentBy } from './kernel/uses.js';
import type { SkirmishScenario } from './setup.js';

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

/** The party as a scenario starts it. */
export function partyOf(scenario: SkirmishScenario): Party {
  const wear = startingWear(scenario);
  return fieldOf(scenario).sides[0].map(({ id, endurance }) => ({
    injuries: wear[id].injuries > endurance ? DEAD : wear[id].injuries,
    spent: wear[id].spent ?? {},
  }));
}

/** By member, the spent uses that a fight can't show, since its rules allow fewer or lack the ability. */
export function unshownIn({ powers }: Field, party: Party): Spent[] {
  return party.map(({ spent }, id) => {
    const shown = (name: string): number => powers.usable[id].find((each) => each.name === name)?.uses ?? 0;
    const over = Object.entries(spent).map(([name, count]) => [name, count - shown(name)] as const);
    return Object.fromEntries(over.filter(([, count]) => count > 0));
  });
}

function together(spent: Spent, more: Spent = {}): Spent {
  const sum = new Map(Object.entries(spent));
  for (const name in more) sum.set(name, (sum.get(name) ?? 0) + more[name]);
  return Object.fromEntries(sum);
}

/** The injuries with which a fighter leaves a fight. One who is dead by a status has as many as kill. */
export function injuriesLeaving(position: Position, { id, endurance }: Fighter): number {
  return injuriesOf(position, id) > endurance ? endurance + 1 : realInjuries(position, id);
}

/** The party as it leaves a fight. */
export function partyIn(position: Position, unshown: readonly Spent[] = []): Party {
  return position.field.sides[0].map((member) => {
    const injuries = injuriesLeaving(position, member);
    return injuries > member.endurance
      ? { injuries: DEAD, spent: {} }
      : { injuries, spent: together(spentBy(position, member.id), unshown[member.id]) };
  });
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
