import { TiltyardError } from '../core/errors.js';

/** What the work gives, or null if it is past its budget. */
export function ifItFits<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof TiltyardError && error.code === 'too-large') return null;
    throw error;
  }
}
