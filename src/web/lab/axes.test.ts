import { expect, test } from 'vitest';
import { parseAxis, sweep } from '../../analysis/index.js';
import { resolveScenario } from '../../scenario/index.js';
import { variablesOf } from './axes.js';

const scenario = resolveScenario({
  rules: 'skirmish',
  sides: [
    {
      fighters: [
        {
          name: 'Wen',
          weapon: 'club',
          endurance: 7,
          abilities: [{ name: 'cure', uses: 2 }, 'sleep', 'bless', { name: 'zap', margin: 3, uses: 1 }],
        },
      ],
    },
    { fighters: [{ name: 'Spider', weapon: 'spear', endurance: 5, abilities: ['venom'] }] },
  ],
});
const offered = variablesOf(scenario).filter(({ path }) => /abilities|statuses/.test(path));

test('a sweep offers the numbers of the abilities and statuses in play, each where it is read', () => {
  const labels = Object.fromEntries(offered.map(({ path, label }) => [path, label]));
  expect(labels).toMatchObject({
    'sides.0.fighters.0.abilities.sleep': expect.stringMatching(/Wen, sleep$/),
    'sides.0.fighters.0.abilities.cure.uses': expect.stringMatching(/Wen, cure, uses$/),
    'sides.0.fighters.0.abilities.zap.margin': expect.any(String),
    'rules.abilities.sleep.uses': 'Abilities, Sleep, uses',
    'rules.abilities.sleep.when.targetEndurance': expect.any(String),
    'rules.statuses.poisoned.endsOn': expect.any(String),
    'rules.statuses.blessed.attacking.hitOn': expect.any(String),
  });
  expect(Object.keys(labels).filter((path) => /fireball|held|rules.abilities.cure.uses/.test(path))).toEqual(
    [],
  );
});

test.each(offered)('$path takes every value that is suggested', ({ path, values }) => {
  const rows = sweep(scenario, [parseAxis(`${path}=${values}`)], { detail: false });
  expect(rows.length).toBeGreaterThan(1);
  expect(rows.map(({ method }) => method)).toEqual(rows.map(() => 'exact'));
  // With one ally and one foe, more targets make no difference.
  if (!path.endsWith('targets')) expect(new Set(rows.map(({ score }) => score)).size).toBeGreaterThan(1);
});
