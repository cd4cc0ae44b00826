import { otherSide, type Pair, SIDES } from '../../core/step.js';
import {
  type Conditional,
  conditionalOf,
  hasAny,
  maskOf,
  type NamedModifier,
  type Test,
} from './conditions.js';
import type { Fighter } from './fighter.js';
import type { SkirmishRules } from './options.js';
import type { Powers } from './powers.js';

/** The modifiers whose labels fit someone in a fight, and what they and its abilities read of it. */
export interface InForce {
  /** The rules' own, and then the effects of statuses. */
  readonly modifiers: readonly NamedModifier[];
  readonly allyLabels: readonly string[];
  /** By each of those labels, the status of that name if there is one, and the fighters who have it or may come to. */
  readonly bearers: readonly { readonly status: number; readonly fighters: readonly Fighter[] }[];
  /** The numbers that `outnumbering` asks for, and those that the conditions on injuries do. */
  readonly ratios: readonly number[];
  readonly injuries: readonly number[];
  /** Whether anything asks how injured a fighter was when the step began: a condition, or a healer's habit. */
  readonly notesInjuries: boolean;
  /** The last round that `firstRounds` names, or 0. */
  readonly lastRound: number;
  readonly bars: boolean;
}

const NONE: InForce = {
  modifiers: [],
  allyLabels: [],
  bearers: [],
  ratios: [],
  injuries: [],
  notesInjuries: false,
  lastRound: 0,
  bars: false,
};

/** Whether the labels of a test fit anyone on both sides. A status may come to anyone. */
function fitsSomeone(when: Test, sides: Pair<readonly Fighter[]>, { statuses, usable }: Powers): boolean {
  const fits = ({ labels }: Fighter, wanted: readonly string[]): boolean =>
    wanted.length === 0 || hasAny(labels, wanted) || hasAny(statuses, wanted);
  const attacks = (fighter: Fighter): boolean =>
    fits(fighter, when.attacker) || usable[fighter.id].some(({ labels }) => hasAny(labels, when.attacker));
  const musters = (side: readonly Fighter[], is: typeof attacks, ally: readonly string[]): boolean =>
    side.some(
      (fighter) =>
        is(fighter) && (ally.length === 0 || side.some((other) => other !== fighter && fits(other, ally))),
    );
  return SIDES.some(
    (side) =>
      musters(sides[side], attacks, when.attackerAlly) &&
      musters(sides[otherSide(side)], (fighter) => fits(fighter, when.target), when.targetAlly),
  );
}

/** A status's effects, as modifiers that only the status itself sets off. A tag of the same name doesn't. */
function effectsOf({ statuses: all }: SkirmishRules, statuses: readonly string[]): NamedModifier[] {
  return statuses.flatMap((name, bit) =>
    (['attacker', 'target'] as const).flatMap((bearer): NamedModifier[] => {
      const { attacking, attacked, unless } = all[name];
      const effects = bearer === 'attacker' ? attacking : attacked;
      if (!effects) return [];
      const tests = conditionalOf(statuses, { unless });
      const when = { ...tests.when, [`${bearer}Statuses`]: 1 << bit };
      const modifier = { ...effects, when: { [bearer]: name }, unless };
      return [{ name, modifier, bearer, when, unless: tests.unless }];
    }),
  );
}

export function inForce(rules: SkirmishRules, sides: Pair<readonly Fighter[]>, powers: Powers): InForce {
  const { statuses, all: abilities } = powers;
  const modifiers: NamedModifier[] = [];
  for (const name in rules.modifiers) {
    const modifier = rules.modifiers[name];
    const { when, unless } = conditionalOf(statuses, modifier);
    if (fitsSomeone(when, sides, powers)) modifiers.push({ name, modifier, bearer: null, when, unless });
  }
  if (modifiers.length === 0 && !powers.inUse) return NONE;
  modifiers.push(...effectsOf(rules, statuses));
  const conditionals: Conditional[] = [...modifiers, ...abilities];
  const tests = conditionals.flatMap(({ when, unless }) => (unless ? [when, unless] : [when]));
  const named = <T>(pick: (test: Test) => readonly T[]): T[] =>
    [...new Set(tests.flatMap(pick))].filter(Boolean);
  const allyLabels = named((test) => [...test.attackerAlly, ...test.targetAlly]);
  const injuries = named((test) => [test.attackerInjuries, test.targetInjuries]);
  return {
    modifiers,
    allyLabels,
    bearers: allyLabels.map((label) => {
      const status = maskOf(statuses, [label]);
      return {
        status,
        fighters: sides.flat().filter(({ labels }) => status !== 0 || labels.includes(label)),
      };
    }),
    ratios: named((test) => [test.outnumbering]),
    injuries,
    notesInjuries: injuries.length > 0 || abilities.some(({ heals }) => heals > 0),
    lastRound: Math.max(0, ...tests.map(({ firstRounds }) => firstRounds)),
    bars: modifiers.some(({ modifier }) => modifier.barred),
  };
}

/** Whether the conditions read anything that a blow can change. */
export function readsWounds({ allyLabels, ratios, injuries }: InForce): boolean {
  return allyLabels.length + ratios.length + injuries.length > 0;
}
