import type { Result } from '../../core/step.js';
import { otherSide } from '../../core/step.js';
import { couldEverInjure, isStanding, type Wounds } from './attack.js';
import {
  areSimultaneous,
  compareSlots,
  type Field,
  type Fighter,
  fieldOf,
  type Slot,
  waitingSlot,
} from './field.js';
import type { SkirmishScenario } from './setup.js';

/** A fight at the start of someone's turn, or at its end. */
export interface Position {
  readonly field: Field;
  readonly wounds: Wounds;
  /** The rounds begun. */
  readonly round: number;
  /** This round's turns, of which `at` is the present one. Waiting adds a later one. */
  readonly agenda: readonly Slot[];
  readonly at: number;
  /** Those who went down or left during this step. The ones put out still take their turn in it. */
  readonly fallen: readonly number[];
  /** The GM has chosen to go on through a stalemate. */
  readonly playingOn: boolean;
  readonly result: Result | null;
}

const NOBODY: readonly number[] = [];

export function openingPosition(scenario: SkirmishScenario): Position {
  const field = fieldOf(scenario);
  const troops = [...scenario.sides[0].fighters, ...scenario.sides[1].fighters];
  const wounds: Wounds = {
    injuries: field.fighters.map(({ troop }) => troops[troop].injuries),
    insights: [],
  };
  const result = verdict(field, wounds, false);
  const before: Position = {
    field,
    wounds,
    round: 0,
    agenda: [],
    at: 0,
    fallen: NOBODY,
    playingOn: false,
    result,
  };
  return result ? before : nextTurn(before, wounds, NOBODY);
}

export function actorOf({ field, agenda, at }: Position): Fighter {
  return field.fighters[agenda[at].fighter];
}

export function hasWaited({ agenda, at }: Position): boolean {
  return agenda[at].waited;
}

/** The standing opponents of whoever's turn it is, in listed order. */
export function targetsOf(position: Position): Fighter[] {
  const { field, wounds } = position;
  return field.sides[otherSide(actorOf(position).side)].filter((fighter) =>
    isStanding(field, wounds, fighter),
  );
}

export function mayWait(position: Position): boolean {
  const { field, wounds } = position;
  return field.rules.wait && !hasWaited(position) && isStanding(field, wounds, actorOf(position));
}

export function afterWaiting(position: Position): Position {
  const { field, agenda, at } = position;
  const slot = waitingSlot(field.rules, agenda[at]);
  let place = at + 1;
  while (place < agenda.length && compareSlots(field.fighters, agenda[place], slot) < 0) place++;
  return nextTurn(position, position.wounds, position.fallen, agenda.toSpliced(place, 0, slot));
}

/** Ends a turn spent attacking `target`, which left these wounds. */
export function afterAttacking(position: Position, target: Fighter, wounds: Wounds): Position {
  const fallen = isStanding(position.field, wounds, target)
    ? position.fallen
    : [...position.fallen, target.id];
  return nextTurn(position, wounds, fallen);
}

function anyStanding(field: Field, wounds: Wounds, fighters: readonly Fighter[]): boolean {
  // From the back, since the first listed tend to fall first.
  for (let index = fighters.length - 1; index >= 0; index--) {
    if (isStanding(field, wounds, fighters[index])) return true;
  }
  return false;
}

function threatens(
  field: Field,
  wounds: Wounds,
  attackers: readonly Fighter[],
  targets: readonly Fighter[],
): boolean {
  let softest: Fighter | null = null;
  for (const target of targets) {
    if (isStanding(field, wounds, target) && (!softest || target.defence < softest.defence)) softest = target;
  }
  for (const attacker of attackers) {
    if (softest && isStanding(field, wounds, attacker) && couldEverInjure(field.rules, attacker, softest))
      return true;
  }
  return false;
}

/** How the fight stands between steps: null if it goes on. */
export function verdict(field: Field, wounds: Wounds, playingOn: boolean): Result | null {
  const [first, second] = field.sides;
  const firstStands = anyStanding(field, wounds, first);
  const secondStands = anyStanding(field, wounds, second);
  if (!firstStands || !secondStands) return firstStands ? 'first' : secondStands ? 'second' : 'draw';
  return playingOn || threatens(field, wounds, first, second) || threatens(field, wounds, second, first)
    ? null
    : 'stalemate';
}

export function takesTurn(
  field: Field,
  wounds: Wounds,
  fallen: readonly number[],
  fighter: Fighter,
): boolean {
  const able = isStanding(field, wounds, fighter) || (fighter.left === null && fallen.includes(fighter.id));
  return able && anyStanding(field, wounds, field.sides[otherSide(fighter.side)]);
}

/** Moves on to the next fighter who has a turn, judging the fight after any step in which someone fell. */
export function nextTurn(
  position: Position,
  wounds: Wounds,
  fallenSoFar: readonly number[],
  agendaSoFar: readonly Slot[] = position.agenda,
): Position {
  const { field, playingOn } = position;
  let { round, at } = position;
  let agenda = agendaSoFar;
  let fallen = fallenSoFar;
  for (;;) {
    const last = at + 1 >= agenda.length;
    if (fallen.length > 0 && (last || !areSimultaneous(field.rules, agenda[at], agenda[at + 1]))) {
      fallen = NOBODY;
      const result = verdict(field, wounds, playingOn);
      if (result) return { field, wounds, round, agenda, at, fallen, playingOn, result };
    }
    if (last) {
      round++;
      agenda = field.order;
    }
    at = last ? 0 : at + 1;
    if (takesTurn(field, wounds, fallen, field.fighters[agenda[at].fighter])) {
      return { field, wounds, round, agenda, at, fallen, playingOn, result: null };
    }
  }
}
