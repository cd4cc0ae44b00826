import { TiltyardError } from '../core/errors.js';
import { bySide, SIDES, type Side } from '../core/step.js';
import { append, lengthOf, newestFirst } from './chain.js';
import { stepGame, systemOf } from './game.js';
import type { Entry, Input, InputOf } from './inputs.js';
import { type Frame, type Match, playerOf, type Undone } from './match.js';
import { seatDue, seatsOf } from './seats.js';
import { asksTheSame, log, note, reprompt } from './transitions.js';
import { describeUndone } from './undo-wording.js';

/** The side that sealed last for a person, if any has. */
export function latestSeal(match: Match): Side | undefined {
  const { sealed, frame } = match;
  const sides = SIDES.filter(
    (side) =>
      sealed[side] &&
      (sealed[side].by !== 'host' || playerOf(match, seatDue(frame.state, side)) === 'person'),
  );
  return sides.sort((one, another) => (sealed[another]?.index ?? 0) - (sealed[one]?.index ?? 0))[0];
}

/** Whether the present frame is a change of stat that was sent with this side's sealed pick. */
export function cameWithStat({ sealed, frame }: Match, side: Side | undefined): boolean {
  const seal = side === undefined ? null : sealed[side];
  return seal?.input.joined === true && frame.index === seal.index - 1;
}

/** The latest frames, oldest first, and the one that they were built on. */
function lastFrames(latest: Frame, count: number): { taken: Frame[]; restored: Frame } {
  const taken: Frame[] = [];
  let restored = latest;
  for (; taken.length < count; restored = restored.previous) {
    if (!restored.previous) throw new TiltyardError('illegal-change', 'There is nothing to undo.');
    taken.push(restored);
  }
  return { taken: taken.reverse(), restored };
}

/** The last thing done: a sealed pick, or the frames since one last began something. */
function lastDone(match: Match): { steps: number; seal?: Side } | null {
  let first: Frame | null = match.frame;
  let steps = 1;
  for (; first && !first.begins; first = first.previous) steps++;
  const seal = latestSeal(match);
  if (seal !== undefined && (match.sealed[seal]?.index ?? 0) > (first?.index ?? 0))
    return { steps: Number(cameWithStat(match, seal)), seal };
  return first && { steps };
}

export interface NextUndo {
  readonly input: Entry;
  readonly what: string;
  /** Whether it takes back a choice that was already played. */
  readonly takesPicks: boolean;
}

/** What an undo would do now. Null if nobody has done anything. */
export function nextUndo(match: Match): NextUndo | null {
  const done = lastDone(match);
  if (!done) return null;
  const { taken, restored } = lastFrames(match.frame, done.steps);
  const takesPicks = taken.some(({ input }) => input?.type === 'picks');
  const isPlayed = takesPicks || taken.some(({ input }) => input?.type === 'roll');
  const kept = SIDES.filter(
    (side) =>
      match.sealed[side] &&
      side !== done.seal &&
      !isPlayed &&
      asksTheSame(match, { frame: restored, step: stepGame(restored.state) }, side),
  );
  return {
    input: { type: 'undo', ...done, kept },
    what: describeUndone(restored, taken, done.seal),
    takesPicks,
  };
}

/** What a redo would bring back now. */
export function nextRedo({ undone }: Match): Undone | null {
  return undone && undone.last.seal?.pick !== null ? undone.last : null;
}

/** Whether the log has a round's heading from the entry `since` on. */
function hasHeadingSince(match: Match, since: number): boolean {
  let id = lengthOf(match.log);
  for (const { event } of newestFirst(match.log)) {
    if (id-- < since) break;
    if (event.type === 'round') return true;
  }
  return false;
}

export function undo(match: Match, input: InputOf<'undo'>): Match {
  const { steps, seal, kept } = input;
  const { state } = match.frame;
  const { taken, restored } = lastFrames(match.frame, steps);
  const what = describeUndone(restored, taken, seal);
  const since = taken[0]?.since ?? lengthOf(match.log) + 1;
  // An undo from format 1 has no `kept`. It adds only its own entry, so that stored places in the log still hold.
  const tellsMore = kept !== undefined;

  const roll =
    tellsMore &&
    taken.some(({ input }) => input?.type === 'roll') &&
    systemOf(state).turns?.untoldRoll(state);
  const told = roll ? log(match, input, { from: 'rules', event: roll }) : match;
  const seats = seatsOf(restored.state).length;
  const rewound: Match = {
    ...reprompt(
      told,
      bySide((side) => !kept?.includes(side)),
    ),
    frame: restored,
    step: stepGame(restored.state),
    standingOrders: Object.fromEntries(
      Object.entries(match.standingOrders).filter(([seat]) => Number(seat) < seats),
    ),
    ordersHeld: true,
    standingIn: false,
    undone: append(match.undone, {
      what,
      inputs: taken.map((frame) => frame.input as Input),
      seal: seal === undefined ? null : { side: seal, pick: match.sealed[seal] },
    }),
  };
  const noted = note(rewound, input, { type: 'undo', since, what });
  // Otherwise the round would be played again under a heading that is struck out.
  if (!tellsMore || !restored.heading || !hasHeadingSince(match, since)) return noted;
  return log(noted, input, { from: 'rules', event: restored.heading });
}
