import type { Channel } from './channels.js';
import type { Sqlite } from './sqlite.js';

interface Row {
  readonly id: number;
  readonly json: string;
  readonly failures: number;
  readonly not_before: number;
}

interface Answer {
  /** 0 if none came. */
  readonly status: number;
  readonly headers: Headers;
  readonly answer: { readonly retry_after?: unknown; readonly global?: unknown } | null;
}

export interface OutboxOptions {
  readonly channels: ReadonlyMap<string, Channel>;
  readonly version: string;
  readonly now: () => number;
  readonly warn: (text: string) => void;
}

const TIMEOUT_MS = 15_000;
const FIRST_RETRY_MS = 5_000;
const LONGEST_RETRY_MS = 3_600_000;
/** Discord bans an address that goes on using a webhook which has answered with one of these. */
const DEAD_WEBHOOK = [401, 403, 404];

function milliseconds(seconds: unknown): number | null {
  const value = seconds === null ? Number.NaN : Number(seconds);
  return value >= 0 && value < 1e9 ? Math.ceil(value * 1_000) : null;
}

/** Sends stored messages to their channels, in order, and deletes each only once Discord has it. */
export class Outbox {
  readonly #db: Sqlite;
  readonly #options: OutboxOptions;
  readonly #sending = new Map<string, Promise<void>>();
  /** By channel, when it may next be used. */
  readonly #restingUntil = new Map<string, number>();
  /** Messages that Discord refused for their content. They stay stored, and the next start tries them again. */
  readonly #refused: number[] = [];
  readonly #stopping = new AbortController();

  constructor(db: Sqlite, options: OutboxOptions) {
    this.#db = db;
    this.#options = options;
    for (const { channel } of db.all<{ channel: string }>('SELECT DISTINCT channel FROM outbox')) {
      if (!options.channels.has(channel))
        options.warn(`Channel "${channel}" is not in channels.yaml. Its messages are kept until it is.`);
    }
  }

  /** Resolves when nothing more can be sent for now. It never rejects. */
  async deliver(): Promise<void> {
    for (const [name, channel] of this.#options.channels) {
      if (this.#sending.has(name)) continue;
      const sending = this.#drain(name, channel)
        .catch((error: Error) => {
          this.#rest(name, 60_000);
          this.#options.warn(`Channel "${name}" is held up. ${error.message}`);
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

  #rest(name: string, wait: number): void {
    this.#restingUntil.set(name, Math.max(this.#restingUntil.get(name) ?? 0, this.#options.now() + wait));
  }

  async #drain(name: string, channel: Channel): Promise<void> {
    const { now } = this.#options;
    while (!this.#stopping.signal.aborted && now() >= (this.#restingUntil.get(name) ?? 0)) {
      const row = this.#db.get<Row>(
        'SELECT * FROM outbox WHERE channel = ? AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY id LIMIT 1',
        name,
        JSON.stringify(this.#refused),
      );
      if (!row || row.not_before > now()) return;
      await this.#send(name, channel, row);
    }
  }

  async #post({ url }: Channel, body: string): Promise<Answer> {
    const address = new URL(url);
    // Without it, Discord reports success for a message that it then fails to save.
    address.searchParams.set('wait', 'true');
    const attempt = new AbortController();
    const abort = (): void => attempt.abort();
    const timer = setTimeout(abort, TIMEOUT_MS);
    this.#stopping.signal.addEventListener('abort', abort);
    try {
      // Discord may block a client that names itself in any other form.
      const agent = `DiscordBot (tiltyard, ${this.#options.version})`;
      const headers = { 'Content-Type': 'application/json', 'User-Agent': agent };
      const response = await fetch(address, {
        method: 'POST',
        headers,
        body,
        redirect: 'error',
        signal: attempt.signal,
      });
      return {
        status: response.status,
        headers: response.headers,
        answer: (await response.json().catch(() => null)) as Answer['answer'],
      };
    } catch {
      return { status: 0, headers: new Headers(), answer: null };
    } finally {
      clearTimeout(timer);
      this.#stopping.signal.removeEventListener('abort', abort);
    }
  }

  async #send(name: string, channel: Channel, { id, json, failures }: Row): Promise<void> {
    const { channels, now, warn } = this.#options;
    const { status, headers, answer } = await this.#post(channel, json);
    if (headers.get('X-RateLimit-Remaining') === '0')
      this.#rest(name, milliseconds(headers.get('X-RateLimit-Reset-After')) ?? 0);

    if (status >= 200 && status < 300) {
      this.#db.run('DELETE FROM outbox WHERE id = ?', id);
    } else if (DEAD_WEBHOOK.includes(status)) {
      this.#rest(name, Number.POSITIVE_INFINITY);
      warn(`Channel "${name}" answered ${status}. Its messages are kept: correct its address and restart.`);
    } else if (status === 400) {
      this.#refused.push(id);
      warn(`Channel "${name}" refused a message (400). It is kept, and will be tried again after a restart.`);
    } else if (!this.#stopping.signal.aborted) {
      const asked = milliseconds(answer?.retry_after) ?? milliseconds(headers.get('Retry-After'));
      const wait = Math.max(100, asked ?? Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures));
      // A global limit is on the server's address, and so on every channel.
      for (const each of answer?.global === true ? channels.keys() : [name]) this.#rest(each, wait);
      this.#db.run(
        'UPDATE outbox SET failures = failures + 1, not_before = ? WHERE id = ?',
        now() + wait,
        id,
      );
      const fault = status === 0 ? 'could not be reached' : `answered ${status}`;
      if (status !== 429) warn(`Channel "${name}" ${fault}. Trying again in ${Math.round(wait / 1_000)} s.`);
    }
  }
}
