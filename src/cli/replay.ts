import { LIMITS } from '../core/limits.js';
import { type Match, resultOf, roundsOf } from '../match/match.js';
import { readArgument } from './files.js';
import { matchFrom } from './load.js';
import { print, printAside } from './output.js';
import { printStory, type StoryFormat } from './story.js';

interface ReplayFlags {
  readonly format: StoryFormat;
  readonly players?: boolean;
}

export function warnIfDiverged({ divergedAt }: Match): void {
  if (divergedAt !== null)
    printAside(`warning: from round ${divergedAt}, this replay differs from the game as it was played.`);
}

export async function replay(file: string, { format, players }: ReplayFlags): Promise<void> {
  const match = await matchFrom(await readArgument(file, LIMITS.recordBytes));
  await printStory(match, players ? 'spectator' : 'gm', format);
  if (format !== 'json' && !resultOf(match)) print(`\nUnfinished, in round ${roundsOf(match)}.`);
  warnIfDiverged(match);
}
