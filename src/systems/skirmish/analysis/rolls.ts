import type { Dice } from '../../../core/dice.js';
import { attackDice } from '../blow.js';
import type { Field } from '../field.js';
import type { SkirmishRules } from '../options.js';
import { readRoll } from '../roll.js';

/** All the rolls that the rules read the same way. */
interface Roll {
  readonly benefits: number;
  weight: number;
}

export interface Rolls {
  readonly rolls: readonly Roll[];
  /** The sum of their weights. */
  readonly all: number;
}

function rollsOf(rules: SkirmishRules, dice: Dice): Rolls {
  const rolls: Roll[] = [];
  let all = 0;
  for (const { faces, weight } of dice.classes()) {
    const benefits = readRoll(rules, faces);
    all += weight;
    const alike = rolls.find((roll) => roll.benefits === benefits);
    if (alike) alike.weight += weight;
    else rolls.push({ benefits, weight });
  }
  return { rolls, all };
}

export function rollsByFighter({ rules, fighters }: Field): Rolls[] {
  const byCount: Rolls[] = [];
  return fighters.map((fighter) => {
    const dice = attackDice(fighter);
    byCount[dice.count] ??= rollsOf(rules, dice);
    return byCount[dice.count];
  });
}
