import * as z from 'zod';
import type { Host } from '../match/host.js';
import type { Match } from '../match/match.js';
import { index } from '../match/shapes.js';
import type { PostSettings } from './requests.js';
import { discordIdsShape, postSettingsShape } from './requests.js';

const actor = z.union([z.literal('gm'), index]);

/** Clears `paused` if there is no deadline, since there is then no clock to pause. */
export function pausedOnlyIfTimed(post: PostSettings): PostSettings {
  return { ...post, paused: post.paused && post.deadline !== null };
}

/** All that is stored of a conflict besides its record. A field added since the first release needs a default. */
export const metadataShape = z.object({
  version: index,
  updatedAt: z.number(),
  /** By link, the seat that it plays. Any other link watches. */
  seating: z.array(index.nullable()),
  post: postSettingsShape.overwrite(pausedOnlyIfTimed),
  channel: z.string().nullable(),
  /** Why the channel is not getting its messages. */
  channelFault: z.string().nullable().default(null),
  discordIds: discordIdsShape,
  /** By link, the Discord ids of those who sit this conflict out. */
  unseatedDiscordIds: z.record(z.string(), z.string()).default({}),
  /** The latest round whose bets the GM has opened. */
  opened: index,
  /** The deadline of the present stage. A pause keeps the time `left` in place of `at`. */
  clock: z
    .object({ rank: index, at: z.number().nullable(), left: z.number().nullable(), reminded: z.boolean() })
    .nullable(),
  /** What the channel has been told: the log up to `entry`, and who is due at that stage. */
  told: z.object({ entry: index, round: index, rank: index.nullable(), due: z.array(actor) }),
  /** By role, the last log entry read. */
  seen: z.record(z.string(), index),
  /** The latest commands taken, by their sender's id for them, so that one sent again counts once. */
  receipts: z.array(z.string()),
  /** The table has started another after it. An earlier conflict that was stored without this mark can still be played. */
  followed: z.boolean().default(false),
  /** Its record is as long as the server will keep, so it waits for nobody. */
  full: z.boolean().default(false),
  /** If a campaign started it as the table's next: that campaign's id, and the id of the character in each seat. */
  characters: z
    .object({ campaign: z.string(), bySeat: z.array(z.string().nullable()).readonly() })
    .nullable()
    .default(null),
});

export type Metadata = z.infer<typeof metadataShape>;
export type Actor = z.infer<typeof actor>;

/** A match with its place at a table, its deadlines and its readers. */
export interface Conflict extends Readonly<Metadata> {
  readonly id: string;
  readonly table: string;
  readonly match: Match;
}

/** What a conflict needs from the server or browser that runs it. */
export interface TableHost extends Host {
  readonly now: () => number;
  /** Throws unless there is a channel of this name and code. */
  requireChannel(name: string, code: string): void;
}

const DEFAULT_POST: PostSettings = {
  deadline: null,
  paused: false,
  bonusFirst: false,
  calendar: null,
  labels: {},
};

export function conflictOf(id: string, table: string, match: Match): Conflict {
  return {
    id,
    table,
    match,
    version: 0,
    updatedAt: 0,
    seating: [],
    post: DEFAULT_POST,
    channel: null,
    channelFault: null,
    discordIds: {},
    unseatedDiscordIds: {},
    opened: 0,
    clock: null,
    told: { entry: 0, round: 0, rank: null, due: [] },
    seen: {},
    receipts: [],
    followed: false,
    full: false,
    characters: null,
  };
}

export function metadataOf({ id: _id, table: _table, match: _match, ...metadata }: Conflict): Metadata {
  return metadata;
}
