import type { Match } from '../table/match.js';
import { openRecord } from '../table/record.js';

/** Opens a record, giving way to other tables as it goes. */
export async function replayInSlices(record: unknown): Promise<Match> {
  return openRecord(record);
}
