import type { VNode } from 'preact';
import { counted, listed } from '../../../core/words.js';
import { type SkirmishView, useTable } from '../context.js';

const MOST_NAMED = 3;

/** Who has learnt how much of one fighter's defence. */
export function Insights({ target }: { target: number }): VNode | null {
  const { insights, fighters, sides } = useTable<SkirmishView>().view;
  const held = insights.filter((insight) => insight.target === target);
  const counts = [...new Set(held.map(({ count }) => count))].sort((one, another) => another - one);
  const lines = counts.map((count) => {
    const holders = held
      .filter((insight) => insight.count === count)
      .map(({ fighter, side }) => (fighter === null ? sides[side] : fighters[fighter]).name);
    const who = holders.length > MOST_NAMED ? `${holders.length} foes` : listed(holders);
    return `${counted(count, 'insight')} ${holders.length > 1 ? 'each ' : ''}held by ${who}`;
  });
  return lines.length === 0 ? null : <small class="insights">{lines.join('; ')}</small>;
}
