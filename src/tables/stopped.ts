import type { Stopped } from '../api/types.js';
import { TiltyardError } from '../core/errors.js';
import { resultOf } from '../match/match.js';
import type { Sitting } from './table.js';

// Why a conflict may wait for nobody although it has no result.

export const STOPPED_TEXTS: Record<Stopped['cause'], string> = {
  abandoned: 'The table has moved on to another conflict, and left this one unfinished.',
  full: 'Play has stopped, because this conflict has grown as long as the server can keep. The GM can end it with a result, or start the next.',
};

function isLatest({ table, conflict }: Sitting): boolean {
  return table.conflicts.at(-1) === conflict.id;
}

/** The table has gone on from it, so it is not played. That ends if every later conflict is deleted. */
export function isLeftBehind(sitting: Sitting): boolean {
  return sitting.conflict.followed && !isLatest(sitting);
}

function refuse(): never {
  throw new TiltyardError('stale-prompt', 'Another conflict already follows this one.');
}

export function requireLatest(sitting: Sitting): void {
  if (!isLatest(sitting)) refuse();
}

export function requireNotLeftBehind(sitting: Sitting): void {
  if (isLeftBehind(sitting)) refuse();
}

export function stoppedOf(sitting: Sitting): Stopped | null {
  const { match, full } = sitting.conflict;
  if (resultOf(match)) return null;
  const cause = isLeftBehind(sitting) ? 'abandoned' : full && 'full';
  return cause ? { cause, text: STOPPED_TEXTS[cause] } : null;
}
