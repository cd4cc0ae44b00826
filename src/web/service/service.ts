import type {
  CampaignLinks,
  Contents,
  Edit,
  FightState,
  NewEntry,
  PlayerView,
  StartRequest,
} from '../../campaign/shapes.js';
import type { LogEntry } from '../../match/index.js';
import type { AdviceAnswer, OddsAnswer } from '../../table-service/answers/figures.js';
import type { Links, TableSummary } from '../../table-service/answers/table.js';
import type { ConflictView } from '../../table-service/answers/view.js';
import type { ServiceError } from '../../table-service/errors.js';
import type { ConflictCommand, LinkName, NewConflict, NextConflict } from '../../table-service/requests.js';
import type { Credentials } from '../../table-service/table.js';

// Only the types, so that a player's page loads no zod.
export type { Facts } from '../../api/answers.js';
export type { ConflictSummary } from '../../table-service/answers/table.js';
export { hasCode, ServiceError } from '../../table-service/errors.js';
export type { PostChanges } from '../../table-service/requests.js';
export type { ConflictCommand, ConflictView, Credentials, LinkName, Links, NewConflict, TableSummary };

export interface Watcher {
  /** The present view, then each later one, including those that this page's own commands bring about. */
  onView(view: ConflictView): void;
  /** Says whether the connection is lost, so that the last view may be stale. `refusal` is the server's reason, if it gave one. */
  onLost?(lost: boolean, refusal: string | null): void;
  /** The watch is over for good: `wrong-key` (the link was reissued), `not-found` (deleted), `forbidden`, `damaged` or `too-large`. */
  onEnd?(error: ServiceError): void;
}

/**
 * All that the web app asks of a table, whether a server or this browser runs it.
 * `connect()` in connect.ts gives the one for this page. Every promise rejects with a ServiceError, whose message is fit to show.
 *
 * A link needs to hold only a key, in its fragment: `table(key)` says which conflict to open. The key decides
 * the role. A GM's list of conflicts is `table(key)` for each GM's key that the page has kept.
 */
export interface Service {
  /** Starts a conflict at a new table. `hostKey` is needed if `Facts.hostKeyNeeded`. */
  create(conflict: NewConflict, hostKey?: string): Promise<Links>;
  /** Opens a record's text at a new table, with new keys. An unfinished one plays on. */
  importRecord(record: string, hostKey?: string): Promise<Links>;
  /** GM: starts the conflict that follows the table's latest. Every view of this one then has `next`. */
  next(credentials: Credentials, conflict: NextConflict, hostKey?: string): Promise<Links>;
  /** GM: deletes this conflict for good. The table and its keys go with its last one. */
  remove(credentials: Credentials): Promise<void>;

  /** The conflicts that a key opens. */
  table(key: string): Promise<TableSummary>;
  view(credentials: Credentials): Promise<ConflictView>;
  /** Follows a conflict, through sleep, restarts and changes of network, until the function returned is called. */
  watch(credentials: Credentials, watcher: Watcher): () => void;
  /** Up to 100 entries older than the id `before`, oldest first. The log starts at id 1. */
  log(credentials: Credentials, before: number): Promise<readonly LogEntry[]>;
  /** Notes that this seat or GM has read up to that entry, on all their devices. Later views have it as `seen`. */
  markSeen(credentials: Credentials, entry: number): Promise<void>;

  /**
   * Sends a move or any other command, and gives the view after it, once it is stored. It is sent again if the
   * network fails, and counts once. `stale-prompt` means that the table has moved on. For example:
   *
   * - a round in one visit: `{type: 'move', prompt: view.prompt.id, choice: {action, bet}, narration, statName}`
   * - the GM for a seat: the same, with an id from `view.seatPrompts`
   * - a whole mob attacks: `{type: 'orders', seat, orders: {habit: 'focus', lastRound: view.round}}`
   * - standing orders: the same with `lastRound: null`; `orders: null` lifts them
   * - odds and advice for players: `{type: 'settings', settings: {advice: true}}`
   * - deadlines, pause, labels, the bonus gate, Discord: `{type: 'post', post: {paused: true}}`.
   *   Deadlines and Discord need a server.
   */
  send(credentials: Credentials, command: ConflictCommand): Promise<ConflictView>;

  /** GM: every key, to show as links and QR codes. */
  links(credentials: Credentials): Promise<Links>;
  /** GM: replaces a link. The old one stops working at once, on every device. With a nonce, it can be sent again. */
  reissue(credentials: Credentials, link: LinkName, nonce?: string): Promise<Links>;

  /** GM: the text of a record, for `tiltyard replay` or `importRecord`. It holds no unrevealed pick. */
  exportRecord(credentials: Credentials): Promise<string>;
  /** The whole log as this key may read it. */
  exportMarkdown(credentials: Credentials): Promise<string>;

  /**
   * The odds from here, if `view.oddsOffered`: always for the GM, and for others once the GM turns on `advice`,
   * unless a fighter's numbers are hidden from them. It may take seconds, or reject with `too-large`.
   * An `estimate` is a short simulation, to show meanwhile.
   */
  odds(credentials: Credentials, estimate?: boolean): Promise<OddsAnswer>;
  /** The best play now, on the same terms, for a seat or the GM. */
  advice(credentials: Credentials): Promise<AdviceAnswer>;
}

/** The use cases of src/campaign, whether a server or this browser runs them. Pages use src/web/campaign/open.ts. */
export interface CampaignService {
  create(name: string, entries: readonly NewEntry[], hostKey?: string): Promise<CampaignLinks>;
  importFile(file: unknown, hostKey?: string): Promise<CampaignLinks>;
  exportFile(key: string): Promise<string>;
  contents(key: string, since: number): Promise<Contents>;
  edit(key: string, edits: readonly Edit[], since: number): Promise<Contents>;
  remove(key: string): Promise<unknown>;
  links(key: string): Promise<CampaignLinks>;
  /** Null replaces the GM's key, and so every key. With a nonce, that can be sent again. */
  reissue(key: string, character: string | null, nonce?: string): Promise<CampaignLinks>;
  /** Starts an encounter, saved or not, with its characters as the roster has them: at a new table, or `after` a table's last. */
  start(key: string, request: StartRequest, hostKey?: string): Promise<Links>;
  /** Who is at one of the campaign's tables. */
  fight(key: string, table: string): Promise<FightState>;
  /** Gives the campaign a table's key, and says which character has each seat. Only later injuries are carried. */
  follow(key: string, tableKey: string, characters?: readonly (string | null)[]): Promise<unknown>;
  player(key: string): Promise<PlayerView>;
}
