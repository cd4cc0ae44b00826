import type { Conflict } from '../table-service/conflict.js';
import type { Channel } from './channels.js';
import { threadName } from './messages.js';
import type { Sqlite } from './sqlite.js';
import {
  DEAD_WEBHOOK,
  NEEDS_TAG,
  NEEDS_THREAD,
  type Posting,
  post,
  reasonOf,
  THREAD_GONE,
  type WebhookResponse,
} from './webhook.js';

interface Row {
  readonly id: number;
  readonly conflict_id: string;
  readonly json: string;
  readonly failures: number;
  readonly not_before: number;
}

export interface OutboxOptions {
  readonly channels: ReadonlyMap<string, Channel>;
  readonly version: string;
  readonly now: () => number;
  readonly warn: (text: string) => void;
  /** Called when what `faultOf` says of this conflict may have changed. */
  readonly onOutcome: (conflict: string) => void;
}

const FIRST_RETRY_MS = 5_000;
const LONGEST_RETRY_MS = 3_600_000;
/** A failure or two will pass by themselves, and are not worth a GM's attention. */
const FAILURES_BEFORE_WARNING = 2;

function milliseconds(seconds: unknown): number | null {
  const value = seconds === null ? Number.NaN : Number(seconds);
  return value >= 0 && value < 1e9 ? Math.ceil(value * 1_000) : null;
}

/** Sends stored messages to their channels, in order, and deletes each only once Discord has it. */
export class Outbox {
  readonly #sending = new Map<string, Promise<void>>();
  /** By channel, when it may next be used. */
  readonly #pausedUntil = new Map<string, number>();
  /** Messages that Discord refused for their content. They stay stored, and the next start tries them again. */
  readonly #refused: number[] = [];
  /** By channel, why Discord is refusing all its messages. */
  readonly #channelFaults = new Map<string, string>();
  /** By conflict, why its latest message was refused. */
  readonly #refusals = new Map<string, { readonly channel: string; readonly fault: string }>();
  readonly #stopping = new AbortController();

  constructor(
    private readonly db: Sqlite,
    private readonly options: OutboxOptions,
  ) {
    for (const { channel } of db.all<{ channel: string }>('SELECT DISTINCT channel FROM outbox')) {
      if (!options.channels.has(channel))
        options.warn(`Channel "${channel}" is not in channels.yaml. Its messages are kept until it is.`);
    }
  }

  /** Why a conflict's messages are not getting through, in words for its GM. */
  faultOf({ id, channel }: Conflict): string | null {
    if (channel === null) return null;
    if (!this.options.channels.has(channel))
      return 'This server no longer has that channel. Pick another, or ask whoever runs it.';
    const refusal = this.#refusals.get(id);
    return this.#channelFaults.get(channel) ?? (refusal?.channel === channel ? refusal.fault : null);
  }

