import { rollDice } from '../core/dice.js';
import { TiltyardError } from '../core/errors.js';
import { type Side, sameChoice } from '../core/step.js';
import { resolveTroop } from '../scenario/skirmish-input.js';
import { lengthOf, newestFirst } from './chain.js';
import { type Command, readCommand } from './command-schema.js';
import { requireOffered } from './game.js';
import { advance, answer, enter, type Host } from './host.js';
import type { Author } from './inputs.js';
import {
  type Accepted,
  dicePromptId,
  type Match,
  openAsks,
  playerOf,
  seatOfPrompt,
  undoSteps,
} from './match.js';
import { forbid, requireGm, requireMayChange, requireOwnSeat } from './permissions.js';
import { type Role, requireSeat, seatsOf } from './seats.js';

type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;
type Actor = Exclude<Author, 'host'>;

function stale(): never {
  throw new TiltyardError('stale-prompt', 'That question no longer stands. The table has moved on.');
}

/**
 * Does what a person asks, if their role allows it, and then whatever follows by itself.
 * It throws a TiltyardError, or gives a new match; the one passed in never changes.
 */
export function runCommand(match: Match, role: Role, command: Command, host: Host): Match {
  if (role === 'spectator') forbid('A spectator can only watch.');
  if (role !== 'gm') requireSeat(match.frame.state, role);
  const next = obey(match, role, readCommand(command), host);
  return next === match ? match : advance(next, host);
}

function obey(match: Match, by: Actor, command: Command, host: Host): Match {
  switch (command.type) {
    case 'move':
      return move(match, by, command, host);
    case 'withdraw': {
      requireOwnSeat(by, seatOfPrompt(command.prompt) ?? stale());
      const side = match.sealed.findIndex((sealed) => sealed?.prompt === command.prompt);
      return side < 0 ? stale() : enter(match, host, by, { type: 'withdraw', side: side as Side });
    }
    case 'roll': {
      requireGm(by, 'roll or enter dice');
      if (match.step.kind !== 'roll' || command.prompt !== dicePromptId(match)) stale();
      const { faces } = command;
      const roll = faces ? { faces, typed: true } : { faces: rollDice(match.step.dice, host.random) };
      return enter(match, host, by, { type: 'roll', ...roll });
    }
    case 'say': {
      const seat = command.seat ?? (by === 'gm' ? null : by);
      if (seat !== null) requireOwnSeat(by, seat);
      return enter(match, host, by, { type: 'say', seat, text: command.text });
    }
    case 'change':
      return change(match, by, command.change, host);
    case 'player':
      requireGm(by, 'hand a seat over');
      return enter(match, host, by, command);
    case 'orders':
      requireOwnSeat(by, command.seat);
      return enter(match, host, by, command);
    case 'settings':
      requireGm(by, 'change the settings');
      return enter(match, host, by, command);
    case 'undo': {
      requireGm(by, 'undo');
      if (command.revision !== undefined && command.revision !== lengthOf(match.inputs)) stale();
      const steps = undoSteps(match);
      if (steps === 0) throw new TiltyardError('illegal-change', 'There is nothing to undo.');
      return enter(match, host, by, { type: 'undo', steps });
    }
  }
}

function change(match: Match, by: Actor, wanted: CommandOf<'change'>['change'], host: Host): Match {
  if (wanted.type !== 'reinforce') {
    requireMayChange(match, by, wanted);
    return enter(match, host, by, { type: 'change', change: wanted });
  }
  requireGm(by, 'bring in reinforcements');
  const { scenario } = match;
  if (scenario.system !== 'skirmish')
    throw new TiltyardError('illegal-change', 'A wager has no reinforcements.');
  const troop = resolveTroop(wanted.troop, scenario.rules);
  const joined = enter(match, host, by, { type: 'change', change: { ...wanted, troop } });
  // The computer takes on the newcomers of a side that it plays alone.
  const seats = seatsOf(match.frame.state);
  const players = seats.flatMap(({ side }, seat) => (side === wanted.side ? [playerOf(match, seat)] : []));
  if (players.includes('person')) return joined;
  return enter(joined, host, 'host', { type: 'player', seat: seats.length, player: players[0] });
}

/** Whether a move holds nothing that the accepted one lacked, so that ignoring it drops nothing. */
function repeats({ choice, narration, statName, stat }: CommandOf<'move'>, taken: Accepted): boolean {
  const [last, earlier] = newestFirst(taken.after);
  const hasStat = statName !== undefined || stat !== undefined;
  const said = hasStat ? earlier : last;
  const voiced = last?.type === 'change' && last.change.type === 'stat' ? last.change : null;
  return (
    sameChoice(taken.choice, choice) &&
    (!narration || (said?.type === 'say' && said.text === narration)) &&
    (!hasStat || (voiced?.statName === statName && voiced?.stat === stat))
  );
}

function move(match: Match, by: Actor, command: CommandOf<'move'>, host: Host): Match {
  const { prompt, choice, narration, statName, stat } = command;
  const { state } = match.frame;
  const seat = seatOfPrompt(prompt) ?? stale();
  requireOwnSeat(by, seat);
  if (command.seat !== undefined && command.seat !== seat && command.seat !== seatsOf(state)[seat]?.name) {
    if (by === 'gm')
      throw new TiltyardError('stale-prompt', `That prompt was put to seat ${seat}, not the one named.`);
    forbid('That is for another seat to do.');
  }

  const ask = openAsks(match).find((open) => open.prompt === prompt);
  if (!ask) {
    // Only its author hears that a move was taken, or the GM could find a sealed pick by guessing.
    for (const taken of newestFirst(match.accepted)) {
      if (taken.prompt === prompt && taken.by === by && repeats(command, taken)) return match;
    }
    stale();
  }
  requireOffered(state, ask.menu, choice);

  let told = match;
  if (narration) told = enter(told, host, by, { type: 'say', seat, text: narration });
  if (statName !== undefined || stat !== undefined) {
    told = change(told, by, { type: 'stat', side: ask.menu.side, statName, stat }, host);
  }
  return answer(told, host, by, ask, choice);
}
