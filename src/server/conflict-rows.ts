import { itemsOf, lengthOf } from '../match/chain.js';
import type { Match } from '../match/match.js';
import type { Work } from '../match/work.js';
import { type Conflict, metadataOf } from '../table-service/conflict.js';
import { wakeAt } from '../table-service/deadline.js';
import { summaryOf } from '../table-service/view.js';

/** A run of a conflict's inputs, as it is stored. */
export interface InputRow {
  /** How many inputs come before it. */
  readonly first: number;
  readonly json: string;
}

/** A change to a conflict as the database takes it. It is plain data, so another thread can make it. */
export interface ConflictRows {
  readonly id: string;
  readonly table: string;
  readonly metadata: string;
  readonly summary: string;
  readonly inputCount: number;
  readonly wakeAt: number | null;
  /** Null if the conflict is stored already. */
  readonly scenario: string | null;
  /** The record format that it was begun in. */
  readonly begunIn: number;
  /** Only those that are not stored yet. */
  readonly inputs: readonly InputRow[];
}

export function conflictRows(conflict: Conflict, inputs: readonly InputRow[], isNew: boolean): ConflictRows {
  const { id, table, match } = conflict;
  return {
    id,
    table,
    metadata: JSON.stringify(metadataOf(conflict)),
    summary: JSON.stringify(summaryOf(conflict)),
    inputCount: lengthOf(match.inputs),
    wakeAt: wakeAt(conflict),
    scenario: isNew ? JSON.stringify(match.scenario) : null,
    begunIn: match.begunIn,
    inputs,
  };
}

/** Few enough that no row takes long to read back. */
const INPUTS_IN_A_ROW = 500;

/** The rows for all but the first `stored` inputs. */
export function inputRows(match: Match, stored: number): InputRow[] {
  const inputs = itemsOf(match.inputs, stored);
  const rows: InputRow[] = [];
  for (let start = 0; start < inputs.length; start += INPUTS_IN_A_ROW)
    rows.push({ first: stored + start, json: JSON.stringify(inputs.slice(start, start + INPUTS_IN_A_ROW)) });
  return rows;
}

export function* inputsIn(rows: readonly InputRow[]): Work<unknown[]> {
  const inputs: unknown[] = [];
  for (const { json } of rows) {
    for (const input of JSON.parse(json)) inputs.push(input);
    yield;
  }
  return inputs;
}

export function bytesOf(rows: readonly InputRow[]): number {
  return rows.reduce((sum, { json }) => sum + Buffer.byteLength(json), 0);
}
