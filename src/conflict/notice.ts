import { enter } from '../table/host.js';
import type { Author } from '../table/inputs.js';
import type { Conflict, Venue } from './conflict.js';

const NOTICES = {
  deadline: 'The deadline has passed.',
  paused: 'The clock is paused.',
  resumed: 'The clock runs again.',
  'bets-open': 'Bets are open.',
  simplified: 'This conflict is too large to solve exactly, so the computer plays more simply.',
};

/** Writes in the log what happened outside the rules. */
export function withNotice(
  conflict: Conflict,
  venue: Venue,
  by: Author,
  notice: keyof typeof NOTICES,
): Conflict {
  return {
    ...conflict,
    match: enter(conflict.match, venue, by, { type: 'say', seat: null, text: NOTICES[notice] }),
  };
}
