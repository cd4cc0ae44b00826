import type { Advice } from '../analysis/advise.js';
import type { Pair, Result } from '../core/step.js';
import type { Odds } from '../figures/report.js';
import type { Command, SeatPlayer, Settings, View } from '../match/index.js';

// Every time is in milliseconds since 1970.

/** A conflict, and a key to its table. One key opens every conflict at that table. */
export interface Pass {
  readonly id: string;
  readonly key: string;
}

export interface Facts {
  /** `local`: there is no server, games live only in this browser, and links open nowhere else. */
  readonly kind: 'server' | 'local';
  readonly hostKeyNeeded: boolean;
  /** What invitations should start with, such as `http://192.168.1.20:8374/`. Null: the page's own address. */
  readonly address: string | null;
  /** Whether other devices can reach it. False without `--lan` or `--url`. */
  readonly shared: boolean;
  /** Every address that invitations could start with, likeliest first, with its network adapter's name. Empty without `--lan`, or with `--url`. */
  readonly addresses: readonly { readonly address: string; readonly network: string }[];
  /** The Discord channels that a GM may pick from. */
  readonly channels: readonly string[];
}

export interface DeadlineRule {
  /** The time allowed for each wait: a wager's round, or a skirmish's turn. Fractions are fine. */
  readonly hours: number;
  /** How long before it the one reminder goes. Left out, a quarter of `hours`; 0 for none. */
  readonly reminderHours?: number;
  /**
   * What is played for whoever misses it. In a wager, an action, with the least bet: `defend` if left out.
   * In a skirmish, `focus` (if left out), `spread` or `pass`.
   */
  readonly fallback?: string;
}

/** How a conflict is played by post. Everyone may see these. */
export interface PostSettings {
  readonly deadline: DeadlineRule | null;
  /** Stops the deadline's clock and the reminder. Moves are still taken. Never true without a `deadline`. */
  readonly paused: boolean;
  /** In a wager, bets wait each round until the GM has given any bonus and sent `open-bets`. */
  readonly bonusFirst: boolean;
  /** `{word: 'week', from: 3}` labels round 1 "week 3", round 2 "week 4", and so on. */
  readonly calendar: { readonly word: string; readonly from: number } | null;
  /** Labels of single rounds, by round. They outrank `calendar`. */
  readonly labels: Readonly<Record<string, string>>;
}

/** Discord user ids, by seat number or `gm`. */
export type DiscordIds = Readonly<Record<string, string>>;

/** A field that is left out stays as it is. `labels` and `discordIds` are replaced whole. */
export interface PostChanges extends Partial<PostSettings> {
  /** The name is one of `Facts.channels`; whoever runs the server tells the GM its code. */
  readonly channel?: { readonly name: string; readonly code: string } | null;
  readonly discordIds?: DiscordIds;
}

export interface NewConflict {
  /** As in a scenario file: its data, or its YAML text. */
  readonly scenario: unknown;
  readonly settings?: Partial<Settings>;
  /** By seat: each wager side or its members, or each entry under `fighters`. A person plays any left out. */
  readonly players?: readonly SeatPlayer[];
  readonly post?: PostChanges;
}

/**
 * `settings` and `post` carry over, but for labels and a fallback, which belong to one conflict.
 * With no `players`, the computer keeps the seats and sides that it had.
 */
export interface NextConflict extends NewConflict {
  /**
   * By old seat, the new seat that its link is to play, or null to watch. Several may share one.
   * Left out, seats are matched by name. A new seat that nobody takes gets a new link.
   */
  readonly seats?: readonly (number | null)[];
  /** In place of `seats`: the same by link, as in `Links.links`, so it reaches those who sat this one out. */
  readonly links?: readonly (number | null)[];
}

/** A player's link. Its number is its place in the list, and never changes. */
export interface PlayerLink {
  /** The name of the seat that it last played. */
  readonly name: string;
  /** Its seat in this conflict, or null if it only watches. */
  readonly seat: number | null;
  readonly key: string;
}

