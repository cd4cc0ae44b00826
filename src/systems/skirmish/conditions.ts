import { bySide, otherSide, type Pair, SIDES } from '../../core/step.js';
import type { Field, Fighter } from './field.js';
import { type Conditions, labelList, type Modifier, type Modifiers } from './modifiers.js';

// Which modifiers apply to an attack, and what they add up to.

/** Conditions with every key present, since they are read for each blow. An empty list or a 0 asks nothing. */
export interface Test {
  readonly attacker: readonly string[];
  readonly target: readonly string[];
  readonly attackerAlly: readonly string[];
  readonly targetAlly: readonly string[];
  readonly attackerInjuries: number;
  readonly targetInjuries: number;
  readonly outnumbering: number;
  readonly outclassed: number | null;
  readonly firstRounds: number;
}

export interface NamedModifier {
  readonly name: string;
  readonly modifier: Modifier;
  readonly when: Test;
  readonly unless: Test | null;
}

/** The modifiers whose labels fit someone in a fight, and what they read of it. */
export interface InForce {
  readonly modifiers: readonly NamedModifier[];
  readonly allyLabels: readonly string[];
  /** The numbers that `outnumbering` asks for, and those that the conditions on injuries do. */
  readonly ratios: readonly number[];
  readonly injuries: readonly number[];
  /** The last round that `firstRounds` names, or 0. */
  readonly lastRound: number;
  readonly bars: boolean;
}

/** A fight as it stood when the present step began, which is what conditions read. */
export interface StepStart {
  readonly field: Field;
  readonly injuries: readonly number[];
  readonly standing: Pair<number>;
  /** By side, how many of those standing have each of `InForce.allyLabels`. */
  readonly labelled: Pair<readonly number[]>;
}

/** The modifiers that apply to one attack, taken together. */
export interface Effect {
  readonly applied: readonly NamedModifier[];
  readonly offence: number;
  readonly dice: number;
  readonly hitOn: number;
  readonly benefitOn: number;
  readonly injuries: number;
  readonly least: number;
  readonly most: number;
  readonly barred: boolean;
}

function combined(applied: readonly NamedModifier[]): Effect {
  const all = applied.map(({ modifier }) => modifier);
  const total = (key: 'offence' | 'dice' | 'hitOn' | 'benefitOn' | 'injuries'): number =>
    all.reduce((sum, modifier) => sum + (modifier[key] ?? 0), 0);
  return {
    applied,
    offence: total('offence'),
    dice: total('dice'),
    hitOn: total('hitOn'),
    benefitOn: total('benefitOn'),
    injuries: total('injuries'),
    least: Math.max(0, ...all.map(({ least = 0 }) => least)),
    most: Math.min(NO_MOST, ...all.map(({ most = NO_MOST }) => most)),
    barred: all.some(({ barred }) => barred),
  };
}

/** More than any blow deals. Infinity would turn every sum of injuries into floating point. */
const NO_MOST = 1_000_000;
export const NO_EFFECT: Effect = combined([]);
const NONE: InForce = { modifiers: [], allyLabels: [], ratios: [], injuries: [], lastRound: 0, bars: false };

function testOf(conditions: Conditions = {}): Test {
  return {
    attacker: labelList(conditions.attacker),
    target: labelList(conditions.target),
    attackerAlly: labelList(conditions.attackerAlly),
    targetAlly: labelList(conditions.targetAlly),
    attackerInjuries: conditions.attackerInjuries ?? 0,
    targetInjuries: conditions.targetInjuries ?? 0,
    outnumbering: conditions.outnumbering ?? 0,
    outclassed: conditions.outclassed ?? null,
    firstRounds: conditions.firstRounds ?? 0,
  };
}

function fits({ labels }: Fighter, wanted: readonly string[]): boolean {
  for (const label of wanted) if (labels.includes(label)) return true;
  return wanted.length === 0;
}

/** Whether a side has a fighter with one of `own`, and beside it another with one of `ally`. */
function musters(side: readonly Fighter[], own: readonly string[], ally: readonly string[]): boolean {
  const allies = side.filter((fighter) => fits(fighter, ally));
  return side.some(
    (fighter) => fits(fighter, own) && (ally.length === 0 || allies.some((other) => other !== fighter)),
  );
}

