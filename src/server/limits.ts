import { LIMITS } from '../core/limits.js';
import { type Match, resultOf } from '../match/match.js';
import { ServiceError } from '../tables/errors.js';

export const SERVER_LIMITS = {
  /** A scenario at its own limit, with room for escapes and settings. */
  scenarioBytes: LIMITS.fileBytes + 65_536,
  commandBytes: 131_072,
  /** A conflict stops growing here, so that whatever is exported can be imported. */
  conflictBytes: 8_388_608,
  /** The same for its history in memory, which only a fight of hundreds reaches first. */
  conflictWeight: 134_217_728,
  importBytes: 10_485_760,
  conflictsAtTable: 1_000,
  /** Rounds that run with no person acting. */
  unattendedRounds: 1_000,
  streams: 5_000,
  streamsPerKey: 100,
  streamsPerAddress: 200,
  /** Points a minute for one address. Most requests cost 1. */
  rate: 1_200,
} as const;

/** Room past those two limits for the change that reaches one, and for the GM's ending. */
const HEADROOM = 17 / 16;

/** The limit that a conflict has passed, if any. `bytes` is the size of its stored inputs. */
function limitPassed({ weight }: Match, bytes: number, factor: number = 1): string | null {
  if (bytes > SERVER_LIMITS.conflictBytes * factor) return '8 MB on disk';
  return weight > SERVER_LIMITS.conflictWeight * factor ? '128 MB in memory' : null;
}

function refuse(limit: string | null): void {
  if (limit)
    throw new ServiceError(
      'over-limit',
      `This conflict’s record is at the limit of ${limit}. The GM can end it, or start the next one.`,
    );
}

export function isFull(match: Match, bytes: number): boolean {
  return limitPassed(match, bytes) !== null;
}

/** Refuses a conflict that is longer than any which this server would have let grow. */
export function requireRoomFor(match: Match, bytes: number = 0): void {
  refuse(limitPassed(match, bytes, HEADROOM));
}

/** A full conflict takes no more inputs, but for those that end it. */
export function requireMayGrow(before: Match, bytes: number, after: Match, added: number): void {
  if (resultOf(after) && !resultOf(before)) return;
  refuse(limitPassed(before, bytes));
  requireRoomFor(after, bytes + added);
}
