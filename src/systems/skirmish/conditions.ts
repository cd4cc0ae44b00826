import type { Fighter } from './fighter.js';
import { type Conditions, labelList, type Modifier } from './modifiers.js';

// Conditions made ready for a fight, and what several modifiers add up to. `kernel/step-start.ts` tests them as the fight goes on.

/** Conditions with every key present, since they are read for each blow. An empty list or a 0 asks nothing. */
export interface Test {
  readonly attacker: readonly string[];
  readonly target: readonly string[];
  /** The statuses that would do in place of one of those labels, a bit for each of the fight's. */
  readonly attackerStatuses: number;
  readonly targetStatuses: number;
  readonly outclassed: number | null;
  readonly targetEndurance: number;
  readonly attackerAlly: readonly string[];
  readonly targetAlly: readonly string[];
  readonly attackerInjuries: number;
  readonly targetInjuries: number;
  readonly outnumbering: number;
  readonly firstRounds: number;
}

/** A modifier or an ability, which applies if all of `when` holds, and not all of `unless`. */
export interface Conditional {
  readonly when: Test;
  readonly unless: Test | null;
}

export interface NamedModifier extends Conditional {
  readonly name: string;
  readonly modifier: Modifier;
  /** If it is the effect of a status, which of the two fighters has that status. */
  readonly bearer: 'attacker' | 'target' | null;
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

/** Those of a fight's statuses that are among these names, a bit for each. */
export function maskOf(statuses: readonly string[], names: readonly string[]): number {
  return statuses.reduce((mask, status, bit) => (names.includes(status) ? mask | (1 << bit) : mask), 0);
}

function testOf(statuses: readonly string[], conditions: Conditions = {}): Test {
  const [attacker, target] = [labelList(conditions.attacker), labelList(conditions.target)];
  return {
    attacker,
    target,
    attackerStatuses: maskOf(statuses, attacker),
    targetStatuses: maskOf(statuses, target),
    outclassed: conditions.outclassed ?? null,
    targetEndurance: conditions.targetEndurance ?? 0,
    attackerAlly: labelList(conditions.attackerAlly),
    targetAlly: labelList(conditions.targetAlly),
    attackerInjuries: conditions.attackerInjuries ?? 0,
    targetInjuries: conditions.targetInjuries ?? 0,
    outnumbering: conditions.outnumbering ?? 0,
    firstRounds: conditions.firstRounds ?? 0,
  };
}

export function conditionalOf(
  statuses: readonly string[],
  { when, unless = {} }: Pick<Modifier, 'when' | 'unless'>,
): Conditional {
  return {
    when: testOf(statuses, when),
    unless: Object.keys(unless).length > 0 ? testOf(statuses, unless) : null,
  };
}

export function hasAny(labels: readonly string[], wanted: readonly string[]): boolean {
  return wanted.some((label) => labels.includes(label));
}

/**
 * What is left of a test once the two sheets have had their say, or null if they fail it. `labels` are the attacker's,
 * which an ability changes.
 */
export function afterSheets(
  test: Test,
  attacker: Fighter,
  labels: readonly string[],
  target: Fighter,
): Test | null {
  if (test.outclassed !== null && target.defence - attacker.offence < test.outclassed) return null;
  if (test.targetEndurance > 0 && target.endurance > test.targetEndurance) return null;
  const [attackerFits, targetFits] = [hasAny(labels, test.attacker), hasAny(target.labels, test.target)];
  if (!attackerFits && test.attacker.length > 0 && test.attackerStatuses === 0) return null;
  if (!targetFits && test.target.length > 0 && test.targetStatuses === 0) return null;
  if (test.attackerStatuses === 0 && test.targetStatuses === 0) return test;
  return {
    ...test,
    attackerStatuses: attackerFits ? 0 : test.attackerStatuses,
    targetStatuses: targetFits ? 0 : test.targetStatuses,
  };
}

/** Whether it asks anything that the sheets can't answer. */
export function readsPosition(test: Test): boolean {
  const numbers = test.attackerInjuries + test.targetInjuries + test.outnumbering + test.firstRounds;
  const statuses = test.attackerStatuses | test.targetStatuses;
  return numbers + statuses + test.attackerAlly.length + test.targetAlly.length > 0;
}

/** Only a bar that reads nothing of the target, such as surprise, keeps a fighter from helping an ally. */
export function barsHelp({ modifier: { barred, when, unless } }: NamedModifier): boolean {
  const readsTarget = (key: string): boolean => key === 'outclassed' || key.startsWith('target');
  return Boolean(barred) && !Object.keys({ ...when, ...unless }).some(readsTarget);
}
