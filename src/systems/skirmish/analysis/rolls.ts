import type { Dice } from '../../../core/dice.js';
import type { SkirmishRules } from '../options.js';
import { readRoll } from '../roll.js';

/** All the rolls that the rules read the same way. */
export interface Roll {
  readonly benefits: number;
  weight: number;
}

export function rollsOf(rules: SkirmishRules, dice: Dice): readonly Roll[] {
  const rolls: Roll[] = [];
  for (const { faces, weight } of dice.classes()) {
    const benefits = readRoll(rules, faces);
    const alike = rolls.find((roll) => roll.benefits === benefits);
    if (alike) alike.weight += weight;
    else rolls.push({ benefits, weight });
  }
  return rolls;
}
