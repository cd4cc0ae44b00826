import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TiltyardError } from '../../core/errors.js';
import { normalName, quoted, suggest } from '../../parsing/names.js';
import type { Goals } from '../../scenario/goals/goals.js';
import { parseGoals } from '../../scenario/goals/read.js';
import { exampleNames, examplePath, readArgument, readRules, readTextFile, type TextFile } from '../files.js';
import { noteOnce } from '../output.js';

const FOLDER = 'goals';

/** The example that a name stands for, or null if it names a file at `path`. */
function exampleFor(name: string, path: string, known: readonly string[]): string | null {
  if (existsSync(path) || /[./\\]|^-$/.test(name)) return null;
  if (known.includes(normalName(name))) return normalName(name);
  throw new TiltyardError(
    'bad-input',
    `There is no example or file ${quoted(name)}. ${suggest(name, known)}`,
  );
}

function readScenario(name: string, fromFile: string): TextFile {
  const example = exampleFor(name, join(dirname(fromFile), name), exampleNames());
  return example ? readTextFile(examplePath(example)) : readRules(name, fromFile);
}

export async function loadGoals(argument: string, set?: readonly string[]): Promise<Goals> {
  const example = exampleFor(argument, argument, exampleNames(FOLDER));
  const { file, text } = await readArgument(example ? examplePath(join(FOLDER, example)) : argument);
  return parseGoals(text, { file, set, readRules, readScenario, onUnread: noteOnce });
}
