import { type Random, rollDice } from '../core/dice.js';
import { DEFAULT_MAX_ROUNDS } from '../core/limits.js';
import type { Side } from '../core/step.js';
import type { Scenario } from '../scenario/scenario.js';
import { applyInput } from './apply.js';
import { type Choice, type GameState, roundOf, systemOf } from './game.js';
import { type Author, joinedIf, type SeatPlayer, type Settings, type UnsignedInput } from './inputs.js';
import {
  type Ask,
  isSubduing,
  type Match,
  needsPerson,
  openAsks,
  openMatch,
  playerOf,
  resultOf,
  settledChoice,
} from './match.js';
import { seatsOf } from './seats.js';
import { cameWithStat, latestSeal } from './undo.js';

/** All that a computer player is told. The rules' state holds no sealed pick. */
export interface ComputerTurn {
  readonly prompt: string;
  readonly player: Exclude<SeatPlayer, 'person'>;
  readonly side: Side;
  readonly state: GameState;
  /** Whether a person plays any seat of the other side, and so may not keep to its tactics. */
  readonly againstPerson?: boolean;
}

/** What a table needs from outside. */
export interface Host {
  readonly random: Random;
  /** Gives undefined while it is still thinking: call `advance` once it knows. */
  readonly computer?: (turn: ComputerTurn) => Choice | undefined;
  /** Milliseconds since 1970. With no clock, inputs carry no time. */
  readonly now?: () => number;
  /** A game that runs this long with no person acting is cut off. */
  readonly maxRounds?: number;
  /** The most automatic steps in one call, for a host that has other work. Call `advance` for the rest. */
  readonly maxSteps?: number;
}

export interface TableOptions {
  readonly settings?: Partial<Settings>;
  /** By seat. A person plays any that is left out. */
  readonly players?: readonly SeatPlayer[];
}

export function startMatch(
  scenario: Scenario,
  host: Host,
  { settings, players = [] }: TableOptions = {},
): Match {
  let match = openMatch(scenario);
  if (settings) match = enter(match, host, 'host', { type: 'settings', settings });
  seatsOf(match.frame.state).forEach((_, seat) => {
    const player = players[seat] ?? 'person';
    if (player !== 'person') match = enter(match, host, 'host', { type: 'player', seat, player });
  });
  return advance(match, host);
}

/** Rolls what is due, and moves for computers and orders, until a person is needed. The same match if nothing was due. */
export function advance(start: Match, host: Host): Match {
  let match = start;
  for (let steps = 0; steps < (host.maxSteps ?? Number.POSITIVE_INFINITY); steps++) {
    const next = automaticStep(match, host);
    if (!next) break;
    match = next;
  }
  return match;
}

function automaticStep(match: Match, host: Host): Match | null {
  const { step, frame, settings } = match;
  if (step.kind === 'over' || (step.kind === 'roll' && settings.dice === 'typed')) return null;
  const asks = openAsks(match);
  // The computer goes last, so that it plays to any stat or bonus set during the round.
  if (asks.some(({ seat }) => needsPerson(match, seat))) return null;
  if (roundOf(frame.state) - frame.roundsAtLastAction > (host.maxRounds ?? DEFAULT_MAX_ROUNDS)) {
    return enter(match, host, 'host', { type: 'cut-off' });
  }
  if (step.kind === 'roll')
    return enter(match, host, 'host', { type: 'roll', faces: rollDice(step.dice, host.random) });
  for (const ask of asks) {
    const choice = automaticChoice(match, host, ask);
    if (choice) return answer(match, host, 'host', ask, choice);
  }
  return null;
}

function automaticChoice(match: Match, host: Host, { prompt, seat, menu }: Ask): Choice | undefined {
  const { state } = match.frame;
  const settled = settledChoice(match, seat);
  if (settled) return settled;
  const player = playerOf(match, seat);
  if (player === 'person') return undefined;
  const againstPerson = seatsOf(state).some(
    ({ side }, other) => side !== menu.side && playerOf(match, other) === 'person',
  );
  return host.computer?.({ prompt, player, side: menu.side, state, againstPerson });
}

/**
 * Plays a choice at once or, if both sides choose together, seals it and reveals both when the other is in.
 * `joined` means that a change of stat was sent with it, and is to be undone with it. `also` is as a move gives it.
 */
export function answer(
  match: Match,
  host: Host,
  by: Author,
  { menu, seat }: Ask,
  choice: Choice,
  { joined = false, also }: { joined?: boolean; also?: readonly number[] } = {},
): Match {
  if (match.step.kind === 'choose' && match.step.menus.length === 1) {
    // Orders and a missed deadline play for a person, so they keep to that person's wish to subdue.
    const subdues = by === 'host' && isSubduing(match, seat);
    const pick = (subdues && systemOf(match.scenario).turns?.subduing(choice)) || choice;
    return enter(match, host, by, { type: 'picks', picks: [pick], ...(also && { also }) });
  }
  const sealed = enter(match, host, by, { type: 'seal', side: menu.side, choice, ...joinedIf(joined) });
  const [first, second] = sealed.sealed;
  if (!first || !second) return sealed;
  const author = by === 'host' ? ([first.by, second.by].find((each) => each !== 'host') ?? by) : by;
  const picks = [first.choice, second.choice];
  return enter(sealed, host, author, {
    type: 'picks',
    picks,
    ...joinedIf(cameWithStat(sealed, latestSeal(sealed))),
  });
}

/** Signs an input, adds it to the match, and then adds a checkpoint if it ended a round. */
export function enter(match: Match, host: Host, by: Author, body: UnsignedInput): Match {
  // With a spread, V8 would give every input a hidden class of its own, which adds up in a long game.
  const next = applyInput(match, Object.assign({}, body, { by }, host.now && { at: host.now() }));
  if (body.type === 'undo') return next;
  const { state } = next.frame;
  const ended = resultOf(next) !== null && resultOf(match) === null;
  if (!ended && (resultOf(next) !== null || roundOf(state) === roundOf(match.frame.state))) return next;
  const round = roundOf(state) - (ended ? 0 : 1);
  return applyInput(next, { type: 'checkpoint', round, tally: systemOf(state).tally(state), by: 'host' });
}
