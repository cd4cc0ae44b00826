import { TiltyardError } from '../core/errors.js';
import { bySide, type Side, withSide } from '../core/step.js';
import { append, lengthOf } from './chain.js';
import { amendGame, requireOffered, roundOf, stepGame, systemOf } from './game.js';
import type { Input, InputOf } from './inputs.js';
import { type Match, type Move, openAsks, promptId, type TableEvent, type VoidingCause } from './match.js';
import { requireSeat, seatDue, seatsOf } from './seats.js';
import { asksTheSame, BOTH, note, play, reprompt, withFrame } from './transitions.js';
import { undo } from './undo.js';
import { requireWithinMemory, weightOf } from './weight.js';

/** The one way in which a match changes, in play and in replay. It checks the rules, but not permission. */
export function applyInput(before: Match, input: Input): Match {
  return take({ ...before, inputs: append(before.inputs, input) }, input);
}

/** Applies an input without adding it to the record, as a redo does. */
function take(before: Match, input: Input): Match {
  const match = effectOf(before, input);
  const weight = match.weight + weightOf(before, match, input);
  requireWithinMemory(weight);
  return { ...match, weight };
}

function effectOf(match: Match, input: Input): Match {
  const { frame, step } = match;
  const { state } = frame;
  switch (input.type) {
    case 'seal':
      return seal(match, input);
    case 'withdraw':
      if (!match.sealed[input.side])
        throw new TiltyardError('illegal-choice', 'There is no sealed choice to take back.');
      return withdraw(match, input);
    case 'reprompt':
      return withdraw(match, input);
    case 'picks':
      return pick(match, input);
    case 'roll': {
      if (step.kind !== 'roll') throw new TiltyardError('illegal-roll', 'No roll is due.');
      const noted: TableEvent[] = input.typed ? [{ type: 'typed-dice' }] : [];
      return reprompt(play(match, input, step.resolve(input.faces), noted), BOTH);
    }
    case 'change':
      return amend(match, input);
    case 'cut-off': {
      const { state: ended } = amendGame(state, { type: 'end', result: 'stalemate' });
      const stopped = play(match, input, { state: ended, events: [] }, [
        { type: 'cut-off', rounds: roundOf(state) - 1 },
      ]);
      return reprompt({ ...stopped, frame: { ...stopped.frame, cutOff: true } }, BOTH);
    }
    case 'say':
      if (input.seat !== null) requireSeat(state, input.seat);
      return note(match, input, { type: 'say', seat: input.seat, text: input.text });
    case 'notice':
      return notify(match, input);
    case 'player':
      return handOver(match, input);
    case 'orders':
      return order(match, input);
    case 'subdue': {
      requireTurns(match, input.seat, 'blows to subdue');
      const others = match.subduing.filter((seat) => seat !== input.seat);
      return { ...match, subduing: input.on ? [...others, input.seat] : others };
    }
    case 'settings': {
      const settings = { ...match.settings, ...input.settings };
      // Otherwise a pick sealed in secret would be laid open.
      const set = settings.declare === match.settings.declare ? match : reprompt(match, BOTH);
      if (input.by === 'host') return { ...set, settings };
      return note({ ...set, settings }, input, { type: 'settings', settings: input.settings });
    }
    case 'undo':
      return undo(match, input);
    case 'redo':
      return redo(match, input);
    case 'checkpoint': {
      const tally = systemOf(state).tally(state);
      const agrees =
        input.round === roundOf(state) - (step.kind === 'over' ? 0 : 1) &&
        tally.length === input.tally.length &&
        tally.every((value, index) => value === input.tally[index]);
      if (agrees || match.divergedAt !== null) return match;
      return note({ ...match, divergedAt: input.round }, input, { type: 'diverged', round: input.round });
    }
  }
}

function accept({ accepted, inputs }: Match, move: Move): Match['accepted'] {
  return append(accepted, { after: inputs?.earlier ?? null, ...move });
}

function seal(match: Match, input: InputOf<'seal'>): Match {
  const { side, choice, by, joined } = input;
  const { step, frame } = match;
  if (step.kind !== 'choose' || step.menus.length < 2 || match.sealed[side]) {
    throw new TiltyardError('illegal-choice', 'No secret choice is due from that side.');
  }
  requireOffered(frame.state, step.menus[side], choice);
  const move: Move = { prompt: promptId(match, side), choice, by };
  return {
    ...answered(match, side),
    sealed: withSide(match.sealed, side, {
      ...move,
      input,
      index: lengthOf(match.inputs),
      declare: match.settings.declare,
    }),
    accepted: accept(match, move),
    // A person's new choice ends any redo, which would overrule it.
    undone: by === 'host' || joined ? match.undone : null,
  };
}

function withdraw(match: Match, { side }: InputOf<'withdraw' | 'reprompt'>): Match {
  // With open declarations both are asked again, since the second side was answering what the first had declared.
  const sides = bySide((each) => each === side || match.settings.declare === 'open');
  const voided = match.voided.filter((pick) => !sides[pick.side]);
  return reprompt({ ...answered(match, side), voided, undone: null }, sides);
}

