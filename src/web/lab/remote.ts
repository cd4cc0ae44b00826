import { type Remote, wrap } from 'comlink';

/** A worker, and what it offers. */
export interface Calculator<Work> {
  /** It rejects if the worker fails. If the worker is ended, it never settles. */
  ask<T>(question: (work: Remote<Work>) => Promise<T>): Promise<T>;
  /** A solver never yields to hear a message, so the only way to stop it is to end its worker. */
  end(): void;
}

export function calculatorIn<Work>(worker: Worker, onLost?: () => void): Calculator<Work> {
  const work = wrap<Work>(worker);
  const lost = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => {
      onLost?.();
      reject(new Error('The calculator stopped, or did not load. Check the connection, then try again.'));
    }),
  );
  // It may fail while nobody is asking, and then the next to ask is told.
  lost.catch(() => {});
  return { ask: (question) => Promise.race([question(work), lost]), end: () => worker.terminate() };
}
