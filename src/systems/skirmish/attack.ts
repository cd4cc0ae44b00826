import type { Field, Fighter } from './field.js';
import type { SkirmishRules } from './options.js';
import { benefitsOf } from './roll.js';

/** What blows leave behind. */
export interface Wounds {
  /** By fighter. One more than `Field.outAt` at most, which is dead. */
  readonly injuries: readonly number[];
  /** By holder (see `insightHolder`), then by target. Whatever is missing is 0. */
  readonly insights: readonly (readonly number[] | undefined)[];
}

export function isStanding(field: Field, wounds: Wounds, fighter: Fighter): boolean {
  return wounds.injuries[fighter.id] < field.outAt && fighter.left === null;
}

/** An insight belongs to the fighter who won it, or to its side. */
export function insightHolder(rules: SkirmishRules, attacker: Fighter): number {
  return rules.insight === 'shared' ? attacker.side : attacker.id;
}

export function insightInto(
  rules: SkirmishRules,
  wounds: Wounds,
  attacker: Fighter,
  target: Fighter,
): number {
  if (wounds.insights.length === 0) return 0;
  return wounds.insights[insightHolder(rules, attacker)]?.[target.id] ?? 0;
}

export function effectiveDefence(
  rules: SkirmishRules,
  wounds: Wounds,
  attacker: Fighter,
  target: Fighter,
): number {
  return Math.max(0, target.defence - insightInto(rules, wounds, attacker, target));
}

/** The offence that a fighter gains by waiting. */
export const WAIT_BONUS = 1;

export function marginAgainst(attacker: Fighter, waited: boolean, defence: number): number {
  return attacker.offence + (waited ? WAIT_BONUS : 0) - defence;
}

export function marginOf(
  rules: SkirmishRules,
  wounds: Wounds,
  attacker: Fighter,
  target: Fighter,
  waited: boolean,
): number {
  return marginAgainst(attacker, waited, effectiveDefence(rules, wounds, attacker, target));
}

/** How many of these benefits may be taken as insight. */
export function insightsAllowed(
  rules: SkirmishRules,
  wounds: Wounds,
  attacker: Fighter,
  target: Fighter,
  benefits: number,
): number {
  return rules.insight === 'off' ? 0 : Math.min(benefits, effectiveDefence(rules, wounds, attacker, target));
}

/** The injuries of a hit, with `damage` of its benefits taken as damage. `note` takes down each term. */
export function injuriesDealt(
  rules: SkirmishRules,
  attacker: Fighter,
  margin: number,
  damage: number,
  note?: (value: number, label: 'hit' | 'margin' | 'benefit' | 'specialist' | 'heft') => void,
): number {
  const specialist = attacker.sheet.specialised && damage > 0 ? 1 : 0;
  const through = Math.max(0, 1 + margin + damage + specialist);
  const dealt = rules.heft && through > 0 ? Math.max(1, through + attacker.heft) : through;
  if (note) {
    note(1, 'hit');
    note(margin, 'margin');
    note(damage, 'benefit');
    note(specialist, 'specialist');
    note(dealt - through, 'heft');
  }
  return dealt;
}

/** Whether a 6 on every die, all taken as damage, would deal an injury. */
export function canInjure(rules: SkirmishRules, attacker: Fighter, margin: number): boolean {
  return injuriesDealt(rules, attacker, margin, benefitsOf(rules, attacker.sheet.dice)) > 0;
}

/** Whether it could at its best: having waited, and with every insight to be had. */
export function couldEverInjure(rules: SkirmishRules, attacker: Fighter, target: Fighter): boolean {
  const defence = rules.insight === 'off' ? target.defence : 0;
  return canInjure(rules, attacker, marginAgainst(attacker, rules.wait, defence));
}

/** A copy with one entry replaced, and padded out to reach it. Sized at once, as odds make these by the million. */
function withEntry<T>(list: readonly T[], index: number, entry: T, blank: T): T[] {
  const copy = new Array<T>(Math.max(list.length, index + 1));
  for (let at = 0; at < copy.length; at++) copy[at] = at < list.length ? list[at] : blank;
  copy[index] = entry;
  return copy;
}

/** The wounds after a hit: the very same object, if it changed nothing. */
export function woundsAfter(
  field: Field,
  wounds: Wounds,
  attacker: Fighter,
  target: Fighter,
  dealt: number,
  insights: number,
  subdue: boolean = false,
): Wounds {
  if (dealt === 0 && insights === 0) return wounds;
  let { injuries, insights: known } = wounds;
  if (dealt > 0) {
    const worst = subdue ? field.outAt : field.outAt + 1;
    const changed = injuries.slice();
    changed[target.id] = Math.min(worst, injuries[target.id] + dealt);
    injuries = changed;
  }
  if (insights > 0) {
    const holder = insightHolder(field.rules, attacker);
    const held = insightInto(field.rules, wounds, attacker, target) + insights;
    known = withEntry(known, holder, withEntry(known[holder] ?? [], target.id, held, 0), undefined);
  }
  return { injuries, insights: known };
}
