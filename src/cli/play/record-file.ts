import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { itemsOf } from '../../match/chain.js';
import type { Match } from '../../match/match.js';
import { parseRecord, savedRecord, stringifyRecord } from '../../match/record.js';
import { readTextFile, writeTextFile } from '../files.js';
import { shellWord } from '../shell-word.js';

/** A name in the working folder that nothing has yet. */
export function freshRecordPath(source: string): string {
  const name = basename(source).replace(/(?:\.record)?\.(?:ya?ml|json)$/i, '');
  for (let number = 1; ; number++) {
    const path = `${name}${number === 1 ? '' : `-${number}`}.record.json`;
    if (!existsSync(path)) return path;
  }
}

/** Whether a file is empty, or the record of a game in which no person did anything. */
function isExpendable(path: string): boolean {
  const stats = statSync(path);
  if (!stats.isFile()) return false;
  if (stats.size === 0) return true;
  try {
    const { inputs } = parseRecord(readTextFile(path, LIMITS.recordBytes).text);
    return itemsOf(inputs).every(({ by }) => by === 'host');
  } catch (error) {
    if (error instanceof TiltyardError) return false;
    throw error;
  }
}

/** Refuses a `--record` that would destroy something. `resumed` is the record being played on from. */
export function requireWritable(path: string, resumed: string | null): void {
  if (path === '' || path === '-') throw new TiltyardError('bad-input', '--record needs the name of a file.');
  if (!existsSync(path) || (resumed !== null && realpathSync(path) === realpathSync(resumed))) return;
  if (isExpendable(path)) return;
  throw new TiltyardError(
    'bad-input',
    `${path} already exists, and won't be overwritten. Give --record another name. To resume a record, play it.`,
  );
}

export function saveRecord(path: string, match: Match): void {
  writeTextFile(path, stringifyRecord(savedRecord(match)));
}

/** A command to paste into a shell. */
export function commandFor(verb: 'play' | 'replay', path: string): string {
  const safe = path.startsWith('-') ? `./${path}` : path;
  // Whoever came by `npm start` has no tiltyard on their path.
  const program = process.env.npm_lifecycle_event === 'start' ? 'npx tiltyard' : 'tiltyard';
  return `${program} ${verb} ${shellWord(safe)}`;
}
