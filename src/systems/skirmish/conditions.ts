import { otherSide, type Pair, SIDES } from '../../core/step.js';
import type { Fighter } from './fighter.js';
import { type Conditions, labelList, type Modifier, type Modifiers } from './modifiers.js';

// Which modifiers can apply in a fight, and what several add up to. `kernel/step-start.ts` tests them as the fight goes on.

/** Conditions with every key present, since they are read for each blow. An empty list or a 0 asks nothing. */
export interface Test {
  readonly attacker: readonly string[];
  readonly target: readonly string[];
  readonly outclassed: number | null;
  readonly attackerAlly: readonly string[];
  readonly targetAlly: readonly string[];
  readonly attackerInjuries: number;
  readonly targetInjuries: number;
  readonly outnumbering: number;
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
  /** By each of those labels, the fighters who have it. */
  readonly bearers: readonly (readonly Fighter[])[];
  /** The numbers that `outnumbering` asks for, and those that the conditions on injuries do. */
  readonly ratios: readonly number[];
  readonly injuries: readonly number[];
  /** The last round that `firstRounds` names, or 0. */
  readonly lastRound: number;
  readonly bars: boolean;
}

/** The modifiers that apply to one attack, and their effects added up. */
export interface Applied {
  readonly modifiers: readonly NamedModifier[];
  readonly offence: number;
  readonly dice: number;
  readonly hitOn: number;
  readonly benefitOn: number;
  readonly injuries: number;
  readonly least: number;
  readonly most: number;
  readonly barred: boolean;
}

/** More than any blow deals. Infinity would turn every sum of injuries into floating point. */
const NO_MOST = 1_000_000;

export function combined(modifiers: readonly NamedModifier[]): Applied {
  const all = modifiers.map(({ modifier }) => modifier);
  const total = (key: 'offence' | 'dice' | 'hitOn' | 'benefitOn' | 'injuries'): number =>
    all.reduce((sum, modifier) => sum + (modifier[key] ?? 0), 0);
  return {
    modifiers,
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

export const NO_MODIFIERS: Applied = combined([]);
const NONE: InForce = {
  modifiers: [],
  allyLabels: [],
  bearers: [],
  ratios: [],
  injuries: [],
  lastRound: 0,
  bars: false,
};

function testOf(conditions: Conditions = {}): Test {
  return {
    attacker: labelList(conditions.attacker),
    target: labelList(conditions.target),
    outclassed: conditions.outclassed ?? null,
    attackerAlly: labelList(conditions.attackerAlly),
    targetAlly: labelList(conditions.targetAlly),
    attackerInjuries: conditions.attackerInjuries ?? 0,
    targetInjuries: conditions.targetInjuries ?? 0,
    outnumbering: conditions.outnumbering ?? 0,
    firstRounds: conditions.firstRounds ?? 0,
  };
}

function fits({ labels }: Fighter, wanted: readonly string[]): boolean {
  return wanted.length === 0 || wanted.some((label) => labels.includes(label));
}

/** Whether the conditions hold that the two sheets alone decide. */
export function fitsSheets(test: Test, attacker: Fighter, target: Fighter): boolean {
  return (
    (test.outclassed === null || target.defence - attacker.offence >= test.outclassed) &&
    fits(attacker, test.attacker) &&
    fits(target, test.target)
  );
}

/** Whether it has any other condition. */
export function readsPosition(test: Test): boolean {
  const numbers = test.attackerInjuries + test.targetInjuries + test.outnumbering + test.firstRounds;
  return numbers + test.attackerAlly.length + test.targetAlly.length > 0;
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
  const allyLabels = named((test) => [...test.attackerAlly, ...test.targetAlly]);
  return {
    modifiers,
    allyLabels,
    bearers: allyLabels.map((label) => sides.flat().filter(({ labels }) => labels.includes(label))),
    ratios: named((test) => [test.outnumbering]),
    injuries: named((test) => [test.attackerInjuries, test.targetInjuries]),
    lastRound: Math.max(...tests.map(({ firstRounds }) => firstRounds)),
    bars: modifiers.some(({ modifier }) => modifier.barred),
  };
}

/** The most `allyLabels` that could be in force, whoever joins the fight or changes weapon. */
export function allyLabelRoom(all: Modifiers): number {
  let room = 0;
  for (const name in all)
    for (const conditions of [all[name].when, all[name].unless])
      room += labelList(conditions?.attackerAlly).length + labelList(conditions?.targetAlly).length;
  return room;
}

/** Whether the conditions read anything that a blow can change. */
export function readsWounds({ allyLabels, ratios, injuries }: InForce): boolean {
  return allyLabels.length + ratios.length + injuries.length > 0;
}
