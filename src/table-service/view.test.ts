import { expect, test } from 'vitest';
import { seededRandom } from '../shared-analysis/random.js';
import { carryOn } from './commands.js';
import { fallbackChoice } from './fallback.js';
import { newTable } from './opening.js';
import { conflictView, viewTexts } from './view.js';

const fighter = (more = {}) => ({ fighters: [{ weapon: 'spear', armour: 'leather', ...more }] });

test.each([
  ['a wager', { rules: 'wager', sides: [{ stat: 14 }, { stat: 9 }] }],
  ['a skirmish with a hidden fighter', { rules: 'skirmish', sides: [fighter(), fighter({ hidden: true })] }],
])('in %s, views that share their work are still each role’s own', (_, scenario) => {
  const random = seededRandom(3);
  const host = {
    now: () => 0,
    random,
    requireChannel() {},
    computer: ({ state, side }) => fallbackChoice(state, side),
    maxRounds: 5,
  };
  const { table, conflict } = newTable({ scenario, players: ['computer', 'computer'] }, host, () => 'id');
  const atTable = { table, conflict: carryOn(conflict, host) };
  const textFor = viewTexts(atTable);
  for (const role of ['gm', 0, 1, 'spectator'] as const) {
    const view = conflictView(atTable, role);
    expect(view.log.length).toBeGreaterThan(4);
    expect(textFor(role)).toBe(JSON.stringify(view));
  }
});
