import type { Term } from '../../core/step.js';
import { effectiveDefence, injuriesDealt, marginOf, type Wounds, woundsAfter } from './attack.js';
import type { Fighter } from './field.js';
import { MISS, readRoll } from './roll.js';
import type { AttackEvent, Blow, Working } from './state.js';
import { actorOf, hasWaited, type Position } from './turns.js';

/** The margin of whoever's turn it is against this target, term by term. */
export function marginWorking(position: Position, target: Fighter): Working {
  const { wounds, field } = position;
  const attacker = actorOf(position);
  const waited = hasWaited(position);
  const insight = target.defence - effectiveDefence(field.rules, wounds, attacker, target);
  const terms: Term[] = [{ value: attacker.offence, label: 'offence', owner: attacker.id }];
  if (waited) terms.push({ value: 1, label: 'for waiting', owner: attacker.id });
  if (target.defence > 0) terms.push({ value: -target.defence, label: 'defence', owner: target.id });
  if (insight > 0) terms.push({ value: insight, label: 'insight', owner: attacker.id });
  return { total: marginOf(field.rules, wounds, attacker, target, waited), terms };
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
  const hit = benefits !== MISS;
  const margin = marginWorking(position, target);
  const terms: Term[] = [];
  const note = (value: number, label: string): void => {
    if (value !== 0) terms.push({ value, label, owner: label === 'hit' ? null : attacker.id });
  };
  const total = hit ? injuriesDealt(field.rules, attacker, margin.total, benefits - insights, note) : 0;
  const wounds = woundsAfter(field, position.wounds, attacker, target, total, insights, subdue);
  const injuries = wounds.injuries[id];
  const effect =
    total === 0 ? 'none' : injuries < field.outAt ? 'hurt' : injuries === field.outAt ? 'out' : 'dead';
  const event: AttackEvent = {
    type: 'attack',
    attacker: attacker.id,
    target: id,
    subdue,
    faces,
    hit,
    insights,
    margin,
    dealt: { total, terms },
    effect,
    injuries,
  };
  return { wounds, event };
}
