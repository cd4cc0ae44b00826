import type { Term } from '../../core/step.js';
import { spaced } from '../../core/words.js';
import {
  attackPool,
  effectiveDefence,
  injuriesDealt,
  marginAgainst,
  type NoteTerm,
  WAIT_BONUS,
  type Wounds,
  woundsAfter,
} from './attack.js';
import { type Effect, effectOf } from './conditions.js';
import type { Fighter } from './field.js';
import { healthStep } from './health.js';
import type { FullRules } from './options.js';
import { MISS, type Pool, readRoll } from './roll.js';
import type { AttackEvent, Blow, Working } from './state.js';
import { actorOf, hasWaited, type Position } from './turns.js';
import type { Situation } from './verdict.js';

// The parts of an attack, in their order. The game, the odds and the simulation all use these.

/** An attack as it stands before its dice. */
export interface Attack {
  readonly rules: FullRules;
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly effect: Effect;
  readonly dice: Pool;
  /** The target's, less any insight. */
  readonly defence: number;
  readonly margin: number;
}

export function attackBy(situation: Situation, attacker: Fighter, target: Fighter, waited: boolean): Attack {
  const { rules } = situation.field;
  const effect = effectOf(situation.stepStart, situation.round, attacker, target);
  const defence = effectiveDefence(rules, situation.wounds, attacker, target);
  const margin = marginAgainst(attacker, waited, defence) + effect.offence;
  return { rules, attacker, target, effect, dice: attackPool(rules, attacker, effect), defence, margin };
}

/** The attack that whoever's turn it is would make. */
export function attackOn(position: Position, target: Fighter): Attack {
  return attackBy(position, actorOf(position), target, hasWaited(position));
}

/** The attack that a blow was aimed as. */
export function attackOf(position: Position, blow: Blow): Attack {
  return attackOn(position, position.field.fighters[blow.target]);
}

/** `MISS`, or the benefits that these faces give. */
export function benefitsIn({ dice }: Attack, faces: readonly number[]): number {
  return readRoll(dice, faces);
}

/** How many of a roll's benefits may be taken as insight. */
export function insightsOnOffer({ rules, defence }: Attack, benefits: number): number {
  return benefits <= 0 || rules.insight === 'off' ? 0 : Math.min(benefits, defence);
}

/** The injuries that a roll deals, with `insights` of its benefits taken as insight. */
export function injuriesOf(attack: Attack, benefits: number, insights: number, note?: NoteTerm): number {
  if (benefits === MISS) return 0;
  return injuriesDealt(
    attack.rules,
    attack.attacker,
    attack.margin,
    benefits - insights,
    attack.effect,
    note,
  );
}

export function woundsNow(
  { field, wounds }: Situation,
  { attacker, target }: Attack,
  dealt: number,
  insights: number,
  subdue?: boolean,
): Wounds {
  return woundsAfter(field, wounds, attacker, target, dealt, insights, subdue);
}

/** The margin, term by term. */
function marginWorking({ attacker, target, effect, defence, margin }: Attack, waited: boolean): Working {
  const terms: Term[] = [{ value: attacker.offence, label: 'offence', owner: attacker.id }];
  if (waited) terms.push({ value: WAIT_BONUS, label: 'for waiting', owner: attacker.id });
  for (const { name, modifier } of effect.applied)
    if (modifier.offence) terms.push({ value: modifier.offence, label: spaced(name), owner: null });
  if (target.defence > 0) terms.push({ value: -target.defence, label: 'defence', owner: target.id });
  if (defence < target.defence)
    terms.push({ value: target.defence - defence, label: 'insight', owner: attacker.id });
  return { total: margin, terms };
}

/** Lands a rolled blow, with `insights` of its benefits taken as insight. */
export function landBlow(
  position: Position,
  blow: Blow,
  faces: readonly number[],
  insights: number,
): { wounds: Wounds; event: AttackEvent } {
  const attack = attackOf(position, blow);
  const { attacker, target, dice } = attack;
  const benefits = benefitsIn(attack, faces);
  const hit = benefits !== MISS;
  const terms: Term[] = [];
  const noted = new Set<string>();
  const total = injuriesOf(attack, benefits, insights, (value, label, source) => {
    if (value === 0) return;
    terms.push({ value, label: spaced(label), owner: source === 'attacker' ? attacker.id : null });
    if (source === 'modifier') noted.add(label);
  });
  const wounds = woundsNow(position, attack, total, insights, blow.subdue);
  const injuries = wounds.injuries[target.id];
  const modifiers = attack.effect.applied.filter(
    ({ name, modifier }) =>
      modifier.dice || modifier.hitOn || (hit && (modifier.benefitOn || modifier.offence)) || noted.has(name),
  );
  const event: AttackEvent = {
    type: 'attack',
    attacker: attacker.id,
    target: target.id,
    subdue: blow.subdue,
    attack: position.made + 1,
    attacks: attacker.sheet.attacks,
    faces,
    die: dice.sides,
    hitOn: dice.hitOn,
    hit,
    insights,
    margin: marginWorking(attack, hasWaited(position)),
    dealt: { total, terms },
    modifiers: modifiers.map(({ name }) => name),
    effect:
      total === 0
        ? 'none'
        : injuries < target.endurance
          ? 'hurt'
          : injuries === target.endurance
            ? 'out'
            : 'dead',
    injuries,
    health: healthStep(position.field.rules, target.endurance, injuries),
  };
  return { wounds, event };
}