/** Every key to a conflict. Only the GM is given these. */
export interface Links {
  readonly id: string;
  readonly table: string;
  readonly gmKey: string;
  readonly spectatorKey: string;
  /** By seat. Reinforcements add to it, so ask again when a view's seats change. */
  readonly seats: readonly { readonly name: string; readonly key: string }[];
  /** Every player's link, including those of people who sit this conflict out. */
  readonly links: readonly PlayerLink[];
}

/** Seat keys derive from the GM's, so reissuing `gm` replaces every link. */
export type LinkName = number | 'spectator' | 'gm';

/** A table's own commands (such as move, say, change and undo), and the GM's two for post. */
export type ConflictCommand =
  | Command
  | { readonly type: 'post'; readonly post: PostChanges }
  /** Under `bonusFirst`: the bonuses for this round are given, and bets may be sealed. */
  | { readonly type: 'open-bets'; readonly round: number };

export interface DeadlineView {
  /** Null while paused. */
  readonly at: number | null;
  /** The milliseconds that will be left on resuming. Null unless paused. */
  readonly left: number | null;
  /** What will happen then, as a sentence. */
  readonly fallback: string;
}

export interface Notices {
  readonly channel: string | null;
  readonly discordIds: DiscordIds;
  /** Why the channel is not getting its messages, with Discord's reason. */
  readonly fault: string | null;
}

export interface Stopped {
  /** `abandoned`: the table has gone on to its next conflict. `full`: its record is at the server's limit. */
  readonly cause: 'abandoned' | 'full';
  readonly text: string;
}

export interface ConflictFrame {
  readonly id: string;
  readonly table: string;
  /** Grows with every change, play-by-post settings included. */
  readonly version: number;
  /** The conflicts before and after it at this table. When `next` appears, open it with the same key. */
  readonly previous: string | null;
  readonly next: string | null;
  /** Why it waits for nobody, although it has no result. It then has no prompt and no deadline. */
  readonly stopped: Stopped | null;
  readonly post: PostSettings;
  /** This round's story label. The log's round headings carry theirs already. */
  readonly label: string | null;
  /** Null unless there is a deadline and a person is being waited for. */
  readonly deadline: DeadlineView | null;
  /** For a wager with `maxRounds` and a running deadline: when it ends if every wait takes its full time. */
  readonly latestEnd: number | null;
  /**
   * Set while bets wait for the GM's bonus, by side. No seat has a prompt then: speakers `say` what they do
   * and `change` their stat, and the GM gives bonuses and sends `open-bets`.
   */
  readonly gate: { readonly narrated: Pair<boolean> } | null;
  /** The id of the last log entry that this role marked as read: 0 if none, null for a spectator. */
  readonly seen: number | null;
  /** Whether this role may ask for odds now, and a seat or the GM for advice. */
  readonly oddsOffered: boolean;
  /** For the GM only. */
  readonly notices: Notices | null;
}

/** All that one key may see of a conflict. */
export type ConflictView = View & ConflictFrame;

export interface ConflictSummary {
  readonly id: string;
  readonly title: string;
  readonly system: 'wager' | 'skirmish';
  readonly sides: Pair<string>;
  readonly round: number;
  readonly result: Result | null;
  readonly updatedAt: number;
}

export interface TableSummary {
  readonly table: string;
  readonly holder: 'gm' | 'spectator' | 'player';
  /** The latest conflict, which a link should open. */
  readonly current: string;
  /** Oldest first. */
  readonly conflicts: readonly ConflictSummary[];
}

/** `revision` is that of the view that the figures are for. */
export interface OddsAnswer {
  readonly revision: number;
  readonly odds: Odds;
}

export interface AdviceAnswer {
  readonly revision: number;
  /** For each side with a choice to make. A player is given only their own side's. */
  readonly choices: Advice['choices'];
  readonly notes: Advice['notes'];
}
