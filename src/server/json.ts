import { grouped } from '../core/words.js';
import type { Work } from '../match/work.js';
import { ServiceError } from '../table-service/errors.js';

// A few megabytes of JSON such as [{},{},…] parse into hundreds. So a body is measured before it is parsed.

/** Each is more than the largest record or campaign has. */
const MOST = { depth: 32, containers: 600_000, values: 2_500_000, fields: 10_000 };
const PIECE_BYTES = 32_768;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');
/** It keeps U+FEFF, which is a byte order mark only at the very start of the body. */
const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** A list's place in the body: the offsets of its opening bracket, of some of its commas, and of its closing bracket. */
type Cuts = number[];

/** Enforces the limits, and finds where to cut the lists that are fields of the outermost object. */
function* scanning(bytes: Uint8Array, what: string): Work<Cuts[]> {
  const refuse = (limit: string): never => {
    throw new ServiceError('over-limit', `${what} is ${limit}.`);
  };
  const lists: Cuts[] = [];
  const open: { readonly isList: boolean; commas: number; readonly cuts?: Cuts }[] = [];
  let [containers, values, inString, pauseAt] = [0, 0, false, PIECE_BYTES];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += Number(byte === BACKSLASH);
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      const isList = byte === OPEN_LIST;
      const cuts = isList && open.length === 1 && !open[0].isList ? [at] : undefined;
      if (open.push({ isList, commas: 0, cuts }) > MOST.depth)
        refuse(`nested past the limit of ${MOST.depth} levels`);
      if (++containers > MOST.containers)
        refuse(`past the limit of ${grouped(MOST.containers)} lists and objects`);
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      const cuts = open.pop()?.cuts;
      if (cuts) lists.push([...cuts, at]);
    } else if (byte === COMMA && open.length > 0) {
      const inner = open[open.length - 1];
      if (++values > MOST.values) refuse(`past the limit of ${grouped(MOST.values)} values`);
      if (!inner.isList && ++inner.commas >= MOST.fields)
        refuse(`past the limit of ${grouped(MOST.fields)} fields in one object`);
      if (inner.cuts && at - inner.cuts[inner.cuts.length - 1] > PIECE_BYTES) inner.cuts.push(at);
    }
    if (at < pauseAt) continue;
    pauseAt += PIECE_BYTES;
    yield;
  }
  if (open.length > 0) throw new SyntaxError('A bracket is never closed.');
  return lists;
}

function* parsingList(bytes: Uint8Array, cuts: Cuts): Work<unknown[]> {
  const items: unknown[] = [];
  for (let cut = 1; cut < cuts.length; cut++) {
    const piece = JSON.parse(`[${UTF8.decode(bytes.subarray(cuts[cut - 1] + 1, cuts[cut]))}]`);
    if (piece.length === 0 && cuts.length > 2) throw new SyntaxError('A comma has no value beside it.');
    for (const item of piece) items.push(item);
    yield;
  }
  return items;
}

/** What `JSON.parse` gives. The bulk of a record or a campaign is one list, which is parsed a piece at a time. */
export function* parsingJson(bytes: Uint8Array, what: string): Work<unknown> {
  try {
    const lists: unknown[][] = [];
    // The body, with each of those lists holding only its number in `lists`.
    let outline = '';
    let from = 0;
    for (const cuts of yield* scanning(bytes, what)) {
      outline += UTF8.decode(bytes.subarray(from, cuts[0] + 1)) + lists.length;
      from = cuts[cuts.length - 1];
      lists.push(yield* parsingList(bytes, cuts));
    }
    const data = JSON.parse((outline + UTF8.decode(bytes.subarray(from))).replace(/^\ufeff/, ''));
    if (lists.length === 0) return data;
    for (const [name, value] of Object.entries(data)) if (Array.isArray(value)) data[name] = lists[value[0]];
    return data;
  } catch (error) {
    if (error instanceof ServiceError) throw error;
    throw new ServiceError('bad-input', `${what} is not JSON in UTF-8, or is cut off.`);
  }
}
