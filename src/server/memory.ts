import { Session } from 'node:inspector/promises';
import { LRUCache } from 'lru-cache';
import { ServiceError } from '../table-service/errors.js';
import { busy, MB } from './limits.js';
import type { LiveConflict } from './live-conflict.js';

/** Nearly every real conflict takes less than this. */
const ORDINARY_BYTES = 2 * MB;
/** A larger conflict opens only if that leaves the rest of the limit free, for ordinary ones and for play. */
const LARGE_PART = 7 / 8;
/** A conflict with no stream counts as in use for this long after a request. */
const IN_USE_MS = 10_000;
/** A heap that is this much larger than its conflicts is mostly garbage, or the gaps that garbage left. */
const SPARE_HEAP_BYTES = 128 * MB;

/**
 * An ordinary collection leaves a few live objects on every page, so the heap keeps its size. This one also compacts
 * it. The session is within the process, and opens no port.
 */
async function shrinkHeap(): Promise<void> {
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}

/** Memory set aside for a conflict that is being replayed. */
export interface Reservation {
  /** Raises it to this many bytes, or throws if there is no room. */
  raiseTo(bytes: number): void;
  release(): void;
}

/**
 * The conflicts in memory, within one limit for them all. Each is also on disk, so any can be dropped and read back.
 * Those not in use are dropped first. One in use is dropped only for the sake of play at other tables, largest first.
 */
export class ConflictMemory {
  readonly #open = new Map<string, { readonly live: LiveConflict; readonly bytes: number }>();
  /** The least that each conflict on disk is known to need, so that it can be refused without being replayed. */
  readonly #needs = new LRUCache<string, number>({ max: 10_000 });
  /** The bytes of the open conflicts, and of those that are being replayed. */
  #used = 0;

  constructor(
    private readonly most: number,
    private readonly now: () => number,
  ) {}

  get(id: string): LiveConflict | undefined {
    return this.#open.get(id)?.live;
  }

  all(): LiveConflict[] {
    return [...this.#open.values()].map(({ live }) => live);
  }

  /** Adds a conflict, or notes its new size. */
  set(live: LiveConflict): void {
    const { id } = live.conflict;
    this.#used += live.memory - (this.#open.get(id)?.bytes ?? 0);
    this.#open.set(id, { live, bytes: live.memory });
  }

  /** With no error, its streams are left to reconnect. */
  drop(id: string, error?: ServiceError): void {
    const open = this.#open.get(id);
    if (!open) return;
    this.#open.delete(id);
    this.#used -= open.bytes;
    this.noteNeed(id, open.bytes);
    open.live.dismiss(error);
  }

  noteNeed(id: string, bytes: number): void {
    this.#needs.set(id, bytes);
  }

  /** Call it after conflicts have grown. */
  keepWithinLimit(): void {
    this.#makeRoom(0, this.most, 0);
  }

  /** `id` is null for a conflict that is not stored yet. */
  reserve(id: string | null): Reservation {
    let reserved = 0;
    const raiseTo = (bytes: number): void => {
      if (bytes <= reserved) return;
      if (id) this.noteNeed(id, bytes);
      const isOrdinary = bytes <= ORDINARY_BYTES;
      const limit = isOrdinary ? this.most : this.most * LARGE_PART;
      if (bytes > limit)
        throw new ServiceError(
          'too-large',
          `This conflict is too long for the server’s memory. Whoever runs it can raise --max-memory from ${Math.round(this.most / MB)} MB.`,
        );
      // Only a far larger one makes way, or two of a size would take turns at dropping each other.
      if (!this.#makeRoom(bytes - reserved, limit, id && isOrdinary ? 2 * bytes : Number.POSITIVE_INFINITY))
        throw busy('The server’s memory is taken up by other conflicts, so it can’t open this one now.');
      this.#used += bytes - reserved;
      reserved = bytes;
    };
    raiseTo((id && this.#needs.get(id)) || 0);
    return {
      raiseTo,
      release: () => {
        this.#used -= reserved;
        reserved = 0;
      },
    };
  }

  /**
   * Gives back to the system the memory of large conflicts that are not in use. Another thread that is about to
   * need much can't reuse this one's heap, and V8 would not collect it on that account.
   */
  releaseUnused(): void {
    for (const live of this.all())
      if (live.memory > ORDINARY_BYTES && !this.#isInUse(live)) this.drop(live.conflict.id);
    const { heapTotal, arrayBuffers } = process.memoryUsage();
    if (heapTotal + arrayBuffers - this.#used > SPARE_HEAP_BYTES) void shrinkHeap();
  }

  #isInUse({ listeners, requests, usedAt }: LiveConflict): boolean {
    return listeners.size + requests > 0 || this.now() - usedAt < IN_USE_MS;
  }

  /** Drops enough to fit `bytes` more, or else nothing. Of conflicts in use, it takes only those above `largerThan`. */
  #makeRoom(bytes: number, limit: number, largerThan: number): boolean {
    let excess = this.#used + bytes - limit;
    if (excess <= 0) return true;
    const all = this.all();
    const candidates = [
      ...all.filter((live) => !this.#isInUse(live)).sort((one, another) => one.usedAt - another.usedAt),
      ...all
        .filter((live) => this.#isInUse(live) && live.memory > largerThan)
        .sort((one, another) => another.memory - one.memory),
    ];
    const last = candidates.findIndex(({ memory }) => {
      excess -= memory;
      return excess <= 0;
    });
    for (const { conflict } of candidates.slice(0, last + 1)) this.drop(conflict.id);
    return last >= 0;
  }
}
