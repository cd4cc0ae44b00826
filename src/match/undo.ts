import { TiltyardError } from '../core/errors.js';
import { bySide, SIDES, type Side } from '../core/step.js';
import { append, lengthOf, newestFirst } from './chain.js';
import { stepGame, systemOf } from './game.js';
import type { Input, InputOf, UnsignedInput } from './inputs.js';
import { type Frame, type Match, playerOf, type Undone, type Voided } from './match.js';
import { seatDue, seatsOf } from './seats.js';
import { asksTheSame, log, note, reprompt } from './transitions.js';
import { describeUndone } from './undo-wording.js';

/** The side whose seal is the newest, leaving out the computer's. */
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

/** What the latest action was: a sealed pick, or so many frames, back to the last that `startsAction`. */
function lastDone(match: Match): { steps: number; seal?: Side } | null {
  let first: Frame | null = match.frame;
  let steps = 1;
  for (; first && !first.startsAction; first = first.previous) steps++;
  const seal = latestSeal(match);
  if (seal !== undefined && (match.sealed[seal]?.index ?? 0) > (first?.index ?? 0))
    return { steps: Number(cameWithStat(match, seal)), seal };
  return first && { steps };
}

/** The sealed picks that were standing before these frames, and that they made void. */
function voidedBy({ voided }: Match, taken: readonly Frame[]): Voided[] {
  return voided.filter(({ frame, index }) => taken.includes(frame) && index < taken[0].index);
}

export interface NextUndo {
  readonly input: UnsignedInput;
  readonly what: string;
  /** The sides that it leaves without a choice which a person had made, or which was made for one. */
  readonly chooseAgain: readonly Side[];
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
  const voided = voidedBy(match, taken);
  // Both sides are never left sealed, since only an answer reveals them.
  const regained = voided.filter(({ declare }) => declare === match.settings.declare && kept.length === 0);
  // Moves that merely followed a change, a hand-over or a roll were the computer's, or came from orders.
  const takesMove = taken.some(
    ({ input }, place) =>
      input?.type === 'picks' && (input.by !== 'host' || place === 0 || taken[0].input?.type === 'orders'),
  );
  const loses = (side: Side): boolean =>
    takesMove || match.sealed[side] !== null || voided.some((pick) => pick.side === side);
  const sealed = regained.map(({ side }) => side);
  return {
    input: { type: 'undo', ...done, kept, restored: sealed },
    what: describeUndone(restored, taken, done.seal),
    chooseAgain: SIDES.filter((side) => loses(side) && ![...kept, ...sealed].includes(side)),
  };
}

/** What a redo would bring back now. Null if there is nothing, or if it holds a pick that can't be sealed again. */
export function nextRedo({ undone, sealed, settings }: Match): Undone | null {
  const seal = undone?.last.seal;
  if (seal && (seal.pick?.declare !== settings.declare || sealed[seal.side])) return null;
  return undone?.last ?? null;
}

/** The real dice that were typed in for these frames, in order. */
function typedFaces(taken: readonly Frame[]): number[] {
  return taken.flatMap(({ input, spareFaces }) => [
    ...(input?.type === 'roll' && input.typed ? input.faces : []),
    ...spareFaces,
  ]);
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
  // An undo from format 1 has no `kept`. It must log one entry only, as it did, or stored ids of entries would shift.
  const logsMore = kept !== undefined;

  const roll =
    logsMore && taken.some(({ input }) => input?.type === 'roll') && systemOf(state).turns?.untoldRoll(state);
  const told = roll ? log(match, input, { from: 'rules', event: roll }) : match;
  const seats = seatsOf(restored.state).length;
  const asked = reprompt(
    told,
    bySide((side) => !kept?.includes(side)),
  );
  const regained = voidedBy(match, taken).filter(({ side }) => input.restored?.includes(side));
  const rewound: Match = {
    ...asked,
    sealed: bySide((side) => regained.find((pick) => pick.side === side) ?? asked.sealed[side]),
    voided: match.voided.filter(({ frame }) => !taken.includes(frame)),
    askedAgain: (input.restored && taken[0]?.askedBefore) ?? match.askedAgain,
    subduing: match.subduing.filter((seat) => seat < seats),
    frame: taken[0]?.input?.type === 'roll' ? { ...restored, undoneFaces: typedFaces(taken) } : restored,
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
  if (!logsMore || !restored.heading || !hasHeadingSince(match, since)) return noted;
  return log(noted, input, { from: 'rules', event: restored.heading });
}
