import { proxy } from 'comlink';
import type { OnProgress } from '../../figures/report.js';
import type { OnEstimate } from './estimate.js';
import type { JobName } from './jobs.js';
import { type Calculator, calculatorIn } from './remote.js';
import type { Work } from './worker.js';

/** Typing doesn't start a job at every key. */
export const SETTLE_MS = 300;
const REMEMBERED = 12;

/** One worker, doing one job at a time, and the latest answers that it gave. */
export class JobRunner {
  readonly answers = new Map<string, unknown>();
  #calculator: Calculator<Work> | null = null;
  #busy = false;

  /** A job that is cancelled never settles. */
  async run(
    key: string,
    name: JobName,
    input: unknown,
    onProgress: OnProgress,
    onEstimate: OnEstimate,
  ): Promise<unknown> {
    this.#calculator ??= calculatorIn(
      new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'lab' }),
      () => this.close(),
    );
    this.#busy = true;
    try {
      const answer = await this.#calculator.ask((work) =>
        work(name, input, proxy(onProgress), proxy(onEstimate)),
      );
      this.answers.set(key, answer);
      if (this.answers.size > REMEMBERED) this.answers.delete([...this.answers.keys()][0]);
      return answer;
    } finally {
      this.#busy = false;
    }
  }

  cancel(): void {
    if (this.#busy) this.close();
  }

  close(): void {
    this.#calculator?.end();
    this.#calculator = null;
    this.#busy = false;
  }
}
