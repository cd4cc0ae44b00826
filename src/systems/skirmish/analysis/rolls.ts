import type { SkirmishRules } from '../options.js';
import { MISS, poolOf, readRoll } from '../roll.js';

interface Roll {
  readonly benefits: number;
  weight: number;
}

const ROLLS = new Map<number, readonly Roll[]>();

/** A miss, then each number of benefits. */
export function rollsOf(rules: SkirmishRules, dice: number): readonly Roll[] {
  const key = 2 * dice + Number(rules.extraSixes);
  const known = ROLLS.get(key);
  if (known) return known;
  const rolls: Roll[] = [];
  for (const { faces, weight } of poolOf(dice).classes()) {
    const benefits = readRoll(rules, faces);
    rolls[benefits - MISS] ??= { benefits, weight: 0 };
    rolls[benefits - MISS].weight += weight;
  }
  ROLLS.set(key, rolls);
  return rolls;
}
