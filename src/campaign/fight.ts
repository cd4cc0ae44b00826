import type { Result } from '../core/step.js';
import { sameName } from '../input/names.js';
import { same } from '../input/source.js';
import { resultOf } from '../match/match.js';
import { seatsOf } from '../match/seats.js';
import { titleOf } from '../scenario/title.js';
import type { Conflict } from '../tables/conflict.js';
import type { Holder, Table } from '../tables/table.js';
import type { Character } from './character.js';
import { nextRevision } from './edits.js';
import { carry, type Tally } from './injuries.js';
import type { Campaign, CampaignChange, Entry } from './store.js';

/** A key to a fight's table, masked under its holder's key to the campaign. */
export interface MaskedKey {
  readonly holder: Holder;
  /** How often the table had replaced it. */
  readonly issue: number;
  readonly masked: string;
}

export interface Participant {
  readonly character: string;
  /** Their link at the table, and the name of the seat that it plays as this character. */
  readonly link: number;
  readonly name: string;
  /** Null once the table has replaced it. */
  readonly key: MaskedKey | null;
  /** In the table's latest conflict. Null if they sit it out. */
  readonly seat: number | null;
  readonly tally: Tally;
}

/** A table that a campaign follows, as its latest conflict stands. */
export interface Fight {
  readonly conflict: string;
  readonly title: string;
  readonly result: Result | null;
  readonly playing: boolean;
  readonly startedAt: number;
  readonly encounter: string | null;
  readonly key: MaskedKey | null;
  readonly party: readonly Participant[];
}

/** What has just been stored at a table. It has no conflicts left if it was deleted. */
export interface TableNews {
  readonly table: Pick<Table, 'id' | 'conflicts' | 'reissues'>;
  readonly conflicts: readonly Conflict[];
}

export function freshTally(character: Character | undefined): Tally {
  return { before: character?.injuries ?? 0, carried: null, healed: 0 };
}

/** A link that has been given somebody else to play is no longer this character's seat. */
function seatOf({ link, name }: Participant, { seating, match }: Conflict): number | null {
  const seat = seating[link] ?? null;
  return seat !== null && sameName(seatsOf(match.frame.state)[seat]?.name ?? '', name) ? seat : null;
}

/** The fight as its table now stands, and the characters whose injuries that changes. */
export function followed(
  fight: Fight,
  { table, conflicts }: TableNews,
  roster: readonly Entry<'character'>[],
): [Fight, Entry<'character'>[]] {
  const valid = (key: MaskedKey | null): MaskedKey | null =>
    key && key.issue === (table.reissues[key.holder] ?? 0) ? key : null;
  const keyed = {
    ...fight,
    key: valid(fight.key),
    party: fight.party.map((each) => ({ ...each, key: valid(each.key) })),
  };
  const conflict = conflicts.find(({ id }) => id === table.conflicts.at(-1));
  if (!conflict)
    return [{ ...keyed, playing: fight.playing && table.conflicts.includes(fight.conflict) }, []];

  const { match } = conflict;
  const result = resultOf(match);
  const isAnother = conflict.id !== fight.conflict;
  const hurt: Entry<'character'>[] = [];
  const party = keyed.party.map((participant): Participant => {
    const entry = roster.find(({ id }) => id === participant.character);
    const seat = seatOf(participant, conflict);
    const tally = isAnother ? freshTally(entry?.data) : participant.tally;
    if (!entry || seat === null || (!result && tally.carried === null))
      return { ...participant, seat, tally };
    const [data, after] = carry(entry.data, tally, match.frame.state, seat);
    if (!same(data, entry.data)) hurt.push({ ...entry, data });
    return { ...participant, seat, tally: after };
  });
  const startedAt = isAnother ? conflict.updatedAt : fight.startedAt;
  const title = titleOf(match.scenario);
  return [{ ...keyed, conflict: conflict.id, title, result, playing: !result, startedAt, party }, hurt];
}

/** What a change at a table changes in a campaign that follows it, if anything. `roster` has at least the fight's party. */
export function following(
  campaign: Campaign,
  fight: Fight,
  news: TableNews,
  roster: readonly Entry<'character'>[],
): CampaignChange | null {
  const { id, conflicts } = news.table;
  const next = nextRevision(
    campaign,
    Math.max(campaign.updatedAt, ...news.conflicts.map(({ updatedAt }) => updatedAt)),
  );
  if (conflicts.length === 0) return { campaign: next, saved: [], deleted: [id] };
  const [data, hurt] = followed(fight, news, roster);
  return same(data, fight)
    ? null
    : { campaign: next, saved: [{ kind: 'fight', id, data }, ...hurt], deleted: [] };
}
