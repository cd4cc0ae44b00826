import { Pool } from '../background/pool.js';
import type { GameState } from '../match/game.js';
import type { Question, Reply } from '../tables/analysis-worker.js';

interface Job {
  readonly conflict: string;
  readonly question: Question;
  readonly resolve: (reply: Reply) => void;
}

/** A pool of one, so that a conflict can be sent back to the thread that has solved it. */
interface Thread {
  readonly pool: Pool<Question, Reply>;
  job: Job | null;
  /** The conflict that it last worked on, and so has solved. */
  conflict: string;
}

export interface WorkerLimits {
  readonly threads: number;
  readonly thinkingMs: number;
  readonly idleMs: number;
  readonly script: URL;
}

const DEFAULTS: WorkerLimits = {
  threads: 4,
  thinkingMs: 60_000,
  idleMs: 300_000,
  script: new URL('./worker.js', import.meta.url),
};

const MOST_WAITING = 100;
const HEAP_MB = 1_024;
const TOO_LARGE: Reply = {
  code: 'too-large',
  message: 'This position is too large to work out at the table.',
};
const FAILED: Reply = { code: 'internal', message: 'The server failed to work that out.' };
const BUSY: Reply = {
  code: 'too-many-requests',
  message: 'The server is too busy to work that out. Try again soon.',
};

/**
 * Threads for odds, advice and computer seats. A conflict has one at a time, and odds and advice never take
 * the last, so no table's questions hold up another's computer.
 */
export class Workers {
  readonly #warn: (text: string) => void;
  readonly #limits: WorkerLimits;
  readonly #threads = new Set<Thread>();
  /** Everyone at a table asks about the same position, and shares one answer. */
  readonly #asked = new WeakMap<GameState, Record<string, Promise<Reply>>>();
  #waiting: Job[] = [];
  #closed = false;

  constructor(warn: (text: string) => void, limits?: Partial<WorkerLimits>) {
    this.#warn = warn;
    this.#limits = { ...DEFAULTS, ...limits };
  }

  put(conflict: string, question: Question): Promise<Reply> {
    const { state, ...rest } = question;
    const { ask } = question;
    const name = JSON.stringify(rest);
    const asked = this.#asked.get(state) ?? {};
    const known = asked[name];
    if (known) return known;
    if (this.#closed || (ask !== 'choose' && this.#waiting.length >= MOST_WAITING))
      return Promise.resolve(BUSY);
    const reply = new Promise<Reply>((resolve) => this.#waiting.push({ conflict, question, resolve }));
    if (ask !== 'choose') this.#asked.set(state, { ...asked, [name]: reply });
    this.#dispatch();
    return reply;
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const { resolve } of this.#waiting.splice(0)) resolve(BUSY);
    await Promise.all([...this.#threads].map((thread) => this.#retire(thread, BUSY)));
  }

  #dispatch(): void {
    const isMove = ({ question }: Job): number => Number(question.ask === 'choose');
    this.#waiting = this.#waiting
      .sort((one, another) => isMove(another) - isMove(one))
      .filter((job) => !this.#start(job));
  }

  #start(job: Job): boolean {
    const threads = [...this.#threads];
    const running = threads.flatMap((thread) => thread.job ?? []);
    const isMove = job.question.ask === 'choose';
    if (
      running.some(
        ({ conflict, question }) => conflict === job.conflict && (question.ask === 'choose') === isMove,
      )
    )
      return false;
    if (running.length >= this.#limits.threads - (isMove ? 0 : 1)) return false;

    const idle = threads.filter((thread) => !thread.job);
    const thread = idle.find(({ conflict }) => conflict === job.conflict) ?? idle[0] ?? this.#spawn();
    thread.job = job;
    thread.conflict = job.conflict;
    void this.#run(thread, job);
    return true;
  }

  #spawn(): Thread {
    const { script, idleMs } = this.#limits;
    const pool = new Pool<Question, Reply>({ script, threads: 1, idleMs, heapMb: HEAP_MB });
    const thread: Thread = { pool, job: null, conflict: '' };
    this.#threads.add(thread);
    return thread;
  }

  async #run(thread: Thread, { question, resolve }: Job): Promise<void> {
    const signal = AbortSignal.timeout(this.#limits.thinkingMs);
    try {
      resolve(await thread.pool.run(question, { signal }));
      thread.job = null;
      this.#dispatch();
    } catch (error) {
      if (this.#closed) return;
      const { code, stack } = error as NodeJS.ErrnoException;
      const tooLarge = signal.aborted || code === 'ERR_WORKER_OUT_OF_MEMORY';
      if (!tooLarge) this.#warn(`A worker failed. ${stack}`);
      await this.#retire(thread, tooLarge ? TOO_LARGE : FAILED);
    }
  }

  async #retire(thread: Thread, reply: Reply): Promise<void> {
    this.#threads.delete(thread);
    thread.job?.resolve(reply);
    this.#dispatch();
    await thread.pool.close();
  }
}
