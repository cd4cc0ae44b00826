import { expect, test } from 'vitest';
import { resolveScenario } from '../../scenario/index.js';
import { describeChanges } from './wording.js';

const WAGER = [
  { name: 'Ann', stat: 12 },
  { name: 'Cooks', stat: 10, members: [{ name: 'Bo', stats: { wits: 10 } }] },
];
const FIGHT = [
  { name: 'The party', fighters: [{ name: 'Ann', weapon: 'club', armour: 'mail' }] },
  { name: 'The mob', fighters: [{ name: 'Peasant', count: 3 }, { name: 'Dog' }] },
];

test.each([
  [
    'wager',
    'rules.tokenDivisor',
    3,
    'Each side starts with tokens equal to its stat divided by 3, rounded down.',
  ],
  [
    'wager',
    'rules.min-bet',
    2,
    'Each side makes a bet from 2 to its whole pile. A pile below 2 is bet whole.',
  ],
  [
    'wager',
    'rules.order',
    'roll-first',
    'Both sides roll in the open first, and then pick their actions and bets.',
  ],
  ['wager', 'rules.allInRoll', 1, 'Going All In adds +1 to the roll, which makes it harder.'],
  [
    'wager',
    'rules.allInTie',
    'push',
    'When either goes All In, a tie is not rolled again, and both keep their stakes.',
  ],
  ['wager', 'rules.critBelow', 1, 'There are no crits.'],
  ['wager', 'rules.twentyFails', 'yes', 'A die of 20 always fails.'],
  ['wager-slim', 'rules.critOn', 'modified', 'A total below 1 is a crit.'],
  ['wager', 'sides.1.members.0.stats.wits', 12, 'Change the wits of Bo (Cooks) to 12.'],
  ['wager', 'sides.0.stat', 14, 'Change the stat of Ann to 14.'],
  ['skirmish', 'sides.1.fighters.0.count', 6, 'Change the number of Peasant (The mob) to 6.'],
  ['skirmish', 'sides.1.fighters.0.count', 0, 'Leave out Peasant (The mob).'],
  ['skirmish', 'sides.0.fighters.0.strong', 'yes', 'Turn on “strong” for Ann (The party).'],
  ['skirmish', 'rules.weapons.club.tier', 2, 'Change the tier of club to 2.'],
  ['skirmish', 'rules.armour.mail', 1, 'Change the tier of mail to 1.'],
  ['skirmish', 'sides.0.fighters.0.abilities.cure', 'yes', 'Turn on “cure” for Ann (The party).'],
  [
    'skirmish',
    'sides.0.fighters.0.abilities.sleep.uses',
    3,
    'Change “uses” of sleep to 3 for Ann (The party).',
  ],
  ['skirmish', 'rules.statuses.blessed.attacking.hitOn', -2, 'Change “attacking, hit on” of blessed to −2.'],
])('under %s, %s=%s can be read out alone', (rules, path, value, text) => {
  const data = { rules, sides: rules === 'skirmish' ? FIGHT : WAGER };
  const after = resolveScenario(data, { set: [`${path}=${value}`] });
  expect(describeChanges([{ path, value }], resolveScenario(data), after)).toBe(text);
});
