import type { MessagePort } from 'node:worker_threads';

/** What a thread is sent. There is a port only if someone follows the progress. */
export interface Task<Input> {
  readonly input: Input;
  readonly port?: MessagePort;
}

const REPORT_EVERY_MS = 100;

/** Makes the default export of a pool's script. */
export function taskHandler<Input, Output, Progress>(
  work: (input: Input, onProgress: (progress: Progress) => void) => Output,
): (task: Task<Input>) => Output {
  return ({ input, port }) => {
    let due = 0;
    return work(input, (progress) => {
      if (!port || performance.now() < due) return;
      due = performance.now() + REPORT_EVERY_MS;
      port.postMessage(progress);
    });
  };
}
