import {
  afterSheets,
  barsHelp,
  type Conditional,
  combined,
  type NamedModifier,
  NO_MODIFIERS,
  readsPosition,
  type Test,
} from '../conditions.js';
import type { Field } from '../field.js';
import type { Fighter } from '../fighter.js';
import type { ReadyAbility } from '../powers.js';
import { poolOf } from '../roll.js';
import { WEAPON } from './action.js';
import type { Attack, Matchup } from './matchup.js';

// Which modifiers and riders could apply between two kinds of fighter, going by their sheets.

/** A list of conditions, made ready for one pairing. */
export interface Check {
  readonly test: Test;
  /** For each label that would do: its place among the position's counts of allies, and how the fighter itself may have it. */
  readonly attackerAlly: readonly {
    readonly count: number;
    readonly isOwn: boolean;
    readonly status: number;
  }[];
  readonly targetAlly: Check['attackerAlly'];
}

/** A node of a binary tree, with a level for each of a pairing's `conditional`. A leaf keeps a matchup. */
export interface Branch {
  applies: Branch | null;
  fails: Branch | null;
  matchup: Matchup | null;
}

export function newBranch(): Branch {
  return { applies: null, fails: null, matchup: null };
}

/** One kind of fighter against another, with its weapon or with one ability. */
export interface Pairing {
  readonly slot: number;
  /** What the two sheets allow: modifiers in the rules' order, and then the weapon's riders or the ability itself. */
  readonly possible: readonly (NamedModifier | ReadyAbility)[];
  /** Those of them that depend on how the step began. The rest always apply. */
  readonly conditional: readonly {
    readonly rule: Conditional;
    readonly when: Check;
    readonly unless: Check | null;
  }[];
  readonly matchups: Branch;
  /** If nothing is conditional, the attacks by twice the attacker's insight, plus one after waiting. */
  readonly constant: Attack[];
  /** For the weapon's pairing: by slot, those of the attacker's abilities. */
  readonly abilities: Pairing[];
}

export function checkOf({ inForce }: Field, test: Test, attacker: Fighter, target: Fighter): Check {
  const alliesOf = ({ side, labels }: Fighter, wanted: readonly string[]): Check['attackerAlly'] =>
    wanted.map((label) => {
      const place = inForce.allyLabels.indexOf(label);
      return {
        count: 2 * place + side,
        isOwn: labels.includes(label),
        status: inForce.bearers[place].status,
      };
    });
  return {
    test,
    attackerAlly: alliesOf(attacker, test.attackerAlly),
    targetAlly: alliesOf(target, test.targetAlly),
  };
}

export function pairingOf(field: Field, attacker: Fighter, target: Fighter, slot: number): Pairing {
  const { inForce, powers } = field;
  const ability = slot === WEAPON ? null : powers.usable[attacker.id][slot];
  const modifiers =
    ability && ability.aim !== 'foes' ? inForce.modifiers.filter(barsHelp) : inForce.modifiers;
  const own = ability ? [ability] : powers.riders[attacker.id];
  const { labels } = ability ?? attacker;
  const possible: Pairing['possible'][number][] = [];
  const conditional: Pairing['conditional'][number][] = [];
  for (const rule of own.length > 0 ? [...modifiers, ...own] : modifiers) {
    const when = afterSheets(rule.when, attacker, labels, target);
    const unless = rule.unless && afterSheets(rule.unless, attacker, labels, target);
    if (!when || (unless && !readsPosition(unless))) continue;
    possible.push(rule);
    if (unless || readsPosition(when))
      conditional.push({
        rule,
        when: checkOf(field, when, attacker, target),
        unless: unless && checkOf(field, unless, attacker, target),
      });
  }
  return { slot, possible, conditional, matchups: newBranch(), constant: [], abilities: [] };
}

/** A pairing when all that is possible applies, but for `failing`. */
export function matchupOf(
  { rules, powers }: Field,
  attacker: Fighter,
  { slot, possible }: Pairing,
  failing: readonly Conditional[],
): Matchup {
  const ability = slot === WEAPON ? null : powers.usable[attacker.id][slot];
  const modifiers: NamedModifier[] = [];
  const own: ReadyAbility[] = [];
  for (const rule of possible) {
    if (failing.includes(rule)) continue;
    if ('modifier' in rule) modifiers.push(rule);
    else own.push(rule);
  }
  const applied = modifiers.length > 0 ? combined(modifiers) : NO_MODIFIERS;
  return {
    rules,
    attacker,
    slot,
    ability,
    fits: ability === null || own.length > 0,
    riders: ability ? [] : own,
    applied,
    dice: poolOf(rules, attacker.sheet, applied, ability?.written.hitOn),
    attacks: [],
  };
}
