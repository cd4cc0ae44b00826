import { enter } from '../match/host.js';
import type { Author, Notice } from '../match/inputs.js';
import type { Conflict, Venue } from './conflict.js';

/** Writes in the log what happened outside the rules. `seats` are those whom it is about. */
export function withNotice(
  conflict: Conflict,
  venue: Venue,
  by: Author,
  notice: Notice,
  seats?: readonly number[],
): Conflict {
  return {
    ...conflict,
    match: enter(conflict.match, venue, by, { type: 'notice', notice, ...(seats && { seats }) }),
  };
}
