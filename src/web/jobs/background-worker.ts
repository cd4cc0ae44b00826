import { type Remote, wrap } from 'comlink';
import { randomId } from '../service/random.js';
import type { WorkerApi } from './worker.js';

const LOST = 'The calculator stopped, or did not load. Check the connection, then try again or reload.';

/** Most answers come sooner than a new worker would start, so one that is no longer wanted gets this long to finish. */
const PATIENCE_MS = 300;

interface Thread {
  readonly api: Remote<WorkerApi>;
  /** Rejects when the worker ends. */
  readonly ended: Promise<never>;
  readonly calls: Set<Promise<unknown>>;
  end(): void;
}

/** A worker that starts when it is first needed, and again after it has failed or been stopped. */
export class BackgroundWorker {
  #thread: Thread | null = null;

  start(): Thread {
    if (this.#thread) return this.#thread;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const api = wrap<WorkerApi>(worker);
    let end = (): void => {};
    const ended = new Promise<never>((_, reject) => {
      end = (): void => {
        worker.terminate();
        if (this.#thread?.api === api) this.#thread = null;
        reject(new Error(LOST));
      };
    });
    ended.catch(() => {});
    worker.addEventListener('error', end);
    // No event tells of a worker that the browser ends, but its lock comes free. Plain HTTP allows no locks.
    const lock = randomId();
    api
      .holdLock(lock)
      .then(() => navigator.locks.request(lock, end))
      .catch(() => {});
    this.#thread = { api, ended, calls: new Set(), end };
    return this.#thread;
  }

  /** It rejects if the worker fails to load, dies or is stopped. */
  call<T>(question: (api: Remote<WorkerApi>) => Promise<T>): Promise<T> {
    const { api, ended, calls } = this.start();
    const answer = Promise.race([question(api), ended]).finally(() => calls.delete(answer));
    calls.add(answer);
    return answer;
  }

  /** Makes way for newer work, by stopping what is under way unless it ends soon or `signal` aborts first. */
  async makeWay(signal: AbortSignal): Promise<void> {
    const calls = this.#thread?.calls;
    if (!calls?.size) return;
    await Promise.race([Promise.allSettled(calls), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
    if (calls.size > 0 && !signal.aborted) this.stop();
  }

  /** A solver never pauses to read a message, so the only way to stop it is to end its thread. */
  stop(): void {
    this.#thread?.end();
  }
}
