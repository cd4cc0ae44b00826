import { otherSide, type Result, type Side } from '../../core/step.js';
import { isStanding, type Wounds } from './attack.js';
import { effectOf, readsWounds, stepStartOf } from './conditions.js';
import {
  areSimultaneous,
  compareSlots,
  type Field,
  type Fighter,
  fieldOf,
  type Slot,
  waitingSlot,
} from './field.js';
import { afterLosses, afterTest, isUnsettled, type Morale, rout, STEADY } from './morale.js';
import type { SkirmishScenario } from './setup.js';
import { anyStanding, isStalemate, type Situation, victory } from './verdict.js';

/** A fight before an attack, before a test of morale, or at its end. */
export interface Position extends Situation {
  /** This round's turns, of which `at` is the present one. Waiting adds a later one. */
  readonly agenda: readonly Slot[];
  readonly at: number;
  /** The attacks already made in the present turn. */
  readonly made: number;
  /** Those who went down or left during this step. The ones put out still take their turn in it. */
  readonly fallen: readonly number[];
  readonly morale: Morale;
  /** The GM has chosen to go on through a stalemate. */
  readonly playingOn: boolean;
  readonly result: Result | null;
}

const NOBODY: readonly number[] = [];

export function openingPosition(scenario: SkirmishScenario): Position {
  const field = fieldOf(scenario);
  const troops = [...scenario.sides[0].fighters, ...scenario.sides[1].fighters];
  return openingOn(
    field,
    field.fighters.map(({ troop }) => troops[troop].injuries),
  );
}

/** The start of a fight in which the fighters begin with these injuries. */
export function openingOn(field: Field, injuries: readonly number[]): Position {
  const wounds: Wounds = { injuries, insights: [] };
  const stepStart = stepStartOf(field, wounds.injuries);
  const result =
    victory(field, wounds) ?? (isStalemate({ field, wounds, stepStart, round: 1 }) ? 'stalemate' : null);
  const before: Position = {
    field,
    wounds,
    stepStart,
    round: 0,
    agenda: [],
    at: 0,
    made: 0,
    fallen: NOBODY,
    morale: STEADY,
    playingOn: false,
    result,
  };
  return result ? before : nextTurn(before);
}

/** Spelt out, since a spread takes several times as long, and the odds make these by the million. */
export function withWounds(position: Position, wounds: Wounds): Position {
  const { field, stepStart, round, agenda, at, made, fallen, morale, playingOn, result } = position;
  return { field, wounds, stepStart, round, agenda, at, made, fallen, morale, playingOn, result };
}

export function actorOf({ field, agenda, at }: Position): Fighter {
  return field.fighters[agenda[at].fighter];
}

export function hasWaited({ agenda, at }: Position): boolean {
  return agenda[at].waited;
}

/** Whether an opponent is standing, and the attacker isn't barred from it. */
export function mayAttack(situation: Situation, attacker: Fighter, target: Fighter): boolean {
  const { wounds, stepStart, round } = situation;
  return (
    isStanding(wounds, target) &&
    !(stepStart?.field.inForce.bars && effectOf(stepStart, round, attacker, target).barred)
  );
}

/** The targets of whoever's turn it is, in listed order. */
export function targetsOf(position: Position): Fighter[] {
  const attacker = actorOf(position);
  return position.field.sides[otherSide(attacker.side)].filter((each) => mayAttack(position, attacker, each));
}

export function hasTarget(situation: Situation, attacker: Fighter): boolean {
  const opponents = situation.field.sides[otherSide(attacker.side)];
  return situation.stepStart?.field.inForce.bars
    ? opponents.findLast((target) => mayAttack(situation, attacker, target)) !== undefined
    : anyStanding(situation.wounds, opponents);
}

/** Whether a fighter is in a state to take a turn, given those who have fallen in this step. */
export function isAble(wounds: Wounds, fallen: readonly number[], fighter: Fighter): boolean {
  return (
    isStanding(wounds, fighter) || (fallen.length > 0 && fighter.left === null && fallen.includes(fighter.id))
  );
}

/** Whether the present turn has an attack in it. */
export function isTurnLive(position: Position): boolean {
  const actor = actorOf(position);
  return (
    position.made < actor.sheet.attacks &&
    isAble(position.wounds, position.fallen, actor) &&
    hasTarget(position, actor)
  );
}

export function mayWait(position: Position): boolean {
  const { field, wounds, made } = position;
  return field.rules.wait && made === 0 && !hasWaited(position) && isStanding(wounds, actorOf(position));
}

export function afterWaiting(position: Position): Position {
  const { field, wounds, fallen, morale, agenda, at } = position;
  const slot = waitingSlot(field.rules, agenda[at]);
  let place = at + 1;
  while (place < agenda.length && compareSlots(field.fighters, agenda[place], slot) < 0) place++;
  return nextTurn(position, wounds, fallen, morale, agenda.toSpliced(place, 0, slot));
}

