import { TiltyardError } from '../../src/core/errors.js';

/** The code and message with which something is refused. Any other ending fails the test. */
export function refusal(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof TiltyardError) return `${error.code}: ${error.message}`;
    throw error;
  }
  throw new Error('It was accepted.');
}
