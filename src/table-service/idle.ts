import { newestFirst } from '../match/chain.js';
import type { Actor, Conflict } from './conflict.js';
import { stageOf } from './stage.js';

const MISSES_IN_A_ROW = 3;

/**
 * Whether everyone has missed three deadlines since any person last did anything. Everyone is whoever is due now, or
 * was in this round or the last: a seat whose fighters have fallen is asked nothing, and so can miss nothing.
 */
export function isIdle(conflict: Conflict): boolean {
  const everyone = new Set<Actor>(stageOf(conflict)?.due);
  const misses = new Map<Actor, number>();
  let roundsEnded = 0;
  for (const input of newestFirst(conflict.match.inputs)) {
    if (input.by !== 'host') break;
    if (input.type === 'checkpoint') roundsEnded++;
    if (input.type !== 'notice' || input.notice !== 'deadline' || !input.seats) continue;
    for (const actor of input.seats.length > 0 ? input.seats : (['gm'] as const)) {
      misses.set(actor, (misses.get(actor) ?? 0) + 1);
      if (roundsEnded < 2) everyone.add(actor);
    }
  }
  return roundsEnded > 0 && [...everyone].every((actor) => (misses.get(actor) ?? 0) >= MISSES_IN_A_ROW);
}
