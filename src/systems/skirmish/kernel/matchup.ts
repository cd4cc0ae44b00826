import { injuriesDealt, marginAgainst } from '../attack.js';
import {
  type Applied,
  combined,
  fitsSheets,
  type InForce,
  type NamedModifier,
  NO_MODIFIERS,
  readsPosition,
  type Test,
} from '../conditions.js';
import type { Fighter } from '../fighter.js';
import type { SkirmishRules } from '../options.js';
import { MISS, type Pool, poolOf, readingsOf } from '../roll.js';
import { type Effect, injuriesIn, NOTHING, type Roll } from './effects.js';

// All of an attack that doesn't depend on the position. Each part is worked out when it is first wanted, and then kept.

/** A list of conditions, made ready for one pairing. */
export interface Check {
  readonly test: Test;
  /** For each label that would do, its place among the position's counts of allies, and the least that must be there. */
  readonly attackerAlly: readonly { readonly count: number; readonly least: number }[];
  readonly targetAlly: Check['attackerAlly'];
}

/** One kind of fighter against another. */
export interface Pairing {
  /** The modifiers that the two sheets allow, in the rules' order. */
  readonly possible: readonly NamedModifier[];
  /** Those of them that depend on how the step began. The rest always apply. */
  readonly conditional: readonly {
    readonly named: NamedModifier;
    readonly when: Check;
    readonly unless: Check | null;
  }[];
  /** By which of `conditional` apply, one to a bit. A rule set has at most 30. */
  readonly matchups: Matchup[];
  /** If nothing is conditional, the attacks by twice the attacker's insight, plus one after waiting. */
  readonly constant: Attack[];
}

/** A pairing under one set of modifiers. */
export interface Matchup {
  readonly rules: SkirmishRules;
  /** Any one of its kind, so only its figures count. */
  readonly attacker: Fighter;
  readonly applied: Applied;
  readonly dice: Pool;
  /** By twice the target's effective defence, plus one after waiting. */
  readonly attacks: Attack[];
}

/** An attack as it stands before its dice, and all that they can bring. */
export interface Attack extends Roll {
  readonly matchup: Matchup;
  readonly waited: boolean;
  /** The target's, less any insight. */
  readonly defence: number;
  readonly margin: number;
  readonly barred: boolean;
  /** Whether its best roll would deal an injury, and whether that roll would offer insight. */
  readonly canInjure: boolean;
  readonly canStudy: boolean;
}

export function pairingOf({ modifiers, allyLabels }: InForce, attacker: Fighter, target: Fighter): Pairing {
  // A fighter is among those counted, since it could neither strike nor be struck unless it stood when the step began.
  const alliesOf = ({ side, labels }: Fighter, wanted: readonly string[]): Check['attackerAlly'] =>
    wanted.map((label) => ({
      count: 2 * allyLabels.indexOf(label) + side,
      least: labels.includes(label) ? 2 : 1,
    }));
  const checkOf = (test: Test): Check => ({
    test,
    attackerAlly: alliesOf(attacker, test.attackerAlly),
    targetAlly: alliesOf(target, test.targetAlly),
  });
  const possible: NamedModifier[] = [];
  const conditional: Pairing['conditional'][number][] = [];
  for (const named of modifiers) {
    const { when } = named;
    const unless = named.unless && fitsSheets(named.unless, attacker, target) ? named.unless : null;
    if (!fitsSheets(when, attacker, target) || (unless && !readsPosition(unless))) continue;
    possible.push(named);
    if (unless || readsPosition(when))
      conditional.push({ named, when: checkOf(when), unless: unless && checkOf(unless) });
  }
  return { possible, conditional, matchups: [], constant: [] };
}

export function matchupUnder(
  rules: SkirmishRules,
  attacker: Fighter,
  { possible, conditional, matchups }: Pairing,
  applying: number,
): Matchup {
  const modifiers = possible.filter((each) =>
    conditional.every(({ named }, at) => named !== each || applying & (1 << at)),
  );
  const applied = modifiers.length > 0 ? combined(modifiers) : NO_MODIFIERS;
  matchups[applying] = {
    rules,
    attacker,
    applied,
    dice: poolOf(rules, attacker.sheet, applied),
    attacks: [],
  };
  return matchups[applying];
}

/** What a roll may do: one list of effects for each number of its benefits that may be taken as insight, from 0. */
function choicesAfter(
  matchup: Matchup,
  defence: number,
  margin: number,
  benefits: number,
): (readonly Effect[])[] {
  const { rules, attacker, applied } = matchup;
  if (benefits === MISS) return [NOTHING];
  const choices: Effect[][] = [];
  const most = rules.insight === 'off' ? 0 : Math.min(benefits, defence);
  for (let insights = 0; insights <= most; insights++) {
    const dealt = injuriesDealt(rules, attacker, margin, benefits - insights, applied);
    const effects: Effect[] = dealt > 0 ? [{ type: 'injure', amount: dealt }] : [];
    if (insights > 0) effects.push({ type: 'insight', amount: insights });
    choices.push(effects);
  }
  return choices;
}

function workOutAttack(matchup: Matchup, defence: number, waited: boolean): Attack {
  const { attacker, applied, dice } = matchup;
  const margin = marginAgainst(attacker, waited, defence) + applied.offence;
  const outcomes: { benefits: number; weight: number; choices: (readonly Effect[])[] }[] = [];
  let all = 0;
  for (const { benefits, weight } of readingsOf(dice)) {
    const choices = choicesAfter(matchup, defence, margin, benefits);
    const last = outcomes.at(-1);
    // Rolls that do the same, such as a miss and a harmless hit, are one outcome.
    const isSame =
      last?.choices.length === choices.length &&
      choices.every((effects, at) => injuriesIn(effects) === injuriesIn(last.choices[at]));
    if (isSame) last.weight += weight;
    else outcomes.push({ benefits, weight, choices });
    all += weight;
  }
  const best = outcomes[outcomes.length - 1].choices;
  const [canInjure, canStudy] = [injuriesIn(best[0]) > 0, best.length > 1];
  const attack = {
    outcomes,
    all,
    matchup,
    waited,
    defence,
    margin,
    barred: applied.barred,
    canInjure,
    canStudy,
  };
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
