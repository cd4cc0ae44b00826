import type { Stopped } from '../api/types.js';
import { TiltyardError } from '../core/errors.js';
import { resultOf } from '../table/match.js';
import type { Sitting } from './table.js';

// Why a conflict may wait for nobody although it has no result.

export const STOPPED_TEXTS: Record<Stopped['cause'], string> = {
  abandoned: 'The table has moved on to another conflict, and left this one unfinished.',
  full: 'Play has stopped, because this conflict has grown as long as the server can keep. The GM can end it with a result, or start the next.',
};

/** Only a table's latest conflict is played. If that is deleted, the one before is the latest again. */
export function isLatest({ table, conflict }: Sitting): boolean {
  return table.conflicts.at(-1) === conflict.id;
}

export function requireLatest(sitting: Sitting): void {
  if (!isLatest(sitting))
    throw new TiltyardError('stale-prompt', 'Another conflict already follows this one.');
}

export function stoppedOf(sitting: Sitting): Stopped | null {
  const { match, full } = sitting.conflict;
  if (resultOf(match)) return null;
  const cause = isLatest(sitting) ? full && 'full' : 'abandoned';
  return cause ? { cause, text: STOPPED_TEXTS[cause] } : null;
}
