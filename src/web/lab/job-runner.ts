import { proxy, type Remote, wrap } from 'comlink';
import type { OnProgress } from '../../figures/report.js';
import type { OnEstimate } from './estimate.js';
import type { JobName } from './jobs.js';
import type { Work } from './worker.js';

/** Typing doesn't start a job at every key. */
export const SETTLE_MS = 300;
const REMEMBERED = 12;

/** One worker, doing one job at a time, and the latest answers that it gave. */
export class JobRunner {
  readonly answers = new Map<string, unknown>();
  #remote: { readonly worker: Worker; readonly work: Remote<Work>; readonly lost: Promise<never> } | null =
    null;
  #busy = false;

  /** A job that is cancelled never settles. */
  async run(
    key: string,
    name: JobName,
    input: unknown,
    onProgress: OnProgress,
    onEstimate: OnEstimate,
  ): Promise<unknown> {
    if (!this.#remote) {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'lab' });
      const lost = new Promise<never>((_, reject) =>
        worker.addEventListener('error', () => {
          this.close();
          reject(
            new Error('The lab’s calculator stopped, or did not load. Check the connection, then try again.'),
          );
        }),
      );
      this.#remote = { worker, work: wrap<Work>(worker), lost };
    }
    this.#busy = true;
    try {
      const answer = await Promise.race([
        this.#remote.work(name, input, proxy(onProgress), proxy(onEstimate)),
        this.#remote.lost,
      ]);
      this.answers.set(key, answer);
      if (this.answers.size > REMEMBERED) this.answers.delete([...this.answers.keys()][0]);
      return answer;
    } finally {
      this.#busy = false;
    }
  }

  /** A solver never yields to hear a message, so the only way to stop it is to end its worker. */
  cancel(): void {
    if (this.#busy) this.close();
  }

  close(): void {
    this.#remote?.worker.terminate();
    this.#remote = null;
    this.#busy = false;
  }
}
