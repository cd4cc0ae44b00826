import { LRUCache } from 'lru-cache';
import { Pool } from '../background/pool.js';
import type { GameState } from '../match/game.js';
import type { Question, Reply } from '../table-service/analysis-worker.js';

interface Job {
  readonly table: string;
  readonly question: Question;
  readonly resolve: (reply: Reply) => void;
  readonly askedAt: number;
  /** It has already run for longer than `quickMs`. */
  isSlow: boolean;
}

/** A pool of one, so that a table can be sent back to the thread that has solved its conflict. */
interface Thread {
  readonly pool: Pool<Question, Reply, 'started'>;
  lastTable: string;
}

interface Run {
  readonly job: Job;
  readonly thread: Thread;
  readonly interrupt: AbortController;
  /** When its thread began on it. A new thread first takes a while to load. */
  startedAt: number | null;
  /** Roughly the processor time that it has had. On a busy host, that is far less than the time that has passed. */
  workedMs: number;
}

export interface WorkerLimits {
  readonly threads: number;
  /** Of those, how many slow jobs may keep while others wait. */
  readonly slowThreads: number;
  readonly quickMs: number;
  readonly thinkingMs: number;
  readonly idleMs: number;
  readonly script: URL;
}

const DEFAULTS: WorkerLimits = {
  threads: 4,
  slowThreads: 2,
  quickMs: 1_500,
  thinkingMs: 60_000,
  idleMs: 300_000,
  script: new URL('./worker.js', import.meta.url),
};

/** Requests for odds and advice. A computer's move is never turned away. */
const MOST_WAITING = 100;
const MOST_WAITING_AT_TABLE = 8;
/** A job lets a newer one work for this many times `quickMs`, so that a middling one can finish. */
const GRACE = 4;
const HEAP_MB = 1_024;
/** A table that has asked nothing for this long starts afresh. */
const USAGE_KEPT_MS = 600_000;

const TOO_LARGE: Reply = {
  code: 'too-large',
  message: 'This position is too large to work out at the table.',
};
const FAILED: Reply = { code: 'internal', message: 'The server failed to work that out.' };
const BUSY: Reply = {
  code: 'too-many-requests',
  message: 'The server is too busy to work that out. Try again soon.',
};

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1_000;
}

const isMove = ({ question }: Job): boolean => question.ask === 'choose';

/**
 * Threads for odds, advice and computer seats, shared fairly between tables.
 *
 * There is no telling beforehand how long a job will take, and a solver can't be paused. So every job is first
 * tried as a quick one. Slow jobs may keep only some of the threads: past that, one is stopped when a quick job
 * needs its thread, and is later run again from the start. A table runs one move and one other job at a time.
 */
export class Workers {
  readonly #limits: WorkerLimits;
  readonly #idle = new Set<Thread>();
  /** In the order in which they started. */
  readonly #running = new Set<Run>();
  /** In the order in which they began to wait. */
  readonly #waiting = new Set<Job>();
  /** By table, the milliseconds of thread time that it has lately had. */
  readonly #usage = new LRUCache<string, number>({ max: 10_000, ttl: USAGE_KEPT_MS });
  /** Everyone at a table asks about the same position, and shares one answer. */
  readonly #answers = new WeakMap<GameState, Map<string, Promise<Reply>>>();
  #closed = false;

  constructor(
    private readonly warn: (text: string) => void,
    limits?: Partial<WorkerLimits>,
  ) {
    this.#limits = { ...DEFAULTS, ...limits };
  }

