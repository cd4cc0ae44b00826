import { enter } from '../match/host.js';
import type { Author, Notice } from '../match/inputs.js';
import type { Conflict, TableHost } from './conflict.js';

/** Writes in the log what happened outside the rules. `seats` are those whom it is about. */
export function withNotice(
  conflict: Conflict,
  host: TableHost,
  by: Author,
  notice: Notice,
  seats?: readonly number[],
): Conflict {
  return {
    ...conflict,
    match: enter(conflict.match, host, by, { type: 'notice', notice, ...(seats && { seats }) }),
  };
}
