import { TiltyardError } from '../../core/errors.js';
import { bySide, SIDES } from '../../core/step.js';
import { runCommand } from '../../match/commands.js';
import { startGame, systemOf } from '../../match/game.js';
import { type Host, startMatch } from '../../match/host.js';
import type { SeatPlayer, Settings } from '../../match/inputs.js';
import { type Match, playerOf, resultOf } from '../../match/match.js';
import { seatsOf } from '../../match/seats.js';
import type { Scenario } from '../../scenario/scenario.js';
import { titleOf } from '../../scenario/title.js';
import { exampleNames, examplePath, readTextFile } from '../files.js';
import { type ScenarioFlags, scenarioFrom } from '../load.js';
import { choose, type MenuItem } from './prompts.js';

export interface PlayFlags extends ScenarioFlags {
  readonly auto?: boolean;
  readonly seed?: number;
  readonly maxRounds?: number;
  readonly record?: string;
  readonly first?: SeatPlayer;
  readonly second?: SeatPlayer;
  readonly dice?: Settings['dice'];
  readonly open?: boolean;
}

export const PLAYERS: readonly MenuItem<SeatPlayer>[] = [
  { value: 'person', label: 'A person' },
  { value: 'computer', label: 'The computer', hint: 'plays the side’s tactics' },
  { value: 'easy', label: 'The easy computer', hint: 'makes mistakes' },
];

const DICE: readonly MenuItem<Settings['dice']>[] = [
  { value: 'rolled', label: 'Roll them for us' },
  { value: 'typed', label: 'We roll real dice, and type them in' },
];

export function examples(): Required<MenuItem<string>>[] {
  return exampleNames().map((name) => {
    const scenario = scenarioFrom(readTextFile(examplePath(name)));
    return { value: name, label: titleOf(scenario), hint: scenario.system };
  });
}

/** Refuses flags that contradict each other. */
export function requireAgreement({ auto, json, first, second, dice }: PlayFlags): void {
  const refuse = (message: string): never => {
    throw new TiltyardError('bad-input', message);
  };
  if (json && !auto) refuse('--json needs --auto. For a game that people played, use "replay --json".');
  if (auto && [first, second].includes('person')) refuse('With --auto, no side can be played by a person.');
  if (auto && dice === 'typed') refuse('With --auto, nobody is there to type dice.');
}

function settingsFrom(scenario: Scenario, { auto, dice, open }: PlayFlags): Partial<Settings> {
  if (open && !systemOf(scenario).bets)
    throw new TiltyardError(
      'bad-input',
      `--open is for a wager. A ${scenario.system} has no secret choices.`,
    );
  return { ...((dice || auto) && { dice: dice ?? 'rolled' }), ...(open && { declare: 'open' }) };
}

/** Seats a new match, asking whatever the flags leave open. */
export async function seatMatch(scenario: Scenario, flags: PlayFlags, host: Host): Promise<Match> {
  const settings = settingsFrom(scenario, flags);
  const given = [flags.first, flags.second];
  const sides = bySide((side): SeatPlayer => given[side] ?? 'computer');
  for (const side of SIDES) {
    if (!flags.auto && !given[side])
      sides[side] = await choose(`Who plays ${scenario.sides[side].name}?`, PLAYERS);
  }
  const dice = settings.dice ?? (sides.includes('person') ? await choose('And the dice?', DICE) : 'rolled');
  const players = seatsOf(startGame(scenario).state).map(({ side }) => sides[side]);
  return startMatch(scenario, host, { settings: { ...settings, dice }, players });
}

/** A record keeps its players and settings, but for those that the flags name. */
export function reseatMatch(resumed: Match, flags: PlayFlags, host: Host): Match {
  const changed = Object.entries(settingsFrom(resumed.scenario, flags)).filter(
    ([key, value]) => Reflect.get(resumed.settings, key) !== value,
  );
  if (resultOf(resumed)) return resumed;
  let match = resumed;
  if (changed.length > 0)
    match = runCommand(match, 'gm', { type: 'settings', settings: Object.fromEntries(changed) }, host);
  seatsOf(match.frame.state).forEach(({ side }, seat) => {
    const present = playerOf(match, seat);
    const player =
      [flags.first, flags.second][side] ?? (flags.auto && present === 'person' ? 'computer' : present);
    if (player !== present) match = runCommand(match, 'gm', { type: 'player', seat, player }, host);
  });
  return match;
}
