import { expect, test } from 'vitest';
import { refusal } from '../../test/support/refusal.js';
import { parseScenario, resolveScenario } from './index.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const wager = (side, rules = {}) => ({
  rules: { extends: 'wager', ...rules },
  sides: [{ stat: 10, ...side }, { stat: 10 }],
});
const skirmish = (fighter, rules = {}) => ({
  rules: { extends: 'skirmish', ...rules },
  sides: [{ fighters: [fighter] }, { fighters: [{}] }],
});

test.each([
  ['fighters', 500, (size) => skirmish({ count: size - 1 })],
  ['members', 12, (size) => wager({ members: many(size, () => ({ stats: { Wits: 9 } })) })],
  ['dice', 10, (size) => skirmish({ dice: size })],
  ['a stat', 100, (size) => wager({ stat: size })],
  ['tokens', 200, (size) => wager({ tokens: size })],
  ['actions', 20, (size) => wager({}, { actions: Object.fromEntries(many(size - 5, (n) => [`a${n}`, {}])) })],
  ['a health track', 20, (size) => skirmish({}, { health: many(size, (n) => `step ${n}`) })],
  ['a name', 200, (size) => wager({ name: 'a'.repeat(size) })],
  ['stakes', 10_000, (size) => wager({ stakes: 'a'.repeat(size) })],
])('the limit on %s is %i, and the refusal names it', (_, limit, sized) => {
  const atLimit = resolveScenario(sized(limit));
  expect(resolveScenario(atLimit)).toEqual(atLimit);
  expect(refusal(() => resolveScenario(sized(limit + 1)))).toMatch(
    new RegExp(`^over-limit.*\\b${limit.toLocaleString('en')}\\b`),
  );
});

test('the limit on a file is 1 MB, counted in bytes', () => {
  const text = `${JSON.stringify(wager({}))}\n#`.padEnd(2 ** 20, 'a');
  expect(parseScenario(text).system).toBe('wager');
  expect(refusal(() => parseScenario(`${text.slice(0, -1)}é`))).toMatch(/^over-limit.*1 MB/);
});

test('YAML that expands, nests or loops without end is refused', () => {
  const bomb = ['a0: &a0 [x]', ...many(30, (n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`)];
  const merges = [
    'a0: &a0 {x: 1}',
    ...many(30, (n) => `a${n + 1}: &a${n + 1} {<<: [${`*a${n}, `.repeat(9)}]}`),
  ];
  expect(refusal(() => parseScenario(bomb.join('\n')))).toMatch(/^over-limit.*aliases/);
  expect(refusal(() => parseScenario(merges.join('\n')))).toMatch(/^over-limit.*aliases/);
  expect(refusal(() => parseScenario('['.repeat(20_000)))).toMatch(/not valid YAML/);
  expect(refusal(() => parseScenario('rules: wager\nsides: &a [*a, *a]'))).toMatch(/^(bad-input|over-limit)/);
});
