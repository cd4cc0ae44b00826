import { ServiceError } from '../api/errors.js';
import { LIMITS } from '../core/limits.js';
import type { Match } from '../table/match.js';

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

/** Refuses a conflict that has grown too long. `bytes` is the size of its stored inputs. */
export function requireRoomFor({ weight }: Match, bytes: number = 0): void {
  if (bytes <= SERVER_LIMITS.conflictBytes && weight <= SERVER_LIMITS.conflictWeight) return;
  const limit = bytes > SERVER_LIMITS.conflictBytes ? '8 MB on disk' : '128 MB in memory';
  throw new ServiceError(
    'over-limit',
    `This conflict’s record is at the limit of ${limit}. Start the next one.`,
  );
}