export function inForce(all: Modifiers, sides: Pair<readonly Fighter[]>): InForce {
  const modifiers: NamedModifier[] = [];
  for (const name in all) {
    const modifier = all[name];
    const when = testOf(modifier.when);
    const fitsSomeone = SIDES.some(
      (side) =>
        musters(sides[side], when.attacker, when.attackerAlly) &&
        musters(sides[otherSide(side)], when.target, when.targetAlly),
    );
    const unless = Object.keys(modifier.unless ?? {}).length > 0 ? testOf(modifier.unless) : null;
    if (fitsSomeone) modifiers.push({ name, modifier, when, unless });
  }
  if (modifiers.length === 0) return NONE;
  const tests = modifiers.flatMap(({ when, unless }) => (unless ? [when, unless] : [when]));
  const named = <T>(pick: (test: Test) => readonly T[]): T[] =>
    [...new Set(tests.flatMap(pick))].filter(Boolean);
  return {
    modifiers,
    allyLabels: named((test) => [...test.attackerAlly, ...test.targetAlly]),
    ratios: named((test) => [test.outnumbering]),
    injuries: named((test) => [test.attackerInjuries, test.targetInjuries]),
    lastRound: Math.max(...tests.map(({ firstRounds }) => firstRounds)),
    bars: modifiers.some(({ modifier }) => modifier.barred),
  };
}

/** Whether the conditions read anything that a blow can change. */
export function readsWounds({ allyLabels, ratios, injuries }: InForce): boolean {
  return allyLabels.length + ratios.length + injuries.length > 0;
}

const UNCOUNTED = { standing: [0, 0], labelled: [[], []] } as const;

/** Null if no modifier is in force. */
export function stepStartOf(field: Field, injuries: readonly number[]): StepStart | null {
  const { modifiers, allyLabels, ratios } = field.inForce;
  if (modifiers.length === 0) return null;
  if (allyLabels.length + ratios.length === 0)
    return { field, injuries, standing: UNCOUNTED.standing, labelled: UNCOUNTED.labelled };
  const standing: [number, number] = [0, 0];
  const labelled = bySide(() => allyLabels.map(() => 0));
  for (const { id, side, endurance, left, labels } of field.fighters) {
    if (injuries[id] >= endurance || left !== null) continue;
    standing[side]++;
    for (let at = 0; at < allyLabels.length; at++) if (labels.includes(allyLabels[at])) labelled[side][at]++;
  }
  return { field, injuries, standing, labelled };
}

/** The fighter itself was standing when the step began, or it could neither strike nor be struck. */
function hasAlly(
  { field, labelled }: StepStart,
  { side, labels }: Fighter,
  wanted: readonly string[],
): boolean {
  for (const label of wanted) {
    if (labelled[side][field.inForce.allyLabels.indexOf(label)] > Number(labels.includes(label))) return true;
  }
  return wanted.length === 0;
}

function holds(test: Test, start: StepStart, round: number, attacker: Fighter, target: Fighter): boolean {
  return (
    (test.firstRounds === 0 || round <= test.firstRounds) &&
    start.injuries[attacker.id] >= test.attackerInjuries &&
    start.injuries[target.id] >= test.targetInjuries &&
    start.standing[attacker.side] >= test.outnumbering * start.standing[target.side] &&
    (test.outclassed === null || target.defence - attacker.offence >= test.outclassed) &&
    fits(attacker, test.attacker) &&
    fits(target, test.target) &&
    hasAlly(start, attacker, test.attackerAlly) &&
    hasAlly(start, target, test.targetAlly)
  );
}

/** By the set of modifiers that apply, one to a bit. A rule set has at most 30. */
const EFFECTS = new WeakMap<InForce, Map<number, Effect>>();

export function effectOf(start: StepStart | null, round: number, by: Fighter, on: Fighter): Effect {
  if (!start) return NO_EFFECT;
  const { fighters, inForce } = start.field;
  const { modifiers } = inForce;
  const attacker = fighters[by.id];
  const target = fighters[on.id];
  let applying = 0;
  for (let at = 0; at < modifiers.length; at++) {
    const { when, unless } = modifiers[at];
    if (
      holds(when, start, round, attacker, target) &&
      !(unless && holds(unless, start, round, attacker, target))
    )
      applying |= 1 << at;
  }
  if (applying === 0) return NO_EFFECT;
  let known = EFFECTS.get(inForce);
  if (!known) {
    known = new Map();
    EFFECTS.set(inForce, known);
  }
  let effect = known.get(applying);
  if (!effect) {
    effect = combined(modifiers.filter((_, at) => applying & (1 << at)));
    known.set(applying, effect);
  }
  return effect;
}