  /** Resolves when nothing more can be sent for now. It never rejects. */
  async deliver(): Promise<void> {
    for (const [name, channel] of this.options.channels) {
      if (this.#sending.has(name)) continue;
      const sending = this.#drain(name, channel)
        .catch((error: Error) => {
          this.#pause(name, 60_000);
          this.options.warn(`Channel "${name}" is held up. ${error.message}`);
        })
        .finally(() => this.#sending.delete(name));
      this.#sending.set(name, sending);
    }
    await Promise.all(this.#sending.values());
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#sending.values());
  }

  #pause(name: string, wait: number): void {
    this.#pausedUntil.set(name, Math.max(this.#pausedUntil.get(name) ?? 0, this.options.now() + wait));
  }

  async #drain(name: string, channel: Channel): Promise<void> {
    const { now, onOutcome } = this.options;
    while (!this.#stopping.signal.aborted && now() >= (this.#pausedUntil.get(name) ?? 0)) {
      const row = this.db.get<Row>(
        'SELECT * FROM outbox WHERE channel = ? AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY id LIMIT 1',
        name,
        JSON.stringify(this.#refused),
      );
      if (!row || row.not_before > now()) return;
      await this.#send(name, channel, row);
      onOutcome(row.conflict_id);
    }
  }

  /** A forum takes messages only in threads. When Discord says that it is one, the conflict is given its own. */
  async #post(
    name: string,
    { url, tags }: Channel,
    { conflict_id: conflict, json }: Row,
  ): Promise<WebhookResponse> {
    const attempt = (thread?: Posting['thread']): Promise<WebhookResponse> =>
      post({ url, message: JSON.parse(json), thread }, this.options.version, this.#stopping.signal);
    const known = this.db.get<{ id: string }>(
      'SELECT thread_id AS id FROM threads WHERE conflict_id = ? AND channel = ?',
      conflict,
      name,
    );
    if (known) {
      const answer = await attempt(known);
      if (!THREAD_GONE.includes(answer.body.code)) return answer;
      this.db.run('DELETE FROM threads WHERE conflict_id = ? AND channel = ?', conflict, name);
    }
    const plain = await attempt();
    const stored =
      plain.body.code === NEEDS_THREAD &&
      this.db.get<{ title: string }>(
        "SELECT summary ->> 'title' AS title FROM conflicts WHERE id = ?",
        conflict,
      );
    if (!stored) return plain;
    const answer = await attempt({ name: threadName(stored.title), tags });
    const thread = answer.body.channel_id;
    // The conflict may have been deleted in the meantime.
    if (typeof thread === 'string')
      this.db.run('INSERT INTO threads SELECT id, ?, ? FROM conflicts WHERE id = ?', name, thread, conflict);
    return answer;
  }

  #setFault(name: string, fault: string): void {
    this.#channelFaults.set(name, fault);
    const waiting = this.db.all<Row>('SELECT DISTINCT conflict_id FROM outbox WHERE channel = ?', name);
    for (const { conflict_id } of waiting) this.options.onOutcome(conflict_id);
  }

  async #send(name: string, channel: Channel, row: Row): Promise<void> {
    const { warn } = this.options;
    const answer = await this.#post(name, channel, row);
    const { status, headers } = answer;
    const reason = reasonOf(answer, channel.url);
    if (headers.get('X-RateLimit-Remaining') === '0')
      this.#pause(name, milliseconds(headers.get('X-RateLimit-Reset-After')) ?? 0);

    if (status >= 200 && status < 300) {
      this.db.run('DELETE FROM outbox WHERE id = ?', row.id);
      this.#channelFaults.delete(name);
      this.#refusals.delete(row.conflict_id);
    } else if (DEAD_WEBHOOK.includes(status)) {
      this.#pause(name, Number.POSITIVE_INFINITY);
      warn(`Channel "${name}" answered ${reason}. Its messages are kept: correct its address and restart.`);
      this.#setFault(
        name,
        `Discord no longer takes this channel’s webhook (${reason}). Messages are kept until whoever runs the server mends it.`,
      );
    } else if (status === 400) {
      this.#refused.push(row.id);
      const needsTag = answer.body.code === NEEDS_TAG;
      const remedy = needsTag
        ? 'Add "tags: [ID]" to that channel in channels.yaml, with the id of one of the forum’s tags. '
        : '';
      warn(
        `Channel "${name}" refused a message (${reason}). ${remedy}It is kept, and will be tried again after a restart.`,
      );
      this.#refusals.set(row.conflict_id, {
        channel: name,
        fault: needsTag
          ? 'This forum requires a tag on each post. Messages are kept until whoever runs the server adds one under “tags” in channels.yaml.'
          : `Discord refused the latest message (${reason}).`,
      });
    } else if (!this.#stopping.signal.aborted) {
      this.#putOff(name, row, answer, reason);
    }
  }

  #putOff(
    name: string,
    { id, failures }: Row,
    { status, headers, body }: WebhookResponse,
    reason: string,
  ): void {
    const { channels, now, warn } = this.options;
    const asked = milliseconds(body.retry_after) ?? milliseconds(headers.get('Retry-After'));
    const wait = Math.max(100, asked ?? Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures));
    // A global limit is on the server's address, and so on every channel.
    for (const each of body.global === true ? channels.keys() : [name]) this.#pause(each, wait);
    this.db.run('UPDATE outbox SET failures = failures + 1, not_before = ? WHERE id = ?', now() + wait, id);
    if (status === 429) return;
    const fault = status === 0 ? 'could not be reached' : `answered ${reason}`;
    warn(`Channel "${name}" ${fault}. Trying again in ${Math.round(wait / 1_000)} s.`);
    if (failures >= FAILURES_BEFORE_WARNING)
      this.#setFault(name, `Discord ${fault}. Messages are kept, and the server goes on trying.`);
  }
}
