import type { Term } from '../../core/step.js';
import { spaced } from '../../core/words.js';
import type { Fighter } from './fighter.js';
import { type Action, useOn, WEAPON } from './kernel/action.js';
import { apply } from './kernel/apply.js';
import type { Effect } from './kernel/effects.js';
import { type Attack, carriedBy, injuriesBy, outcomeIndex } from './kernel/matchup.js';
import { injuriesOf, type Position } from './kernel/position.js';
import { statusesOf } from './kernel/statuses.js';
import { attackOn } from './kernel/targets.js';
import { countNamed, usesLeft } from './kernel/uses.js';
import { WAIT_BONUS } from './options.js';
import { harmTo, statusChanges } from './outcome-events.js';
import { MISS, readRoll } from './roll.js';
import type { AttackEvent, Blow, Working } from './state.js';

// An attack made with real faces, and the event that shows its arithmetic.

/** The kernel's action for aiming the weapon, or an ability of this name, at a fighter. */
export function actionOf(
  { field, actor }: Position,
  { target, ability }: Pick<Blow, 'target' | 'ability'>,
): Action {
  return useOn(
    field.powers.usable[actor.id].findIndex(({ name }) => name === ability),
    target,
  );
}

export function attackOf(position: Position, blow: Blow): Attack {
  return attackOn(position, actionOf(position, blow));
}

/** The place of these faces among an attack's outcomes. */
export function outcomeOf(attack: Attack, faces: readonly number[]): number {
  return outcomeIndex(attack, readRoll(attack.matchup.dice, faces));
}

/** A status's term belongs to its bearer, and a house rule's to nobody. */
function ownerOf(
  { bearer }: { bearer: 'attacker' | 'target' | null },
  attacker: Fighter,
  target: Fighter,
): number | null {
  return bearer && { attacker, target }[bearer].id;
}

/** The margin, term by term. */
function marginWorking(
  { matchup, waited, defence, margin }: Attack,
  attacker: Fighter,
  target: Fighter,
): Working {
  const { name = 'offence', offence = attacker.offence, margin: fixed } = matchup.ability?.written ?? {};
  const terms: Term[] = [{ value: fixed ?? offence, label: spaced(name), owner: attacker.id }];
  if (waited) terms.push({ value: WAIT_BONUS, label: 'for waiting', owner: attacker.id });
  for (const named of matchup.applied.modifiers) {
    const value = named.modifier.offence;
    if (value) terms.push({ value, label: spaced(named.name), owner: ownerOf(named, attacker, target) });
  }
  if (fixed !== undefined) return { total: margin, terms };
  if (target.defence > 0) terms.push({ value: -target.defence, label: 'defence', owner: target.id });
  if (defence < target.defence)
    terms.push({ value: target.defence - defence, label: 'insight', owner: attacker.id });
  return { total: margin, terms };
}

/** A blow to subdue takes its target no further than out. */
function subdued(position: Position, effects: readonly Effect[], { id, endurance }: Fighter): Effect[] {
  return effects.map(({ type, amount }) => {
    if (type === 'injure') return { type, amount: Math.min(amount, endurance - injuriesOf(position, id)) };
    return { type, amount: type === 'give' ? amount & ~position.field.powers.dead : amount };
  });
}

/** Applies a rolled blow to a position, with `insights` of its benefits taken as insight, and tells of it. */
export function landBlow(position: Position, blow: Blow, insights: number): AttackEvent {
  const faces = blow.faces ?? [];
  const [attacker, target] = [position.actor, position.field.fighters[blow.target]];
  const attack = attackOf(position, blow);
  const { matchup } = attack;
  const { slot, ability, dice, applied } = matchup;
  const effects = attack.outcomes[outcomeOf(attack, faces)].choices[insights];
  const had = statusesOf(position, target.id);
  apply(position, blow.subdue ? subdued(position, effects, target) : effects, target.id);

  const benefits = readRoll(dice, faces);
  const hit = benefits !== MISS;
  const terms: Term[] = [];
  const noted = new Set<unknown>();
  const total = !hit
    ? 0
    : injuriesBy(matchup, attack.margin, benefits - insights, (value, label, source) => {
        if (value === 0) return;
        const owner =
          source === 'rules' ? null : source === 'attacker' ? attacker.id : ownerOf(source, attacker, target);
        terms.push({ value, label: spaced(label), owner });
        noted.add(source);
      });
  const injures = !ability || ability.injures;
  const changing = applied.modifiers.filter((named) => {
    const { dice, hitOn, benefitOn, offence } = named.modifier;
    return dice || hitOn || (hit && injures && (benefitOn || offence)) || noted.has(named);
  });
  const changed = had ^ statusesOf(position, target.id);
  const riders = ability || !hit ? [] : carriedBy(matchup, benefits, total);
  const harm = harmTo(position, target);
  return {
    type: 'attack',
    attacker: attacker.id,
    target: target.id,
    subdue: blow.subdue,
    ability: blow.ability,
    usesLeft: slot === WEAPON ? null : usesLeft(position, attacker.id, slot),
    attack: ability ? countNamed(position, attacker.id) : position.made + 1,
    attacks: ability?.targets ?? attacker.sheet.attacks,
    faces,
    die: dice.sides,
    hitOn: dice.hitOn,
    hit,
    insights,
    margin: injures ? marginWorking(attack, attacker, target) : null,
    dealt: injures ? { total, terms } : null,
    modifiers: changing.filter(({ bearer }) => !bearer).map(({ name }) => name),
    statuses: changing.flatMap((named) => {
      const bearer = ownerOf(named, attacker, target);
      return bearer === null ? [] : [{ name: named.name, bearer }];
    }),
    riders: riders.filter(({ gives, removes }) => (gives | removes) & changed).map(({ name }) => name),
    ...statusChanges(position, target, had),
    ...harm,
    effect: total === 0 && harm.effect === 'hurt' ? 'none' : harm.effect,
  };
}
