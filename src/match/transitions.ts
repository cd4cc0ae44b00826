import { bySide, type Menu, type Pair, type Side, sameChoice } from '../core/step.js';
import { append, lengthOf } from './chain.js';
import { type Choice, type GameOutcome, roundOf, stepGame, systemOf } from './game.js';
import type { Input } from './inputs.js';
import { entriesOf, type Frame, type Match, type SourcedEvent, type TableEvent } from './match.js';

// The small changes to a match that each input is made of.

export const BOTH: Pair<boolean> = [true, true];
const NO_FACES: readonly number[] = [];

/** Gives these sides a new prompt, and voids what they had sealed. */
export function reprompt(match: Match, sides: Pair<boolean>): Match {
  return {
    ...match,
    serials: bySide((side) => match.serials[side] + Number(sides[side])),
    sealed: bySide((side) => (sides[side] ? null : match.sealed[side])),
  };
}

/** Adds the frame that an undo of this input would remove. */
export function withFrame(match: Match, input: Input, changes: Partial<Frame>): Match {
  const previous = match.frame;
  const manual = input.by !== 'host';
  const playsOn = input.type === 'picks' || input.type === 'roll';
  const frame: Frame = {
    ...previous,
    ...changes,
    input,
    index: lengthOf(match.inputs),
    startsAction: !input.joined && (manual || match.standingIn),
    roundsAtLastAction: manual ? roundOf(previous.state) - 1 : previous.roundsAtLastAction,
    since: lengthOf(match.log) + 1,
    askedBefore: match.askedAgain,
    spareFaces: NO_FACES,
    undoneFaces: playsOn ? NO_FACES : previous.undoneFaces,
    previous,
  };
  return { ...match, frame, ordersHeld: match.ordersHeld && !playsOn, standingIn: false, undone: null };
}

/** Takes in what the rules gave for an input: the new state, and its events, after any of the table's own. */
export function play(
  match: Match,
  input: Input,
  { state, events }: GameOutcome,
  noted: readonly TableEvent[] = [],
): Match {
  const heading = events.findLast(({ type }) => type === 'round') ?? match.frame.heading;
  let played: Match = { ...withFrame(match, input, { state, heading }), step: stepGame(state) };
  let round = roundOf(match.frame.state);
  for (const event of noted) played = log(played, input, { from: 'table', event }, round);
  for (const entry of entriesOf({ state, events })) {
    if (entry.event.type === 'round') round = entry.event.round;
    played = log(played, input, entry, round);
  }
  return played;
}

export function note(match: Match, input: Input, event: TableEvent): Match {
  return log(match, input, { from: 'table', event });
}

export function log(
  match: Match,
  { at }: Input,
  sourced: SourcedEvent,
  round: number = roundOf(match.frame.state),
): Match {
  // With a spread first and new keys after it, V8 gives every entry a hidden class of its own.
  return { ...match, log: append(match.log, { round, state: match.frame.state, at, ...sourced }) };
}

type Question = Pick<Match, 'frame' | 'step'>;

/** Whether an amendment, or its undoing, left this side facing the very question that it faced before. */
export function asksTheSame(before: Question, after: Question, side: Side): boolean {
  if (before.step.kind === 'roll' && after.step.kind === 'roll') {
    const aim = ({ frame: { state } }: Question): string | null => systemOf(state).rollers(state).target;
    const [was, now] = [before.step.dice, after.step.dice];
    return was.count === now.count && was.sides === now.sides && aim(before) === aim(after);
  }
  const menuOf = ({ step }: Question): Menu<Choice> | undefined =>
    step.kind === 'choose' ? step.menus.find((menu) => menu.side === side) : undefined;
  const whose = ({ frame: { state } }: Question): number => systemOf(state).chooser(state, side);
  const [old, fresh] = [menuOf(before)?.entries, menuOf(after)?.entries];
  return (
    old !== undefined &&
    old.length === fresh?.length &&
    whose(before) === whose(after) &&
    old.every(({ choice }, index) => sameChoice(choice, fresh[index].choice))
  );
}
