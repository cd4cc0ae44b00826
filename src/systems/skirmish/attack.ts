import { type Effect, NO_EFFECT } from './conditions.js';
import type { Field, Fighter } from './field.js';
import type { FullRules, SkirmishRules } from './options.js';
import { MISS, type Pool, poolOf } from './roll.js';

/** What blows leave behind. */
export interface Wounds {
  /** By fighter. One more than its endurance is dead, and no blow deals more. */
  readonly injuries: readonly number[];
  /** By holder (see `insightHolder`), then by target. Whatever is missing is 0. */
  readonly insights: readonly (readonly number[] | undefined)[];
}

export function isStanding(wounds: Wounds, fighter: Fighter): boolean {
  return wounds.injuries[fighter.id] < fighter.endurance && fighter.left === null;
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

/** Takes down one term of a hit's injuries. A modifier's is labelled with its name. */
export type NoteTerm = (value: number, label: string, source: 'rules' | 'attacker' | 'modifier') => void;

/** The injuries of a hit, with `damage` of its benefits taken as damage. */
export function injuriesDealt(
  rules: SkirmishRules,
  attacker: Pick<Fighter, 'sheet' | 'heft'>,
  margin: number,
  damage: number,
  effect: Effect,
  note?: NoteTerm,
): number {
  const specialist = attacker.sheet.specialised && damage > 0 ? 1 : 0;
  const sum = 1 + margin + damage + specialist;
  const heft = rules.heft ? attacker.heft : 0;
  const through = sum < 1 ? 0 : Math.max(1, sum + heft + effect.injuries);
  const raised = damage > 0 ? Math.max(through, effect.least) : through;
  const dealt = Math.min(raised, effect.most);
  if (note) {
    note(1, 'hit', 'rules');
    note(margin, 'margin', 'attacker');
    note(damage, 'benefit', 'attacker');
    note(specialist, 'specialist', 'attacker');
    if (through > 0) {
      const hefted = effect.injuries === 0 ? through : sum + heft;
      note(hefted - sum, 'heft', 'attacker');
      for (const { name, modifier } of effect.applied) note(modifier.injuries ?? 0, name, 'modifier');
      note(through - hefted - effect.injuries, 'for the minimum of 1', 'rules');
    }
    const setting = (key: 'least' | 'most'): string =>
      effect.applied.find(({ modifier }) => modifier[key] === effect[key])?.name ?? key;
    if (raised > through) note(raised - (through || sum), setting('least'), 'modifier');
    if (dealt < raised) note(dealt - raised, setting('most'), 'modifier');
  }
  return dealt;
}

export function attackPool(rules: FullRules, { pool, sheet }: Fighter, effect: Effect): Pool {
  return effect === NO_EFFECT ? pool : poolOf(rules, sheet, effect);
}

/** Whether the highest face on every die would hit and, with every benefit taken as damage, deal an injury. */
export function canInjure(rules: FullRules, attacker: Fighter, margin: number, effect: Effect): boolean {
  const benefits = attackPool(rules, attacker, effect).best;
  return benefits !== MISS && injuriesDealt(rules, attacker, margin, benefits, effect) > 0;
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
    const worst = subdue ? target.endurance : target.endurance + 1;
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
