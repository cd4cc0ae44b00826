import { createParser } from 'eventsource-parser';
import { ANSWER_MS, attempt } from './request.js';
import { type ConflictView, ServiceError, type Watcher } from './service.js';
import { type StreamQuota, streamQuota } from './stream-quota.js';

/** The server speaks every 15 s, so a stream that is silent for this long is dead. */
const SILENCE_MS = 35_000;
const POLL_MS = 1_500;
const LONGEST_RETRY_MS = 4_000;
const FINAL: readonly string[] = ['wrong-key', 'not-found', 'forbidden', 'damaged', 'too-large'];

type Mode = 'stream' | 'poll' | 'rest';

/** Keeps one page up to date: by a stream, by polling if other tabs hold the streams, and not at all while hidden. */
export class Watch {
  readonly #url: string;
  readonly #quota: StreamQuota;
  readonly #life = new AbortController();
  #attempt = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #mode: Mode | null = null;
  #lost = false;
  #refusal: string | null = null;
  #version: number | null = null;
  #failures = 0;

  constructor(
    url: URL,
    private readonly key: string,
    private readonly watcher: Watcher,
  ) {
    this.#url = url.href;
    this.#quota = streamQuota(url.origin, () => this.#mode !== this.#wanted() && this.#connect());
    const { signal } = this.#life;
    document.addEventListener('visibilitychange', () => this.#wake(), { signal });
    window.addEventListener('pageshow', ({ persisted }) => persisted && this.#wake(), { signal });
    window.addEventListener('online', () => this.#wake(), { signal });
    window.addEventListener('offline', () => this.#wake(), { signal });
    window.addEventListener('focus', () => this.#mode === 'poll' && this.#wake(), { signal });
    window.addEventListener('pagehide', () => this.#quota.release(), { signal });
    queueMicrotask(() => signal.aborted || this.#wake());
  }

  /** A view from any source, which is dropped unless it is the newest. */
  offer(view: ConflictView): void {
    if (this.#life.signal.aborted || (this.#version !== null && view.version <= this.#version)) return;
    this.#version = view.version;
    this.watcher.onView(view);
  }

  stop(): void {
    if (this.#life.signal.aborted) return;
    this.#life.abort();
    this.#attempt.abort();
    clearTimeout(this.#timer);
    this.#quota.close();
  }

  #wanted(): Mode {
    if (document.hidden) return 'rest';
    return this.#quota.mayStream() ? 'stream' : 'poll';
  }

  #wake(): void {
    if (document.hidden) this.#quota.release();
    else this.#quota.claim();
    this.#failures = 0;
    this.#connect();
  }

  #setLost(lost: boolean, refusal: string | null = null): void {
    if ((lost === this.#lost && refusal === this.#refusal) || this.#life.signal.aborted) return;
    this.#lost = lost;
    this.#refusal = refusal;
    this.watcher.onLost?.(lost, refusal);
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    if (!this.#life.signal.aborted) this.#timer = setTimeout(action, delay);
  }

  async #connect(): Promise<void> {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    this.#mode = this.#wanted();
    clearTimeout(this.#timer);
    if (this.#mode === 'rest') return this.#setLost(false);
    try {
      await this.#read(this.#mode, signal);
      if (signal.aborted) return;
      if (this.#mode === 'poll') this.#after(POLL_MS, () => this.#connect());
      else this.#retry();
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ServiceError)) return this.#retry();
      if (!FINAL.includes(error.code)) return this.#retry(error);
      this.stop();
      this.watcher.onEnd?.(error);
    }
  }

  #retry(error?: ServiceError): void {
    this.#attempt.abort();
    this.#setLost(true, error && error.code !== 'offline' ? error.message : null);
    // At random, so that a restart does not bring every client back in the same instant.
    const delay = Math.min(LONGEST_RETRY_MS, 400 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#after(error?.retryAfter ? error.retryAfter * 1_000 : delay, () => this.#connect());
  }

  async #read(mode: Mode, signal: AbortSignal): Promise<void> {
    const known = this.#version;
    const take = (view: ConflictView): void => {
      if (signal.aborted) return;
      // A fresh answer that is older than the last comes from a server restored from a backup.
      if (this.#version === known && view.version !== known) this.#version = null;
      this.#failures = 0;
      this.offer(view);
      this.#setLost(false);
    };
    this.#after(ANSWER_MS, () => this.#retry());
    const url = mode === 'stream' ? `${this.#url}/events` : this.#url;
    const response = await attempt(url, { key: this.key }, signal);
    if (mode === 'poll') return take(await response.json());

    const parser = createParser({
      onEvent({ event, data }): void {
        const body = JSON.parse(data);
        if (event === 'end') throw new ServiceError(body.error.code, body.error.message);
        take(body);
      },
    });
    const reader = (response.body as NonNullable<Response['body']>)
      .pipeThrough(new TextDecoderStream())
      .getReader();
    for (let chunk = await reader.read(); !chunk.done && !signal.aborted; chunk = await reader.read()) {
      this.#after(SILENCE_MS, () => this.#retry());
      parser.feed(chunk.value);
    }
  }
}
