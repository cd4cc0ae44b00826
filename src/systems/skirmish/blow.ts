import type { Term } from '../../core/step.js';
import { spaced } from '../../core/words.js';
import { injuriesDealt } from './attack.js';
import type { Fighter } from './fighter.js';
import { healthStep } from './health.js';
import { apply } from './kernel/apply.js';
import type { Effect } from './kernel/effects.js';
import { type Attack, outcomeIndex } from './kernel/matchup.js';
import { injuriesOf, type Position } from './kernel/position.js';
import { attackOn } from './kernel/targets.js';
import { WAIT_BONUS } from './options.js';
import { MISS, readRoll } from './roll.js';
import type { AttackEvent, Blow, Working } from './state.js';

// An attack made with real faces, and the event that shows its arithmetic.

/** The place of these faces among an attack's outcomes. */
export function outcomeOf(attack: Attack, faces: readonly number[]): number {
  return outcomeIndex(attack, readRoll(attack.matchup.dice, faces));
}

/** The margin, term by term. */
function marginWorking(
  { matchup, waited, defence, margin }: Attack,
  attacker: Fighter,
  target: Fighter,
): Working {
  const terms: Term[] = [{ value: attacker.offence, label: 'offence', owner: attacker.id }];
  if (waited) terms.push({ value: WAIT_BONUS, label: 'for waiting', owner: attacker.id });
  for (const { name, modifier } of matchup.applied.modifiers)
    if (modifier.offence) terms.push({ value: modifier.offence, label: spaced(name), owner: null });
  if (target.defence > 0) terms.push({ value: -target.defence, label: 'defence', owner: target.id });
  if (defence < target.defence)
    terms.push({ value: target.defence - defence, label: 'insight', owner: attacker.id });
  return { total: margin, terms };
}

/** A blow to subdue takes its target no further than out. */
function subdued(effects: readonly Effect[], left: number): Effect[] {
  return effects.map((effect) =>
    effect.type === 'injure' ? { ...effect, amount: Math.min(effect.amount, left) } : effect,
  );
}

/** Applies a rolled blow to a position, with `insights` of its benefits taken as insight, and tells of it. */
export function landBlow(position: Position, blow: Blow, insights: number): AttackEvent {
  const faces = blow.faces ?? [];
  const [attacker, target] = [position.actor, position.field.fighters[blow.target]];
  const attack = attackOn(position, target.id);
  const { rules, dice, applied } = attack.matchup;
  const effects = attack.outcomes[outcomeOf(attack, faces)].choices[insights];
  const left = target.endurance - injuriesOf(position, target.id);
  apply(position, blow.subdue ? subdued(effects, left) : effects, target.id);

  const benefits = readRoll(dice, faces);
  const hit = benefits !== MISS;
  const terms: Term[] = [];
  const noted = new Set<string>();
  const total = !hit
    ? 0
    : injuriesDealt(rules, attacker, attack.margin, benefits - insights, applied, (value, label, source) => {
        if (value === 0) return;
        terms.push({ value, label: spaced(label), owner: source === 'attacker' ? attacker.id : null });
        if (source === 'modifier') noted.add(label);
      });
  const injuries = injuriesOf(position, target.id);
  const modifiers = applied.modifiers.filter(
    ({ name, modifier }) =>
      modifier.dice || modifier.hitOn || (hit && (modifier.benefitOn || modifier.offence)) || noted.has(name),
  );
  const harm = injuries < target.endurance ? 'hurt' : injuries === target.endurance ? 'out' : 'dead';
  return {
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
    margin: marginWorking(attack, attacker, target),
    dealt: { total, terms },
    modifiers: modifiers.map(({ name }) => name),
    effect: total === 0 ? 'none' : harm,
    injuries,
    health: healthStep(rules, target.endurance, injuries),
  };
}
