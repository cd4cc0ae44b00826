import type { TuneJob, TuneWorker, Verdict } from './job.js';

export interface JobOutcome {
  readonly verdicts: readonly Verdict[];
  /** How long the worker took, without the wait for one. */
  readonly ms: number;
}

/** Gives each job to the next worker that is free. Once it is stopped, or a worker fails, every job is rejected at once. */
export class Workers {
  readonly count: number;
  readonly #idle: TuneWorker[];
  readonly #waiting: ((worker: TuneWorker) => void)[] = [];
  readonly #unfinished = new Set<(reason: unknown) => void>();
  #stopped: { readonly reason: unknown } | null = null;

  constructor(workers: readonly TuneWorker[]) {
    this.count = workers.length;
    this.#idle = [...workers];
  }

  stop(reason: unknown): void {
    this.#stopped ??= { reason };
    this.#waiting.length = 0;
    for (const reject of this.#unfinished) reject(reason);
  }

  throwIfStopped(): void {
    if (this.#stopped) throw this.#stopped.reason;
  }

  run(job: TuneJob): Promise<JobOutcome> {
    return new Promise((resolve, reject) => {
      this.throwIfStopped();
      this.#unfinished.add(reject);
      const start = async (worker: TuneWorker): Promise<void> => {
        try {
          const started = performance.now();
          resolve({ verdicts: await worker(job), ms: performance.now() - started });
        } catch (error) {
          return this.stop(error);
        }
        this.#unfinished.delete(reject);
        const next = this.#waiting.shift();
        if (next) next(worker);
        else this.#idle.push(worker);
      };
      const worker = this.#idle.pop();
      if (worker) void start(worker);
      else this.#waiting.push(start);
    });
  }
}
