import { TiltyardError } from '../core/errors.js';
import { resultOf } from '../match/match.js';
import type { Stopped } from './answers/view.js';
import type { ConflictAtTable } from './table.js';

// Why a conflict may wait for nobody although it has no result.

export const STOPPED_TEXTS: Record<Stopped['cause'], string> = {
  abandoned: 'The table has moved on to another conflict, and left this one unfinished.',
  full: 'Play has stopped, because this conflict has grown as long as the server can keep. The GM can end it with a result, or start the next.',
};

export function isLatest({ table, conflict }: ConflictAtTable): boolean {
  return table.conflicts.at(-1) === conflict.id;
}

/** Whether the table has started a later conflict, so that this one is not played unless every later one is deleted. */
export function isLeftBehind(atTable: ConflictAtTable): boolean {
  return atTable.conflict.followed && !isLatest(atTable);
}

export function alreadyFollowed(): TiltyardError {
  return new TiltyardError('stale-prompt', 'Another conflict already follows this one.');
}

export function stoppedOf(atTable: ConflictAtTable): Stopped | null {
  const { match, full } = atTable.conflict;
  if (resultOf(match)) return null;
  const cause = isLeftBehind(atTable) ? 'abandoned' : full && 'full';
  return cause ? { cause, text: STOPPED_TEXTS[cause] } : null;
}
