import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { ServiceError } from '../tables/errors.js';
import { SERVER_LIMITS } from './limits.js';

/** Who is asking. Null is this machine itself; a proxy on it names its client in X-Forwarded-For. */
export function addressOf({ socket, headers }: IncomingMessage): string | null {
  const peer = socket.remoteAddress ?? 'unknown';
  if (!/^(::1|(::ffff:)?127\.[\d.]+)$/.test(peer)) return peer;
  // Only the last entry is the proxy's own word.
  return `${headers['x-forwarded-for'] ?? ''}`.split(',').at(-1)?.trim() || null;
}

/** Requests by address. Unless a rate is given, the server's own machine is not limited. */
export class RateLimit {
  readonly #limiter: RateLimiterMemory;
  readonly #points: number;
  readonly #everyone: boolean;

  constructor(points?: number) {
    this.#points = points ?? SERVER_LIMITS.rate;
    this.#limiter = new RateLimiterMemory({ points: this.#points, duration: 60 });
    this.#everyone = points !== undefined;
  }

  async spend(address: string | null, points: number): Promise<void> {
    if (address === null && !this.#everyone) return;
    try {
      await this.#limiter.consume(address ?? 'local', Math.min(points, this.#points));
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1_000));
      throw new ServiceError(
        'too-many-requests',
        `Too many requests from this address. Try again in ${seconds} s.`,
        seconds,
      );
    }
  }

  /** Makes guessing a key or a code slow. */
  async penalise(address: string | null, points: number): Promise<void> {
    await this.#limiter.penalty(address ?? 'local', points);
  }
}

/** Counts open streams: in all, by key and by address. */
export class StreamLimit {
  readonly #most: number;
  readonly #counts = new Map<string, number>();

  constructor(most: number = SERVER_LIMITS.streams) {
    this.#most = most;
  }

  /** Gives the function that frees the place. */
  take(link: string, address: string | null): () => void {
    const limits: [string, number, string][] = [
      ['all', this.#most, 'The server'],
      [`link ${link}`, SERVER_LIMITS.streamsPerKey, 'This link'],
    ];
    if (address) limits.push([`address ${address}`, SERVER_LIMITS.streamsPerAddress, 'This address']);
    for (const [name, most, who] of limits) {
      if ((this.#counts.get(name) ?? 0) >= most)
        throw new ServiceError('too-many-requests', `${who} is at its limit of ${most} open streams.`, 10);
    }
    const add = (step: number): void => {
      for (const [name] of limits) {
        const count = (this.#counts.get(name) ?? 0) + step;
        if (count > 0) this.#counts.set(name, count);
        else this.#counts.delete(name);
      }
    };
    add(1);
    return () => add(-1);
  }
}
