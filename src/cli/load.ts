import { createRequire } from 'node:module';
import { TiltyardError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { looksLikeRecord } from '../match/format.js';
import type { Match } from '../match/match.js';
import { readRulesAlone, readScenario } from '../scenario/read.js';
import type { ReadContext, ReadOptions, SideFileReaders } from '../scenario/read-options.js';
import type { Rules, Scenario } from '../scenario/scenario.js';
import { yamlSource } from '../scenario/yaml.js';
import { readArgument, readRules, type TextFile } from './files.js';
import { noteOnce } from './output.js';

export interface ScenarioFlags {
  readonly set?: readonly string[];
  readonly json?: boolean;
}

/** It uses `require`, not `import`, because reading a scenario is synchronous. */
function loadReaders(): SideFileReaders {
  const loaded: typeof import('./side-files.js') = createRequire(import.meta.url)('./side-files.js');
  return loaded.SIDE_FILE_READERS;
}

const CONTEXT: ReadContext = {
  readRules,
  readers: {
    party: (found, rules) => loadReaders().party(found, rules),
    bestiary: (found) => loadReaders().bestiary(found),
  },
  onUnread: noteOnce,
};

export function rulesFrom({ file, text }: TextFile, set?: readonly string[]): Rules {
  return readRulesAlone(yamlSource(text, file), { ...CONTEXT, set });
}

export function scenarioFrom(
  { file, text }: TextFile,
  set?: readonly string[],
  more: ReadOptions = {},
): Scenario {
  if (looksLikeRecord(text)) {
    throw new TiltyardError(
      'bad-input',
      `${file} is a record, and this needs a scenario. Try "replay", "play" or "advise".`,
    );
  }
  return readScenario(yamlSource(text, file), { ...CONTEXT, set, ...more });
}

export async function loadScenario(
  argument: string,
  { set }: ScenarioFlags,
  more?: ReadOptions,
): Promise<Scenario> {
  return scenarioFrom(await readArgument(argument), set, more);
}

export async function matchFrom({ file, text }: TextFile): Promise<Match> {
  const { parseRecord } = await import('../match/record.js');
  try {
    return parseRecord(text);
  } catch (error) {
    throw error instanceof TiltyardError ? new TiltyardError(error.code, `${file}: ${error.message}`) : error;
  }
}

export function recordFrom(source: TextFile, { set }: ScenarioFlags): Promise<Match> {
  if (set)
    throw new TiltyardError(
      'bad-input',
      '--set changes a scenario. A record keeps the rules that it was played by.',
    );
  return matchFrom(source);
}

/** A scenario to start from, or the match that a record holds. */
export async function loadScenarioOrRecord(
  argument: string,
  flags: ScenarioFlags,
): Promise<Scenario | Match> {
  const source = await readArgument(argument, LIMITS.recordBytes);
  return looksLikeRecord(source.text) ? recordFrom(source, flags) : scenarioFrom(source, flags.set);
}
