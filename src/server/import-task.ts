import { TiltyardError } from '../core/errors.js';
import { replaying } from '../match/record.js';
import { atOnce } from '../match/work.js';
import { parseScenario } from '../scenario/resolve.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Links } from '../table-service/answers/table.js';
import { ServiceError, type ServiceErrorCode } from '../table-service/errors.js';
import { tableAround } from '../table-service/opening.js';
import { type Holder, linksOf, type Table } from '../table-service/table.js';
import { bytesOf, type ConflictRows, conflictRows, inputRows } from './conflict-rows.js';
import { parsingJson } from './json.js';
import { hashesOf, keyOf, newGmKey, newId } from './keys.js';
import { baseMemory, historyMemory, isFull, requireWithinLimits } from './limits.js';
import { tableHost } from './table-host.js';

// What the import thread does: the reading that can take seconds.

/** A record as JSON, with the present time; or a scenario as YAML. */
export type ImportTask =
  { readonly record: Uint8Array; readonly now: number } | { readonly scenario: string };

/** A record's new table, ready to store. */
export interface ImportedTable {
  readonly table: Table;
  readonly hashes: ReadonlyMap<string, Holder>;
  readonly rows: ConflictRows;
  readonly links: Links;
  /** Roughly the bytes of memory that it will take when it is opened. */
  readonly memory: number;
}

/** An error does not keep its code on the way between threads, so it goes as data. */
export type ImportResult =
  | { readonly value: ImportedTable | Scenario }
  | { readonly code: ServiceErrorCode; readonly message: string };

function importedTable(record: Uint8Array, now: number, onMemory: (bytes: number) => void): ImportedTable {
  const match = atOnce(
    replaying(atOnce(parsingJson(record, 'The record')), (sofar) => {
      requireWithinLimits(sofar);
      onMemory(historyMemory(sofar, record.length));
      // The log is half of a history's memory, and nothing that is stored comes from it. So its past is let go.
      if (sofar.log) Object.assign(sofar.log, { earlier: null });
    }),
  );
  const inputs = inputRows(match, 0);
  const bytes = bytesOf(inputs);
  requireWithinLimits(match, bytes);
  const { table, conflict } = tableAround(match, tableHost({ now: () => now }), newId);
  const gmKey = newGmKey();
  return {
    table,
    hashes: hashesOf(table, gmKey),
    rows: conflictRows({ ...conflict, full: isFull(match, bytes) }, inputs, true),
    links: linksOf({ table, conflict }, (holder) => keyOf(table, gmKey, holder)),
    memory: baseMemory(match) + historyMemory(match, bytes),
  };
}

/** `onMemory` is told how many bytes the replay has taken so far. */
export function runImportTask(task: ImportTask, onMemory: (bytes: number) => void): ImportResult {
  try {
    return {
      value: 'record' in task ? importedTable(task.record, task.now, onMemory) : parseScenario(task.scenario),
    };
  } catch (error) {
    if (!(error instanceof TiltyardError || error instanceof ServiceError)) throw error;
    return { code: error.code, message: error.message };
  }
}
