import { sameName } from '../input/names.js';
import { seatsOf } from '../match/seats.js';
import type { Links } from '../tables/answers/table.js';
import type { ConflictAtTable } from '../tables/table.js';
import { type Fight, freshTally } from './fight.js';
import type { FightKeys } from './fight-keys.js';
import { type Entry, GM } from './store.js';

// How a table becomes one of a campaign's fights.

/** `followed` fills it in from the table's conflict. */
export const UNSTARTED: Fight = {
  conflict: '',
  title: '',
  result: null,
  playing: false,
  startedAt: 0,
  encounter: null,
  key: null,
  party: [],
};

/** By seat, the character of that name. A name that two seats or two characters share is nobody's. */
export function namesakes(
  { conflict }: ConflictAtTable,
  roster: readonly Entry<'character'>[],
): (string | null)[] {
  const { frame } = conflict.match;
  const seats = seatsOf(frame.state);
  return seats.map(({ name }) => {
    const known = roster.filter(({ data }) => sameName(data.name, name));
    const alone = seats.filter((other) => sameName(other.name, name)).length === 1;
    return alone && known.length === 1 ? known[0].id : null;
  });
}

/** The fight with these characters in its party, by seat, and with everyone's present key. */
export function joined(
  fight: Fight,
  { table, conflict }: ConflictAtTable,
  links: Links,
  keys: FightKeys,
  cast: readonly (string | null)[],
  roster: readonly Entry<'character'>[],
): Fight {
  const party = new Map(fight.party.map((each) => [each.character, each]));
  for (const [seat, character] of cast.entries()) {
    if (character === null || typeof party.get(character)?.seat === 'number') continue;
    const tally = freshTally(roster.find(({ id }) => id === character)?.data);
    const link = conflict.seating.indexOf(seat);
    party.set(character, { character, link, name: links.seats[seat].name, key: null, seat, tally });
  }
  return {
    ...fight,
    key: keys.mask(GM, table, 'gm', links.gmKey),
    party: [...party.values()].map((each) => ({
      ...each,
      key: keys.mask(each.character, table, each.link, links.links[each.link].key),
    })),
  };
}
