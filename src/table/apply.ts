import { TiltyardError } from '../core/errors.js';
import { bySide, type Menu, type Pair, type Side, sameChoice, withSide } from '../core/step.js';
import { actorOf } from '../skirmish/turns.js';
import { append, lengthOf } from './chain.js';
import {
  amendGame,
  type Choice,
  type GameOutcome,
  requireOffered,
  roundOf,
  stepGame,
  tallyOf,
} from './game.js';
import type { Input } from './inputs.js';
import { type Frame, type Happening, type Match, type Move, promptId, type TableEvent } from './match.js';
import { requireSeat, seatDue } from './seats.js';

type InputOf<T extends Input['type']> = Extract<Input, { type: T }>;

const BOTH: Pair<boolean> = [true, true];

/** The one way in which a match changes, in play and in replay. It checks the rules, but not permission. */
export function applyInput(before: Match, input: Input): Match {
  const match: Match = {
    ...before,
    inputs: append(before.inputs, input),
    weight: before.weight + weightOf(before, input),
  };
  const { frame, step } = match;
  const { state } = frame;
  switch (input.type) {
    case 'seal':
      return seal(match, input);
    case 'withdraw':
      if (!match.sealed[input.side])
        throw new TiltyardError('illegal-choice', 'There is no sealed choice to take back.');
      // In the open, the second side was answering what the first had declared.
      return reprompt(
        match,
        match.settings.declare === 'open' ? BOTH : bySide((side) => side === input.side),
      );
    case 'picks':
      return pick(match, input);
    case 'roll': {
      if (step.kind !== 'roll') throw new TiltyardError('illegal-roll', 'No roll is due.');
      const noted: TableEvent[] = input.typed ? [{ type: 'typed-dice' }] : [];
      return reprompt(play(match, input, step.resolve(input.faces), noted), BOTH);
    }
    case 'change': {
      const changed = play(match, input, amendGame(state, input.change));
      return reprompt(
        changed,
        bySide((side) => !asksTheSame(match, changed, side)),
      );
    }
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
      return note(match, input, { type: 'notice', notice: input.notice });
    case 'player': {
      const { seat, player } = input;
      requireSeat(state, seat);
      const seated = withFrame(match, input, { players: { ...frame.players, [seat]: player } });
      return input.by === 'host' ? seated : note(seated, input, { type: 'player', seat, player });
    }
    case 'orders': {
      const { seat, orders } = input;
      requireSeat(state, seat);
      if (state.system !== 'skirmish')
        throw new TiltyardError('illegal-change', 'Only a skirmish has orders.');
      const ordered = withFrame(match, input, { orders: { ...frame.orders, [seat]: orders } });
      return note(ordered, input, { type: 'orders', seat, orders });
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
    case 'checkpoint': {
      const tally = tallyOf(state);
      const agrees =
        input.round === roundOf(state) - (step.kind === 'over' ? 0 : 1) &&
        tally.length === input.tally.length &&
        tally.every((value, index) => value === input.tally[index]);
      if (agrees || match.divergedAt !== null) return match;
      return note({ ...match, divergedAt: input.round }, input, { type: 'diverged', round: input.round });
    }
  }
}

/** Every past state is kept, for undo and the log. A change may rebuild every fighter, and a blow copies their injuries. */
function weightOf({ frame: { state } }: Match, input: Input): number {
  if (input.type === 'say') return 500 + 2 * input.text.length;
  return 500 + tallyOf(state).length * (input.type === 'change' ? 80 : 8);
}

function accept({ accepted, inputs }: Match, move: Move): Match['accepted'] {
  return append(accepted, { ...move, after: inputs?.earlier ?? null });
}

function seal(match: Match, { side, choice, by }: InputOf<'seal'>): Match {
  const { step, frame } = match;
  if (step.kind !== 'choose' || step.menus.length < 2 || match.sealed[side]) {
    throw new TiltyardError('illegal-choice', 'No secret choice is due from that side.');
  }
  requireOffered(frame.state, step.menus[side], choice);
  const move: Move = { prompt: promptId(match, side), choice, by };
  return { ...match, sealed: withSide(match.sealed, side, move), accepted: accept(match, move) };
}

function pick(match: Match, input: InputOf<'picks'>): Match {
  const { step } = match;
  if (step.kind !== 'choose') throw new TiltyardError('illegal-choice', 'No choice is due.');
  const played = play(match, input, step.resolve(input.picks));
  if (step.menus.length > 1 || input.by === 'host') return reprompt(played, BOTH);
  const move: Move = { prompt: promptId(match, step.menus[0].side), choice: input.picks[0], by: input.by };
  return reprompt({ ...played, accepted: accept(match, move) }, BOTH);
}

function undo(match: Match, input: InputOf<'undo'>): Match {
  let { frame } = match;
  let since = 0;
  for (let step = 0; step < input.steps; step++) {
    if (!frame.previous) throw new TiltyardError('illegal-change', 'There is nothing to undo.');
    since = frame.since;
    frame = frame.previous;
  }
  return note(reprompt({ ...match, frame, step: stepGame(frame.state) }, BOTH), input, {
    type: 'undo',
    since,
  });
}

/** Gives these sides a new prompt, and voids what they had sealed. */
function reprompt(match: Match, sides: Pair<boolean>): Match {
  return {
    ...match,
    serials: bySide((side) => match.serials[side] + Number(sides[side])),
    sealed: bySide((side) => (sides[side] ? null : match.sealed[side])),
  };
}

function withFrame(match: Match, { by }: Input, changes: Partial<Frame>): Match {
  const previous = match.frame;
  const manual = by !== 'host';
  const attended = manual ? roundOf(previous.state) - 1 : previous.attended;
  return {
    ...match,
    frame: { ...previous, ...changes, manual, attended, since: lengthOf(match.log) + 1, previous },
  };
}

function play(
  match: Match,
  input: Input,
  { state, events }: GameOutcome,
  noted: readonly TableEvent[] = [],
): Match {
  let played: Match = { ...withFrame(match, input, { state }), step: stepGame(state) };
  let round = roundOf(match.frame.state);
  for (const event of noted) played = log(played, input, { from: 'table', event }, round);
  for (const event of events) {
    if (event.type === 'round') round = event.round;
    played = log(played, input, { from: 'rules', event }, round);
  }
  return played;
}

function note(match: Match, input: Input, event: TableEvent): Match {
  return log(match, input, { from: 'table', event }, roundOf(match.frame.state));
}

function log(match: Match, { at }: Input, happening: Happening, round: number): Match {
  return { ...match, log: append(match.log, { ...happening, round, state: match.frame.state, at }) };
}

/** Whether an amendment left this side facing the very question that it faced before. */
function asksTheSame(before: Match, after: Match, side: Side): boolean {
  if (before.step.kind === 'roll' && after.step.kind === 'roll') {
    return before.step.dice.count === after.step.dice.count;
  }
  const menuOf = ({ step }: Match): Menu<Choice> | undefined =>
    step.kind === 'choose' ? step.menus.find((menu) => menu.side === side) : undefined;
  const whose = ({ frame: { state } }: Match): number =>
    state.system === 'skirmish' ? actorOf(state.position).id : seatDue(state, side);
  const [old, fresh] = [menuOf(before)?.entries, menuOf(after)?.entries];
  return (
    old !== undefined &&
    old.length === fresh?.length &&
    whose(before) === whose(after) &&
    old.every(({ choice }, index) => sameChoice(choice, fresh[index].choice))
  );
}
