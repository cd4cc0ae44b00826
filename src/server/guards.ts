import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { ServiceError } from '../table-service/errors.js';
import { MB, SERVER_LIMITS } from './limits.js';

/** The client's IP address, or null for this machine itself. A proxy on this machine names its client in X-Forwarded-For. */
export function addressOf({ socket, headers }: IncomingMessage): string | null {
  const peer = socket.remoteAddress ?? 'unknown';
  if (!/^(::1|(::ffff:)?127\.[\d.]+)$/.test(peer)) return peer;
  // The proxy adds the last entry. A client could have forged the others.
  return `${headers['x-forwarded-for'] ?? ''}`.split(',').at(-1)?.trim() || null;
}

/** Requests by address. Unless a rate is given, the server's own machine is not limited. */
export class RateLimit {
  readonly #limiter: RateLimiterMemory;
  readonly #uploads = new RateLimiterMemory({ points: SERVER_LIMITS.dailyBytes, duration: 86_400 });
  readonly #points: number;
  readonly #everyone: boolean;

  constructor(points?: number) {
    this.#points = points ?? SERVER_LIMITS.rate;
    this.#limiter = new RateLimiterMemory({ points: this.#points, duration: 60 });
    this.#everyone = points !== undefined;
  }

  async spend(address: string | null, points: number): Promise<void> {
    const seconds = await this.#consume(this.#limiter, address, Math.min(points, this.#points));
    if (seconds === null) return;
    throw new ServiceError(
      'too-many-requests',
      `Too many requests from this address. Try again in ${seconds} s.`,
      seconds,
    );
  }

  /** Keeps one address from filling the server's storage in an afternoon. */
  async spendBytes(address: string | null, bytes: number): Promise<void> {
    const seconds = await this.#consume(this.#uploads, address, bytes);
    if (seconds === null) return;
    throw new ServiceError(
      'too-many-requests',
      `This address has sent its limit of ${SERVER_LIMITS.dailyBytes / MB} MB for a day. Try again in ${Math.ceil(seconds / 3_600)} h.`,
      seconds,
    );
  }

  /** Gives the seconds to wait, or null if the address is within the limit. */
  async #consume(limiter: RateLimiterMemory, address: string | null, points: number): Promise<number | null> {
    if (address === null && !this.#everyone) return null;
    try {
      await limiter.consume(address ?? 'local', points);
      return null;
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      return Math.max(1, Math.ceil(refusal.msBeforeNext / 1_000));
    }
  }

  /** Adds points after the event, as for a wrong key or a large answer. It refuses only later requests. */
  async penalise(address: string | null, points: number): Promise<void> {
    await this.#limiter.penalty(address ?? 'local', points);
  }
}

/** Counts open streams: in all, by key and by address. */
export class StreamLimit {
  readonly #counts = new Map<string, number>();

  constructor(private readonly most: number = SERVER_LIMITS.streams) {}

  /** Gives the function that frees the place. */
  take(link: string, address: string | null): () => void {
    const limits: [string, number, string][] = [
      ['all', this.most, 'The server'],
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
