import { itemsOf } from '../match/chain.js';
import type { Match } from '../match/match.js';
import type { Work } from '../match/work.js';

/** A run of a conflict's inputs, as it is stored. */
export interface InputRow {
  /** How many inputs come before it. */
  readonly first: number;
  readonly json: string;
}

/** Few enough that no row takes long to write out or to read back. */
const INPUTS_IN_A_ROW = 500;

/** The rows for all but the first `stored` inputs. */
export function* inputRows(match: Match, stored: number): Work<InputRow[]> {
  const inputs = itemsOf(match.inputs, stored);
  const rows: InputRow[] = [];
  for (let start = 0; start < inputs.length; start += INPUTS_IN_A_ROW) {
    rows.push({ first: stored + start, json: JSON.stringify(inputs.slice(start, start + INPUTS_IN_A_ROW)) });
    yield;
  }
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