/** Follows an attack on `target` which left these wounds, with the fighter's next attack or the next turn. */
export function afterAttacking(position: Position, target: Fighter, wounds: Wounds): Position {
  const { field } = position;
  let { fallen, morale } = position;
  if (!isStanding(wounds, target)) {
    fallen = [...fallen, target.id];
    morale = afterLosses(morale, field, wounds, target.side, 1);
  }
  return nextAttack(position, wounds, fallen, morale);
}

function nextAttack(position: Position, wounds: Wounds, fallen: readonly number[], morale: Morale): Position {
  const made = position.made + 1;
  if (made < actorOf(position).sheet.attacks) {
    const again: Position = { ...position, wounds, made, fallen, morale };
    if (isTurnLive(again)) return again;
  }
  return nextTurn(position, wounds, fallen, morale);
}

export function afterMissing(position: Position): Position {
  return nextAttack(position, position.wounds, position.fallen, position.morale);
}

/** Follows the test that is due. */
export function afterTesting(position: Position, flees: boolean): Position {
  const { wounds, fallen, morale } = position;
  return nextTurn(position, wounds, fallen, afterTest(morale, morale.testing as Side, flees));
}

/** Whether the end of this step has anything to settle. */
function isEventful({ field, stepStart }: Position, fallen: readonly number[], morale: Morale): boolean {
  return (
    fallen.length > 0 ||
    stepStart !== null ||
    field.inForce.modifiers.length > 0 ||
    (morale !== STEADY && isUnsettled(morale))
  );
}

/** Ends a step. Conditions are read afresh, and the fight is judged if the step may have decided it. */
function afterStep(position: Position): Position {
  const { field, wounds, round, agenda, at, playingOn } = position;
  const { inForce } = field;
  let { stepStart, morale } = position;
  let result: Result | null = null;
  const last = at + 1 >= agenda.length;
  const rearmed = stepStart ? stepStart.field !== field : inForce.modifiers.length > 0;
  const mayDiffer =
    inForce.injuries.length > 0 ? stepStart?.injuries !== wounds.injuries : position.fallen.length > 0;
  const reread = rearmed || (mayDiffer && readsWounds(inForce));
  if (reread) stepStart = stepStartOf(field, wounds.injuries);
  if (reread || position.fallen.length > 0 || isUnsettled(morale) || (last && round === inForce.lastRound)) {
    result = victory(field, wounds);
    const testing = result ? null : morale.due[0] ? 0 : morale.due[1] ? 1 : null;
    if (testing !== morale.testing) morale = { ...morale, testing };
    if (testing === null) {
      result ??= rout(morale);
      if (!result && !playingOn && isStalemate({ field, wounds, stepStart, round: round + Number(last) }))
        result = 'stalemate';
    }
  }
  return { field, wounds, stepStart, round, agenda, at, made: 0, fallen: NOBODY, morale, playingOn, result };
}

/** Moves on to the next fighter who has a turn, unless a test of morale or the end of the fight comes first. */
export function nextTurn(
  position: Position,
  wounds: Wounds = position.wounds,
  fallenSoFar: readonly number[] = position.fallen,
  moraleSoFar: Morale = position.morale,
  agendaSoFar: readonly Slot[] = position.agenda,
): Position {
  const { field, playingOn } = position;
  let { stepStart, round, at } = position;
  let agenda = agendaSoFar;
  let fallen = fallenSoFar;
  let morale = moraleSoFar;
  let eventful = isEventful(position, fallen, morale);
  for (;;) {
    const last = at + 1 >= agenda.length;
    if (eventful && agenda[at] && (last || !areSimultaneous(field.rules, agenda[at], agenda[at + 1]))) {
      const ended = afterStep({
        field,
        wounds,
        stepStart,
        round,
        agenda,
        at,
        made: 0,
        fallen,
        morale,
        playingOn,
        result: null,
      });
      if (ended.result || ended.morale.testing !== null) return ended;
      ({ stepStart, fallen, morale } = ended);
      // Until someone acts, only the passing of a round that conditions name can matter.
      eventful = round <= field.inForce.lastRound;
    }
    if (last) {
      // A GM can play on through a stalemate, but not through rounds in which nobody has a turn.
      if (round > position.round && round > field.inForce.lastRound)
        return {
          ...position,
          wounds,
          stepStart,
          round,
          agenda,
          at,
          made: 0,
          fallen,
          morale,
          result: 'stalemate',
        };
      round++;
      agenda = field.order;
    }
    at = last ? 0 : at + 1;
    const actor = field.fighters[agenda[at].fighter];
    if (isAble(wounds, fallen, actor)) {
      const next = {
        field,
        wounds,
        stepStart,
        round,
        agenda,
        at,
        made: 0,
        fallen,
        morale,
        playingOn,
        result: null,
      };
      if (hasTarget(next, actor)) return next;
    }
  }
}
