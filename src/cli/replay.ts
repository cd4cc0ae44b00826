import { LIMITS } from '../core/limits.js';
import { logFor } from '../table/log.js';
import { type Match, resultOf, roundsOf } from '../table/match.js';
import type { Role } from '../table/seats.js';
import { storyAsMarkdown, storyAsText } from '../table/story.js';
import { readArgument } from './files.js';
import { matchFrom } from './load.js';
import { print, printAside, printJson } from './output.js';

interface ReplayFlags {
  readonly format: 'text' | 'markdown' | 'json';
  readonly players?: boolean;
}

export function storyAsJson(match: Match, role: Role): object {
  const { system, title, sides } = match.scenario;
  return {
    result: resultOf(match),
    rounds: roundsOf(match),
    cutOff: Number(match.frame.cutOff),
    divergedAt: match.divergedAt,
    system,
    title,
    sides: sides.map(({ name, stakes }) => ({ name, stakes })),
    log: logFor(match, role),
  };
}

export function warnIfDiverged({ divergedAt }: Match): void {
  if (divergedAt !== null)
    printAside(`warning: from round ${divergedAt}, this replay differs from the game as it was played.`);
}

export async function replay(file: string, { format, players }: ReplayFlags): Promise<void> {
  const match = await matchFrom(await readArgument(file, LIMITS.recordBytes));
  const role = players ? 'spectator' : 'gm';
  if (format === 'json') printJson(storyAsJson(match, role));
  else {
    const story = (format === 'markdown' ? storyAsMarkdown : storyAsText)(
      match.scenario,
      logFor(match, role),
    );
    print(resultOf(match) ? story : `${story}\nUnfinished, in round ${roundsOf(match)}.`);
  }
  warnIfDiverged(match);
}
