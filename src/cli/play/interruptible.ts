import { runInNewContext } from 'node:vm';
import { Leave } from './prompts.js';

/**
 * Runs slow work so that Ctrl-C stops it by throwing `Leave`. A solver never yields to the event loop, so an ordinary
 * handler of the signal would not run until it had finished.
 */
export function interruptible<T>(work: () => T): T {
  try {
    return runInNewContext('work()', { work }, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED' ? new Leave() : error;
  }
}
