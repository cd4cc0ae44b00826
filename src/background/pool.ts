import { MessageChannel } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import type { Task } from './task.js';

export interface PoolOptions {
  /** A module whose default export is a `taskHandler`. */
  readonly script: URL;
  readonly threads: number;
  /** A thread that has no work for this long ends, and forgets what it has worked out. */
  readonly idleMs?: number;
  readonly heapMb?: number;
  /** The size of V8's young generation. A larger one means that fewer short-lived objects are copied. */
  readonly youngMb?: number;
}

export interface RunOptions<Progress> {
  /** Cancelling ends the task's thread, since a busy task never pauses to read a message. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Runs tasks on worker threads, which are started as they are needed. */
export class Pool<Input, Output, Progress = never> {
  readonly #script: string;
  readonly #threads: Tinypool;
  #failure: unknown;

  constructor({ script, threads, idleMs = 1_000, heapMb, youngMb }: PoolOptions) {
    this.#script = script.href;
    this.#threads = new Tinypool({
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: idleMs,
      resourceLimits: { maxOldGenerationSizeMb: heapMb, maxYoungGenerationSizeMb: youngMb },
      // With atomics a thread blocks between tasks, and so never closes their progress ports.
      useAtomics: false,
    });
    // A thread that fails while starting has no task to reject, so the queued tasks would wait for ever.
    this.#threads.on('error', (error) => {
      this.#failure = error;
      this.#threads.cancelPendingTasks();
    });
  }

  async run(input: Input, { signal, onProgress }: RunOptions<Progress> = {}): Promise<Output> {
    const channel = onProgress && new MessageChannel();
    if (onProgress) channel?.port1.on('message', onProgress);
    const task: Task<Input> = { input, port: channel?.port2 };
    try {
      // The script is named here and not in the constructor, so that a failure to load it rejects this task.
      return await this.#threads.run(task, {
        filename: this.#script,
        signal,
        transferList: channel && [channel.port2],
      });
    } catch (error) {
      throw (error as Error).name === 'CancelError' ? this.#failure : error;
    } finally {
      channel?.port1.close();
    }
  }

  /** Ends every thread. Unfinished tasks are rejected. */
  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