  async put(table: string, question: Question): Promise<Reply> {
    if (question.ask === 'choose') return this.#enqueue(table, question);
    const { state, ...rest } = question;
    const name = JSON.stringify(rest);
    const answers = this.#answers.get(state) ?? new Map<string, Promise<Reply>>();
    const answer = answers.get(name) ?? this.#enqueue(table, question);
    this.#answers.set(state, answers.set(name, answer));
    if ((await answer) === BUSY) answers.delete(name);
    return answer;
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const job of this.#waiting) this.#turnAway(job);
    for (const { job } of this.#running) job.resolve(BUSY);
    const threads = [...this.#idle, ...[...this.#running].map(({ thread }) => thread)];
    await Promise.all(threads.map(({ pool }) => pool.close()));
  }

  #enqueue(table: string, question: Question): Promise<Reply> {
    return new Promise((resolve) => {
      if (this.#closed) return resolve(BUSY);
      this.#waiting.add({ table, question, resolve, askedAt: performance.now(), isSlow: false });
      this.#dispatch();
      const requests = this.#inTurn().filter((job) => !isMove(job));
      const atTable = [...this.#waiting].filter((job) => job.table === table && !isMove(job));
      // A table's oldest request is about a position that it has left.
      if (atTable.length > MOST_WAITING_AT_TABLE) this.#turnAway(atTable[0]);
      else if (requests.length > MOST_WAITING) this.#turnAway(requests[MOST_WAITING]);
    });
  }

  #turnAway(job: Job): void {
    this.#waiting.delete(job);
    job.resolve(BUSY);
  }

  /**
   * The waiting jobs in the order in which to start them: quick ones first, and among those, the tables that have
   * had least. Between equals the newest is first, so that a burst from many new tables holds up nobody who comes after.
   */
  #inTurn(): Job[] {
    const usage = ({ table }: Job): number => this.#usage.get(table) ?? 0;
    // A table that has only ever needed quick answers is as good as new.
    const turns = (job: Job): number => Math.floor(usage(job) / this.#limits.quickMs);
    return [...this.#waiting]
      .sort((one, another) => another.askedAt - one.askedAt)
      .sort((one, another) => Number(one.isSlow) - Number(another.isSlow) || turns(one) - turns(another));
  }

  #dispatch(): void {
    if (this.#closed) return;
    const { threads, slowThreads, quickMs } = this.#limits;
    for (const job of this.#inTurn()) {
      const runs = [...this.#running];
      if (runs.some((run) => run.job.table === job.table && isMove(run.job) === isMove(job))) continue;
      const slow = runs.filter((run) => run.job.isSlow);
      if (job.isSlow && (runs.length >= threads || slow.length >= slowThreads)) continue;
      if (runs.length >= threads) {
        // The slow jobs that started first are never stopped, so slow work always gets done.
        const stopped = slow
          .slice(slowThreads)
          .find((run) => job.askedAt > run.job.askedAt || run.workedMs >= GRACE * quickMs);
        if (!stopped) continue;
        this.#interrupt(stopped);
      }
      this.#waiting.delete(job);
      void this.#run(job);
    }
  }

  #interrupt(run: Run): void {
    this.#running.delete(run);
    this.#waiting.add(run.job);
    run.interrupt.abort();
  }

  #takeThread(table: string): Thread {
    const { script, idleMs } = this.#limits;
    const idle = [...this.#idle];
    const thread = idle.find(({ lastTable }) => lastTable === table) ??
      idle[0] ?? { pool: new Pool({ script, threads: 1, idleMs, heapMb: HEAP_MB }), lastTable: table };
    this.#idle.delete(thread);
    thread.lastTable = table;
    return thread;
  }

  async #run(job: Job): Promise<void> {
    const { quickMs, thinkingMs } = this.#limits;
    const run: Run = {
      job,
      thread: this.#takeThread(job.table),
      interrupt: new AbortController(),
      startedAt: null,
      workedMs: 0,
    };
    const { thread, interrupt } = run;
    const timers = [setTimeout(() => interrupt.abort(), thinkingMs)];
    const onProgress = (): void => {
      if (!this.#running.has(run)) return;
      run.startedAt = performance.now();
      let counted = processorMs();
      const review = (): void => {
        const total = processorMs();
        // Node gives only the whole process's time, so each running job is taken to have had an equal share.
        run.workedMs += Math.min(quickMs, (total - counted) / this.#running.size);
        counted = total;
        job.isSlow = true;
        this.#dispatch();
      };
      timers.push(setInterval(review, quickMs));
    };
    this.#running.add(run);
    try {
      job.resolve(await thread.pool.run(job.question, { signal: interrupt.signal, onProgress }));
      this.#idle.add(thread);
    } catch (error) {
      if (this.#closed) return;
      void thread.pool.close();
      // It was interrupted, and is waiting again.
      if (!this.#running.has(run)) return;
      const { code, stack } = error as NodeJS.ErrnoException;
      const tooLarge = interrupt.signal.aborted || code === 'ERR_WORKER_OUT_OF_MEMORY';
      if (!tooLarge) this.warn(`A worker failed. ${stack}`);
      job.resolve(tooLarge ? TOO_LARGE : FAILED);
    } finally {
      for (const timer of timers) clearTimeout(timer);
      if (run.startedAt !== null)
        this.#usage.set(job.table, (this.#usage.get(job.table) ?? 0) + performance.now() - run.startedAt);
      this.#running.delete(run);
      this.#dispatch();
    }
  }
}
