import { diceOf, type Pool, readRoll } from '../roll.js';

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

const KNOWN = new WeakMap<Pool, Rolls>();

export function rollsOf(pool: Pool): Rolls {
  const known = KNOWN.get(pool);
  if (known) return known;
  const rolls: Roll[] = [];
  for (const { faces, weight } of diceOf(pool).classes()) {
    const benefits = readRoll(pool, faces);
    const alike = rolls.find((roll) => roll.benefits === benefits);
    if (alike) alike.weight += weight;
    else rolls.push({ benefits, weight });
  }
  const read = { rolls, all: pool.sides ** pool.count };
  KNOWN.set(pool, read);
  return read;
}