function handOver(match: Match, input: InputOf<'player'>): Match {
  const { seat, player } = input;
  const { frame } = match;
  requireSeat(frame.state, seat);
  const players = { ...frame.players, [seat]: player };
  const automatic = Object.keys(players)
    .map(Number)
    .filter((each) => players[each] !== 'person');
  const state = systemOf(frame.state).turns?.withAutomatic(frame.state, automatic) ?? frame.state;
  const seated = { ...withFrame(match, input, { players, state }), step: stepGame(state) };
  return input.by === 'host' ? seated : note(seated, input, { type: 'player', seat, player });
}

function amend(match: Match, input: InputOf<'change'>): Match {
  const played = play(match, input, amendGame(match.frame.state, input.change));
  const seat = seatsOf(match.frame.state).length;
  const { state, arrivals, since } = played.frame;
  const frame =
    seatsOf(state).length > seat
      ? { ...played.frame, arrivals: { ...arrivals, [seat]: since } }
      : played.frame;
  const differs = bySide((side) => !asksTheSame(match, played, side));
  const voided = match.sealed.flatMap((pick, side) =>
    pick && differs[side] ? [{ ...pick, side: side as Side, frame }] : [],
  );
  return reprompt({ ...played, frame, voided: [...match.voided, ...voided] }, differs);
}

function pick(match: Match, input: InputOf<'picks'>): Match {
  const { step } = match;
  if (step.kind !== 'choose') throw new TiltyardError('illegal-choice', 'No choice is due.');
  const { state, also } = match.frame;
  const moved = play(match, input, step.resolve(input.picks));
  const goesOn = also && systemOf(state).turns?.continuesTurn(state, input.picks[0]);
  const frame = { ...moved.frame, also: input.also ?? (goesOn ? also : null) };
  const played: Match = { ...moved, frame, askedAgain: {}, voided: [] };
  if (step.menus.length > 1 || input.by === 'host') return reprompt(played, BOTH);
  const move: Move = { prompt: promptId(match, step.menus[0].side), choice: input.picks[0], by: input.by };
  return reprompt({ ...played, accepted: accept(match, move) }, BOTH);
}

function notify(match: Match, input: InputOf<'notice'>): Match {
  const { notice, seats } = input;
  for (const seat of seats ?? []) requireSeat(match.frame.state, seat);
  const noted = note(match, input, { type: 'notice', notice, ...(seats && { seats }) });
  if (notice === 'deadline') return { ...noted, standingIn: true };
  if (input.faces) return { ...noted, frame: { ...noted.frame, spareFaces: input.faces } };
  if (notice !== 'choose-again') return noted;
  const after = match.inputs?.earlier?.last.type;
  const cause: VoidingCause = after === 'undo' || after === 'redo' ? after : 'change';
  return {
    ...noted,
    askedAgain: { ...match.askedAgain, ...Object.fromEntries(seats?.map((seat) => [seat, cause]) ?? []) },
  };
}

/** Stops telling this side's seat that it must choose again. */
function answered(match: Match, side: Side): Match {
  return { ...match, askedAgain: { ...match.askedAgain, [seatDue(match.frame.state, side)]: null } };
}

function requireTurns({ frame: { state } }: Match, seat: number, what: string): void {
  requireSeat(state, seat);
  if (!systemOf(state).turns) throw new TiltyardError('illegal-change', `A ${state.system} has no ${what}.`);
}

function order(match: Match, input: InputOf<'orders'>): Match {
  const { seat, orders, standing } = input;
  const { frame } = match;
  requireTurns(match, seat, 'orders');
  const given = { [seat]: { orders, index: lengthOf(match.inputs) } };
  if (!standing) {
    const ordered = withFrame(match, input, { orders: { ...frame.orders, ...given } });
    return note(ordered, input, { type: 'orders', seat, orders });
  }
  const playsNow = orders !== null && openAsks(match).some((ask) => ask.seat === seat);
  const ordered: Match = {
    ...match,
    standingOrders: { ...match.standingOrders, ...given },
    ordersHeld: match.ordersHeld && !playsNow,
    standingIn: match.standingIn || playsNow,
  };
  return note(ordered, input, { type: 'orders', seat, orders, standing });
}

/** Applies the undone inputs again. Their old entries in the log stay struck out, and new ones are added. */
function redo(match: Match, input: InputOf<'redo'>): Match {
  if (!match.undone) throw new TiltyardError('illegal-change', 'There is nothing to redo.');
  const { last, earlier } = match.undone;
  const noted = note({ ...match, standingIn: last.inputs.length > 0 }, input, {
    type: 'redo',
    what: last.what,
  });
  return {
    ...last.inputs.reduce((each, step) => take(each, { ...step, at: input.at }), noted),
    undone: earlier,
  };
}
