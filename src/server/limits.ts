import { LIMITS } from '../core/limits.js';

export const SERVER_LIMITS = {
  /** A scenario at its own limit, with room for escapes and settings. */
  scenarioBytes: LIMITS.fileBytes + 65_536,
  commandBytes: 131_072,
  /** A conflict stops growing here, so that whatever is exported can be imported. */
  conflictBytes: 8_388_608,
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
