import type { Attack } from '../blow.js';
import { type Pool, readRoll } from '../roll.js';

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

/** The rolls of each pool of dice that comes up, under one set of rules. */
export class RollTable {
  private readonly byPool = new Map<Pool, Rolls>();

  of({ rules, dice }: Attack): Rolls {
    const known = this.byPool.get(dice);
    if (known) return known;
    const rolls: Roll[] = [];
    for (const { faces, weight } of dice.classes()) {
      const benefits = readRoll(rules, dice, faces);
      const alike = rolls.find((roll) => roll.benefits === benefits);
      if (alike) alike.weight += weight;
      else rolls.push({ benefits, weight });
    }
    const read = { rolls, all: dice.sides ** dice.count };
    this.byPool.set(dice, read);
    return read;
  }
}
