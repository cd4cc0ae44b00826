import { LIMITS } from '../core/limits.js';
import { lengthOf } from '../match/chain.js';
import { type Match, resultOf } from '../match/match.js';
import { ServiceError } from '../table-service/errors.js';

export const MB = 1_048_576;

export const SERVER_LIMITS = {
  /** A scenario at its own limit, with room for escapes and settings. */
  scenarioBytes: LIMITS.fileBytes + 65_536,
  commandBytes: 131_072,
  /** A conflict's stored inputs stop growing here, so that whatever is exported can be imported. */
  conflictBytes: 8 * MB,
  /** The memory of its past states, at which it also stops growing. Only a fight of hundreds reaches this first. */
  conflictWeight: 128 * MB,
  /** The memory of its past states, inputs and log together, at which it also stops growing. */
  conflictMemory: 208 * MB,
  importBytes: 10 * MB,
  conflictsAtTable: 1_000,
  linksAtTable: 2_000,
  /** Rounds that run with no person acting. */
  unattendedRounds: 1_000,
  streams: 5_000,
  streamsPerKey: 100,
  streamsPerAddress: 200,
  /** Points a minute for one address. Most requests cost 1. */
  rate: 1_200,
  /** The bodies of one address's requests, in a day. */
  dailyBytes: 200 * MB,
  /** All the large bodies that are being received or worked on. */
  receivingBytes: 48 * MB,
  /** All the large answers that clients have yet to read. */
  unreadBytes: 32 * MB,
  /** All the conflicts in memory. */
  memory: 256 * MB,
  /** The database, on a server with no host key. */
  storage: 2_048 * MB,
} as const;

/** The refusal of something that the server will have room for later. */
export function busy(cause: string): ServiceError {
  return new ServiceError('too-many-requests', `${cause} Try again soon.`, 10);
}

/** The memory for each entry of the log, or for each input if there are more of those, as in a skirmish. */
const ENTRY_BYTES = 500;

/** Roughly the bytes of memory that a conflict's history takes. `bytes` is the size of its stored inputs. */
export function historyMemory({ weight, inputs, log }: Match, bytes: number): number {
  return weight + 2 * bytes + ENTRY_BYTES * Math.max(lengthOf(log), lengthOf(inputs));
}

/** Roughly the bytes of memory that a conflict takes with no history. */
export function baseMemory({ frame }: Match): number {
  return 8_192 + 2 * JSON.stringify(frame.state).length;
}

/** Room past a conflict's limits for the change that reaches one, and for the GM's ending. */
const HEADROOM = 17 / 16;

/** The limit that a conflict has passed, if any. */
function limitPassed(match: Match, bytes: number, factor: number = 1): string | null {
  const { conflictBytes, conflictWeight, conflictMemory } = SERVER_LIMITS;
  if (bytes > conflictBytes * factor) return `${conflictBytes / MB} MB on disk`;
  if (match.weight > conflictWeight * factor) return `${conflictWeight / MB} MB in memory`;
  return historyMemory(match, bytes) > conflictMemory * factor
    ? `${conflictMemory / MB} MB in memory, with its log`
    : null;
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
export function requireWithinLimits(match: Match, bytes: number = 0): void {
  refuse(limitPassed(match, bytes, HEADROOM));
}

export function isEnding(before: Match, after: Match): boolean {
  return resultOf(after) !== null && resultOf(before) === null;
}

/** A full conflict takes no more inputs. `added` is their size. */
export function requireMayGrow(before: Match, bytes: number, after: Match, added: number): void {
  refuse(limitPassed(before, bytes));
  requireWithinLimits(after, bytes + added);
}
