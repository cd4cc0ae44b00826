import type { Remote } from 'comlink';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type Calculator, calculatorIn } from '../lab/remote.js';
import { messageOf } from '../ui/hooks.js';
import type { CampaignWork } from './worker.js';

type Question<T> = (work: Remote<CampaignWork>) => Promise<T>;

/** Most answers come sooner than a new worker would start, so one that is no longer wanted gets this long to finish. */
const PATIENCE_MS = 400;

/** A worker that stays warm, and answers the latest question. */
class Runner {
  #calculator: Calculator<CampaignWork> | null = null;
  #running: Promise<unknown> | null = null;

  async ask<T>(question: Question<T>, isWanted: () => boolean): Promise<T | undefined> {
    if (this.#running) await Promise.race([this.#running, new Promise((up) => setTimeout(up, PATIENCE_MS))]);
    if (!isWanted()) return undefined;
    this.cancel();
    this.#calculator ??= calculatorIn(
      new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'campaign' }),
      () => this.end(),
    );
    const answer = this.#calculator.ask(question);
    const idle = (): void => {
      if (this.#running === running) this.#running = null;
    };
    const running: Promise<void> = answer.then(idle, idle);
    this.#running = running;
    return answer;
  }

  cancel(): void {
    if (this.#running) this.end();
  }

  end(): void {
    this.#calculator?.end();
    this.#calculator = null;
    this.#running = null;
  }
}

export interface Worked<T> {
  /** While `working`, this is the answer before. */
  readonly value?: T;
  readonly problem?: string;
  readonly working: boolean;
}

/** Asks a worker whenever `inputs` change. With no question there is no answer. */
export function useWorked<T>(question: Question<T> | null, inputs: readonly unknown[]): Worked<T> {
  const [runner] = useState(() => new Runner());
  const [found, setFound] = useState<Omit<Worked<T>, 'working'> & { inputs?: readonly unknown[] }>({});
  useEffect(() => () => runner.end(), []);
  useLayoutEffect(() => {
    let wanted = true;
    if (question)
      runner
        .ask(question, () => wanted)
        .then(
          (value) => wanted && setFound({ value, inputs }),
          (error) => wanted && setFound({ problem: messageOf(error), inputs }),
        );
    else {
      runner.cancel();
      setFound({});
    }
    return () => {
      wanted = false;
    };
  }, inputs);
  if (!question) return { working: false };
  const working = inputs.some((input, place) => !found.inputs || !Object.is(input, found.inputs[place]));
  return { value: found.value, problem: working ? undefined : found.problem, working };
}
