import type { Dice } from '../../core/dice.js';
import type { Term } from '../../core/step.js';
import {
  effectiveDefence,
  injuriesDealt,
  insightsAllowed,
  marginOf,
  WAIT_BONUS,
  type Wounds,
  woundsAfter,
} from './attack.js';
import type { Fighter } from './field.js';
import { MISS, poolOf, readRoll } from './roll.js';
import type { AttackEvent, Blow, Working } from './state.js';
import { actorOf, hasWaited, type Position } from './turns.js';

// The parts of an attack by whoever's turn it is, in their order. The game, the odds and the simulation all use these.

export function attackDice({ sheet }: Fighter): Dice {
  return poolOf(sheet.dice);
}

export function marginNow(position: Position, target: Fighter): number {
  return marginOf(position.field.rules, position.wounds, actorOf(position), target, hasWaited(position));
}

/** How many of a roll's benefits may be taken as insight. `benefits` is what `readRoll` gave. */
export function insightsOnOffer(position: Position, target: Fighter, benefits: number): number {
  if (benefits <= 0) return 0;
  return insightsAllowed(position.field.rules, position.wounds, actorOf(position), target, benefits);
}

/** The injuries that a roll deals at this margin, with `insights` of its benefits taken as insight. */
export function injuriesNow(
  position: Position,
  margin: number,
  benefits: number,
  insights: number,
  note?: (value: number, label: string) => void,
): number {
  if (benefits === MISS) return 0;
  return injuriesDealt(position.field.rules, actorOf(position), margin, benefits - insights, note);
}

export function woundsNow(
  position: Position,
  target: Fighter,
  dealt: number,
  insights: number,
  subdue?: boolean,
): Wounds {
  return woundsAfter(position.field, position.wounds, actorOf(position), target, dealt, insights, subdue);
}

/** The margin, term by term. */
function marginWorking(position: Position, target: Fighter): Working {
  const { wounds, field } = position;
  const attacker = actorOf(position);
  const insight = target.defence - effectiveDefence(field.rules, wounds, attacker, target);
  const terms: Term[] = [{ value: attacker.offence, label: 'offence', owner: attacker.id }];
  if (hasWaited(position)) terms.push({ value: WAIT_BONUS, label: 'for waiting', owner: attacker.id });
  if (target.defence > 0) terms.push({ value: -target.defence, label: 'defence', owner: target.id });
  if (insight > 0) terms.push({ value: insight, label: 'insight', owner: attacker.id });
  return { total: marginNow(position, target), terms };
}

/** Lands a rolled blow, with `insights` of its benefits taken as insight. */
export function landBlow(
  position: Position,
  { target: id, subdue }: Blow,
  faces: readonly number[],
  insights: number,
): { wounds: Wounds; event: AttackEvent } {
  const { field } = position;
  const attacker = actorOf(position);
  const target = field.fighters[id];
  const benefits = readRoll(field.rules, faces);
  const terms: Term[] = [];
  const note = (value: number, label: string): void => {
    if (value !== 0) terms.push({ value, label, owner: label === 'hit' ? null : attacker.id });
  };
  const margin = marginWorking(position, target);
  const total = injuriesNow(position, margin.total, benefits, insights, note);
  const wounds = woundsNow(position, target, total, insights, subdue);
  const injuries = wounds.injuries[id];
  const effect =
    total === 0 ? 'none' : injuries < field.outAt ? 'hurt' : injuries === field.outAt ? 'out' : 'dead';
  const event: AttackEvent = {
    type: 'attack',
    attacker: attacker.id,
    target: id,
    subdue,
    faces,
    hit: benefits !== MISS,
    insights,
    margin,
    dealt: { total, terms },
    effect,
    injuries,
  };
  return { wounds, event };
}
