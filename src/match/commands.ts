import { rollDice } from '../core/dice.js';
import { TiltyardError } from '../core/errors.js';
import { SIDES, type Side, sameChoice } from '../core/step.js';
import { counted } from '../core/words.js';
import { inputOf } from '../scenario/systems.js';
import { lengthOf, newestFirst } from './chain.js';
import { type Command, readCommand, type WantedChange } from './command-schema.js';
import { enterRolls } from './dice.js';
import { type Choice, type GameChange, requireOffered, roundOf, systemOf } from './game.js';
import { advance, answer, enter, type Host } from './host.js';
import { type Author, joinedIf } from './inputs.js';
import {
  type Accepted,
  type Ask,
  dicePromptId,
  type Match,
  needsPerson,
  openAsks,
  ordersOf,
  playerOf,
  resultOf,
  seatOfPrompt,
} from './match.js';
import { forbid, requireGm, requireMayChange, requireOwnSeat } from './permissions.js';
import { type Role, requireSeat, seatDue, seatsOf } from './seats.js';
import { nextRedo, nextUndo } from './undo.js';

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
  const next = carryOut(match, role, readCommand(command), host);
  return next === match ? match : advance(next, host);
}

function carryOut(match: Match, by: Actor, command: Command, host: Host): Match {
  switch (command.type) {
    case 'move':
      return move(match, by, command, host);
    case 'withdraw': {
      requireOwnSeat(by, seatOfPrompt(command.prompt) ?? stale());
      const side = match.sealed.findIndex((sealed) => sealed?.prompt === command.prompt);
      return side < 0 ? stale() : enter(match, host, by, { type: 'withdraw', side: side as Side });
    }
    case 'roll':
    case 'rolls': {
      requireGm(by, 'roll or enter dice');
      if (match.step.kind !== 'roll' || command.prompt !== dicePromptId(match)) stale();
      if (command.type === 'rolls') return enterRolls(match, host, command.faces);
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
    case 'changes': {
      requireRound(match, command.round);
      const changes = command.type === 'change' ? [command.change] : command.changes;
      const changed = changes.reduce(
        (each, wanted, index) => change(each, by, wanted, host, index > 0),
        match,
      );
      return tellWhatIsVoid(match, changed, host);
    }
    case 'player': {
      requireGm(by, 'hand a seat over');
      const { seat } = command;
      const seated = enter(match, host, by, command);
      // The orders were the last player's.
      if (!ordersOf(match, seat) || playerOf(match, seat) === command.player) return seated;
      return enter(seated, host, by, { type: 'orders', seat, orders: null, joined: true });
    }
    case 'orders': {
      requireOwnSeat(by, command.seat);
      // Orders for the present round alone are a move like any other.
      const standing = by !== 'gm' && command.orders?.lastRound !== roundOf(match.frame.state);
      return enter(match, host, by, standing ? { ...command, standing } : command);
    }
    case 'subdue':
      requireOwnSeat(by, command.seat);
      return enter(match, host, by, command);
    case 'settings': {
      requireGm(by, 'change the settings');
      const set = enter(match, host, by, command);
      return askAgain(set, host, unsealed(match, set));
    }
    case 'undo':
    case 'redo':
      requireGm(by, command.type);
      if (command.revision !== undefined && command.revision !== lengthOf(match.inputs)) stale();
      return command.type === 'undo' ? undo(match, host) : redo(match, host);
  }
}

function requireRound({ frame }: Match, round: number | undefined): void {
  const now = roundOf(frame.state);
  if (round !== undefined && round !== now)
    throw new TiltyardError('stale-prompt', `That was meant for round ${round}, and it is now round ${now}.`);
}

/** Tells of any sealed pick, or attack still waiting for its dice, that changes have made void. */
function tellWhatIsVoid(before: Match, after: Match, host: Host): Match {
  const seat = aimingSeat(before);
  if (seat === null || aimingSeat(after) !== null || resultOf(after))
    return askAgain(after, host, unsealed(before, after));
  const told = enter(after, host, 'host', { type: 'notice', notice: 'called-off', seats: [seat] });
  const sides = openAsks(told).flatMap((ask) => (ask.seat === seat ? ask.menu.side : []));
  return askAgain(told, host, sides);
}

/** The seat whose attack is aimed, and waiting for its dice. */
function aimingSeat({ step, frame: { state } }: Match): number | null {
  const isAimed = step.kind === 'roll' && systemOf(state).rollers(state).target !== null;
  // Where fighters take turns, the seat that is due is the same whichever side is asked about.
  return isAimed ? seatDue(state, 0) : null;
}

/** The sides that have a sealed pick in `before`, and none in `after`. */
function unsealed(before: Match, after: Match): Side[] {
  return SIDES.filter((side) => before.sealed[side] && !after.sealed[side]);
}

/** Tells the people who choose for these sides that they must do so again. */
function askAgain(match: Match, host: Host, sides: readonly Side[]): Match {
  const menus = match.step.kind === 'choose' ? match.step.menus : [];
  const seats = menus
    .filter(({ side }) => sides.includes(side))
    .map(({ side }) => seatDue(match.frame.state, side))
    .filter((seat) => needsPerson(match, seat));
  return seats.length > 0
    ? enter(match, host, 'host', { type: 'notice', notice: 'choose-again', seats })
    : match;
}

function undo(match: Match, host: Host): Match {
  const next = nextUndo(match);
  if (!next) throw new TiltyardError('illegal-change', 'There is nothing to undo.');
  return askAgain(enter(match, host, 'gm', next.input), host, next.chooseAgain);
}

function redo(match: Match, host: Host): Match {
  const next = nextRedo(match);
  if (!next) throw new TiltyardError('illegal-change', 'There is nothing to redo.');
  const redone = enter(match, host, 'gm', { type: 'redo' });
  if (!next.seal?.pick) {
    const onlyChanges = next.inputs.every(({ type }) => type === 'change');
    return onlyChanges
      ? tellWhatIsVoid(match, redone, host)
      : askAgain(redone, host, unsealed(match, redone));
  }
  const { side, pick } = next.seal;
  return enter(redone, host, pick.by, { type: 'seal', side, choice: pick.choice, joined: true });
}

function change(match: Match, by: Actor, wanted: WantedChange, host: Host, joined: boolean = false): Match {
  const make = (made: GameChange): Match =>
    enter(match, host, by, { type: 'change', change: made, ...joinedIf(joined) });
  if (wanted.type !== 'reinforce') {
    requireMayChange(match, by, wanted);
    return make(wanted);
  }
  requireGm(by, 'bring in reinforcements');
  const { scenario } = match.frame.state;
  const troop = inputOf(scenario).readTroop?.(wanted.troop, scenario.rules, wanted.gear !== undefined);
  if (!troop) throw new TiltyardError('illegal-change', `A ${scenario.system} has no reinforcements.`);
  const larger = make({ ...wanted, troop });
  // The computer takes on the newcomers of a side that it plays alone.
  const seats = seatsOf(match.frame.state);
  const players = seats.flatMap(({ side }, seat) => (side === wanted.side ? [playerOf(match, seat)] : []));
  if (players.includes('person')) return larger;
  return enter(larger, host, 'host', { type: 'player', seat: seats.length, player: players[0] });
}

/** Whether a move is one already taken, sent again: the same choice, with no new narration or stat. */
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

/** Refuses the further fighters of a move, unless its ability could take them all. */
function requireTakeable(
  { frame: { state } }: Match,
  ask: Ask,
  choice: Choice,
  also: readonly number[],
): void {
  const refuse = (message: string): never => {
    throw new TiltyardError('illegal-choice', message);
  };
  const prompt = systemOf(state).prompt(state, 'gm', ask);
  if (!('ability' in choice) || prompt.kind !== 'turn') refuse('Only an ability takes several fighters.');
  else {
    const named = [...(prompt.naming?.named ?? []), choice.target, ...also];
    const most = prompt.abilities.find(({ name }) => name === choice.ability)?.most ?? 1;
    if (new Set(named).size < named.length) refuse('An ability takes each fighter only once.');
    if (named.length > most) refuse(`That ability takes at most ${counted(most, 'fighter')}.`);
    for (const target of also) requireOffered(state, ask.menu, { ...choice, target });
  }
}

function move(match: Match, by: Actor, command: CommandOf<'move'>, host: Host): Match {
  const { prompt, choice, also, narration, statName, stat } = command;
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
  if (also) requireTakeable(match, ask, choice, also);

  let told = match;
  if (narration) told = enter(told, host, by, { type: 'say', seat, text: narration });
  const hasStat = statName !== undefined || stat !== undefined;
  if (hasStat) told = change(told, by, { type: 'stat', side: ask.menu.side, statName, stat }, host);
  return answer(told, host, by, ask, choice, { joined: hasStat, also });
}
