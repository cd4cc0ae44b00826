import { randomInt } from 'node:crypto';
import { computerPlayer } from '../../analysis/computer.js';
import type { Random } from '../../core/dice.js';
import { TiltyardError } from '../../core/errors.js';
import { advance, type Host } from '../../match/host.js';
import type { Match } from '../../match/match.js';
import { seededRandom } from '../../shared-analysis/random.js';
import { columns } from '../layout.js';
import { loadScenarioOrRecord } from '../load.js';
import { print, printAside, progressLine } from '../output.js';
import { warnIfDiverged } from '../replay.js';
import { printStory } from '../story.js';
import { Back, choose, Leave } from './prompts.js';
import { freshRecordPath, requireWritable, saveRecord } from './record-file.js';
import { examples, type PlayFlags, requireAgreement, reseatMatch, seatMatch } from './setup.js';
import { playAtTerminal } from './terminal-game.js';

function hostFor({ auto, seed, maxRounds }: PlayFlags): Host {
  const random: Random = seed === undefined ? (bound) => randomInt(bound) : seededRandom(seed);
  const computer = computerPlayer(random, {
    onProgress: progressLine(),
    onNote: (text) => printAside(`note: ${text}`),
  });
  // With no clock, one seed always gives the very same record.
  return { random, computer, maxRounds, now: auto ? undefined : Date.now };
}

function listExamples(): void {
  const rows = examples().map(({ value, hint, label }) => [value, hint, label]);
  print(['Play one of these with "tiltyard play NAME":', '', ...columns(rows, 'l')].join('\n'));
}

function playOut(start: Match, host: Host, path: string | null, json?: boolean): Promise<void> {
  const match = advance(start, host);
  if (path !== null) saveRecord(path, match);
  return printStory(match, 'gm', json ? 'json' : 'text');
}

async function playFile(file: string, flags: PlayFlags): Promise<void> {
  const loaded = await loadScenarioOrRecord(file, flags);
  const isRecord = 'frame' in loaded;
  const resumed = isRecord && file !== '-' ? file : null;
  if (flags.record !== undefined) requireWritable(flags.record, resumed);
  if (isRecord) warnIfDiverged(loaded);

  const host = hostFor(flags);
  const paused: Host = { ...host, maxSteps: 0 };
  const match = isRecord ? reseatMatch(loaded, flags, paused) : await seatMatch(loaded, flags, paused);
  const path = flags.record ?? resumed;
  if (flags.auto) await playOut(match, host, path, flags.json);
  else await playAtTerminal(match, host, path ?? freshRecordPath(file === '-' ? 'tiltyard' : file));
}

export async function play(file: string | undefined, flags: PlayFlags): Promise<void> {
  requireAgreement(flags);
  if (file === undefined && flags.auto)
    throw new TiltyardError(
      'bad-input',
      '--auto needs a file or an example: try "tiltyard play duel --auto".',
    );
  if (file === undefined && !process.stdin.isTTY) return listExamples();
  try {
    await playFile(file ?? (await choose('What shall we play?', examples())), flags);
  } catch (error) {
    // Nothing has begun, so there is nothing to save.
    if (!(error instanceof Back || error instanceof Leave)) throw error;
  }
}
