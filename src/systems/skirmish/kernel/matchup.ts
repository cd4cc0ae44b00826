import { injuriesDealt, marginAgainst, type NoteTerm } from '../attack.js';
import type { Applied } from '../conditions.js';
import type { Fighter } from '../fighter.js';
import type { SkirmishRules } from '../options.js';
import type { ReadyAbility } from '../powers.js';
import { MISS, type Pool, readingsOf } from '../roll.js';
import { areSame, type Effect, injuriesIn, NOTHING, type Roll } from './effects.js';

// All of an attack that doesn't depend on the position. Each part is worked out when it is first wanted, and then kept.

/** A pairing under one set of modifiers and riders. */
export interface Matchup {
  readonly rules: SkirmishRules;
  /** Any one of its kind, so only its figures count. */
  readonly attacker: Fighter;
  readonly slot: number;
  /** Null for the weapon. */
  readonly ability: ReadyAbility | null;
  /** Whether the target meets the ability's conditions. */
  readonly fits: boolean;
  readonly riders: readonly ReadyAbility[];
  readonly applied: Applied;
  readonly dice: Pool;
  /** By twice the target's effective defence, plus one after waiting. */
  readonly attacks: Attack[];
}

/** An attack as it stands before its dice, and all that they can bring. Help is one too, with a single outcome. */
export interface Attack extends Roll {
  readonly matchup: Matchup;
  readonly waited: boolean;
  /** The target's, less any insight. */
  readonly defence: number;
  readonly margin: number;
  /** By a modifier, or by an ability's own conditions. */
  readonly barred: boolean;
  /** Whether its best roll would deal an injury, and whether that roll would offer insight. */
  readonly canInjure: boolean;
  readonly canStudy: boolean;
}

const NO_HEFT = { heft: 0, sheet: { specialised: false } };

/** The injuries of a hit, with `damage` of its benefits taken as damage. An ability has no heft, and no specialist. */
export function injuriesBy(matchup: Matchup, margin: number, damage: number, note?: NoteTerm): number {
  const { rules, attacker, ability, applied } = matchup;
  if (ability && !ability.injures) return 0;
  return injuriesDealt(rules, ability ? NO_HEFT : attacker, margin, damage, applied, note);
}

/** The ability or the riders whose statuses go with a hit that rolled so many benefits and dealt so many injuries. */
export function carriedBy(
  { ability, riders }: Matchup,
  benefits: number,
  dealt: number,
): readonly ReadyAbility[] {
  if (ability) return [ability];
  return riders.filter(({ on }) => on === 'hit' || (on === 'injury' ? dealt > 0 : benefits > 0));
}

/** They apply in order, but as if all at once: one that puts the target out doesn't stop the next. */
function statusEffects(carried: readonly ReadyAbility[]): Effect[] {
  const removed = carried.reduce((mask, { removes }) => mask | removes, 0);
  const given = carried.reduce((mask, { gives, removes }) => (mask & ~removes) | gives, 0);
  const effects: Effect[] = [
    { type: 'remove', amount: removed },
    { type: 'give', amount: given },
  ];
  return effects.filter(({ amount }) => amount !== 0);
}

/** What a roll may do: one list of effects for each number of its benefits that may be taken as insight, from 0. */
function choicesAfter(
  matchup: Matchup,
  defence: number,
  margin: number,
  benefits: number,
): (readonly Effect[])[] {
  const { rules, slot, ability, riders } = matchup;
  const always: readonly Effect[] = ability ? [{ type: 'use', amount: slot }] : NOTHING;
  if (benefits === MISS) return [always];
  const choices: Effect[][] = [];
  const most = rules.insight === 'off' || ability ? 0 : Math.min(benefits, defence);
  for (let insights = 0; insights <= most; insights++) {
    const dealt = injuriesBy(matchup, margin, benefits - insights);
    const effects = always.slice();
    if (dealt > 0) effects.push({ type: 'injure', amount: dealt });
    if (insights > 0) effects.push({ type: 'insight', amount: insights });
    if (ability || riders.length > 0) effects.push(...statusEffects(carriedBy(matchup, benefits, dealt)));
    choices.push(effects);
  }
  return choices;
}

/** Nothing is rolled for help, and nothing comes of it until the step ends. */
const HELPING = [{ benefits: MISS, weight: 1 }];

function workOutAttack(matchup: Matchup, defence: number, waited: boolean): Attack {
  const { attacker, ability, fits, applied, dice } = matchup;
  const margin = marginAgainst(attacker, waited, defence, ability?.written) + applied.offence;
  const outcomes: { weight: number; benefits: number; choices: (readonly Effect[])[] }[] = [];
  let all = 0;
  for (const { benefits, weight } of ability && ability.aim !== 'foes' ? HELPING : readingsOf(dice)) {
    const choices = choicesAfter(matchup, defence, margin, benefits);
    const last = outcomes.at(-1);
    // Rolls that do the same, such as a miss and a harmless hit, are one outcome.
    const isSame =
      last?.choices.length === choices.length &&
      choices.every((effects, at) => areSame(effects, last.choices[at]));
    if (isSame) last.weight += weight;
    else outcomes.push({ weight, benefits, choices });
    all += weight;
  }
  const best = outcomes[outcomes.length - 1].choices;
  const [canInjure, canStudy] = [injuriesIn(best[0]) > 0, best.length > 1];
  const barred = applied.barred || !fits;
  const attack = { outcomes, all, matchup, waited, defence, margin, barred, canInjure, canStudy };
  matchup.attacks[2 * defence + (waited ? 1 : 0)] = attack;
  return attack;
}

export function attackIn(matchup: Matchup, defence: number, waited: boolean): Attack {
  return matchup.attacks[2 * defence + (waited ? 1 : 0)] ?? workOutAttack(matchup, defence, waited);
}

/** The place among an attack's outcomes of a roll that gave so many benefits. */
export function outcomeIndex({ outcomes }: Roll, benefits: number): number {
  return outcomes.findLastIndex((outcome) => outcome.benefits <= benefits);
}
