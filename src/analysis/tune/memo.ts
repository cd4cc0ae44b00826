import { LRUCache } from 'lru-cache';
import type { Memo } from '../../shared-analysis/report.js';

/** The memo's size, in stages of a solved game. Each takes some 300 bytes. */
const kept = new LRUCache<string, object>({ maxSize: 100_000 });

/** What a worker keeps from one candidate to the next. */
export const memo: Memo = <T extends object>(key: string, size: number, work: () => T): T => {
  const known = kept.get(key) as T | undefined;
  if (known) return known;
  const value = work();
  kept.set(key, value, { size });
  return value;
};
