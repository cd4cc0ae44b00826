// Fights at the size of a real table, and past it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { built, library, MAIN } from './library.js';
import { against } from './simulation.js';

const { audit, odds, parseScenario, resolveScenario, series, simulate } = library;

const example = (name, ...set) =>
  parseScenario(readFileSync(new URL(`../examples/${name}.yaml`, import.meta.url), 'utf8'), { set });

const orcs = (...set) => example('adventurers-and-orcs', ...set);

function battle(rules, first, second) {
  const side = (troop) => ({ fighters: [{ ...troop, count: 250 }] });
  const scenario = resolveScenario({ rules, sides: [side(first), side(second)] });
  return () => {
    const [low, high] = odds(scenario).bounds;
    assert.ok(high - low <= 0.1);
  };
}

/** Odds that end up simulated, beside a plain simulation of the same fight. */
function pastTheBudget(scenarioOf) {
  const timing =
    (figuresOf) =>
    (scenario = scenarioOf()) =>
    () =>
      assert.equal(figuresOf(scenario).method, 'simulated');
  return { mb: 300, times: 1.5, setUp: timing(odds), beside: timing(simulate) };
}

const mob = (count) =>
  example('knight-and-mob', 'rules.insight=personal', `sides.1.fighters.0.count=${count}`);
const CRUNCHY = { insight: 'personal', wait: true, extraSixes: true, heft: true };
const sturdyOrcs = (count) => [{ name: 'Orc', weapon: 'spear', armour: 'leather', count }];

/** With one game to play, nearly all of the time goes on finding that the fight can't be counted. */
const tooLarge = (scenarioOf) => ({
  ms: 1_000,
  setUp:
    (scenario = scenarioOf()) =>
    () =>
      assert.equal(odds(scenario, { games: 1 }).method, 'simulated'),
});

const auditing = (scenarioOf) => ({
  ms: 10_000,
  runs: 1,
  setUp:
    (scenario = scenarioOf()) =>
    () =>
      assert.ok(audit(scenario).findings.length > 0),
});

const SPEAR = { weapon: 'spear', armour: 'mail' };

export const PARTY_CASES = {
  'four adventurers against six orcs, with morale': {
    ms: 50,
    setUp:
      (scenario = orcs()) =>
      () =>
        assert.equal(odds(scenario).method, 'exact'),
  },
  'three such fights in a row': {
    ms: 2_000,
    mb: 400,
    setUp:
      (scenario = orcs()) =>
      () =>
        assert.equal(series([scenario, scenario, scenario], { heal: 1 }).method, 'exact'),
  },
  'the builder’s odds: a hurt party of four against six creatures': {
    ms: 100,
    setUp: () => {
      const [party] = orcs('sides.0.fighters.0.injuries=1').sides;
      const creatures = [
        { creature: 'Orc', count: 4 },
        { creature: 'Wolf', count: 2 },
      ];
      const scenario = resolveScenario({ rules: orcs().rules, sides: [party, { fighters: creatures }] });
      return () => assert.equal(odds(scenario, { quick: true, detail: false }).method, 'exact');
    },
  },
  'the builder’s first figure: endurances of 11, 8, 6 and 6 against six orcs at random': {
    ms: 150,
    runs: 1,
    async setUp(scenario = against(sturdyOrcs(6))) {
      // A build with no estimate shows nothing until it has the whole answer.
      const { estimateOdds = (fight) => odds(fight, { quick: true, detail: false }) } = await built(
        'analysis/estimate.js',
      ).catch(() => ({}));
      return () => assert.ok(estimateOdds(scenario).first > 0);
    },
  },
  'the audit of four adventurers against six orcs': auditing(orcs),
  'the audit of endurances of 11, 8, 6 and 6 against six orcs at random': auditing(() =>
    against(sturdyOrcs(6)),
  ),
  'too large to count: a knight against 10 clubs, personal insight': tooLarge(() => mob(10)),
  'too large to count: a knight against 24 clubs, personal insight': tooLarge(() => mob(24)),
  'too large to count: four against 12 orcs at random': tooLarge(() => against(sturdyOrcs(12))),
  'too large to count: four against 8 orcs who spread their blows, with every option': tooLarge(() =>
    against([{ ...sturdyOrcs(8)[0], armour: 'plate' }], { rules: CRUNCHY, tactics: 'spread' }),
  ),
  'too large to solve: four adventurers against six orcs, both optimal': {
    ms: 1_000,
    setUp:
      (scenario = orcs('sides.0.tactics=optimal', 'sides.1.tactics=optimal', 'rules.insight=personal')) =>
      () =>
        assert.throws(() => odds(scenario), /would fit/),
  },
  'past the budget: a knight against 10 clubs, personal insight': pastTheBudget(() => mob(10)),
  'past the budget: a knight against 12 clubs, personal insight': pastTheBudget(() => mob(12)),
  'past the budget: four against twelve, all at random': pastTheBudget(() =>
    orcs(
      'sides.0.tactics=random',
      'sides.1.tactics=random',
      'sides.1.fighters.0.count=12',
      'rules.wait=yes',
      'rules.insight=personal',
    ),
  ),
  '250 against 250, to within 10 points': { ms: 5_000, setUp: () => battle('skirmish', SPEAR, SPEAR) },
  '250 against 250, skirmish-crunchy': { ms: 5_000, setUp: () => battle('skirmish-crunchy', SPEAR, SPEAR) },
  'tiltyard sweep of a mob of 1 to 24, personal insight': {
    ms: 10_000,
    runs: 1,
    setUp: () => () => {
      const args = ['sweep', 'knight-and-mob', '--set', 'rules.insight=personal', '--json'];
      const printed = execFileSync(process.execPath, [
        MAIN,
        ...args,
        '--vary',
        'sides.1.fighters.0.count=1..24',
      ]);
      assert.equal(JSON.parse(printed).rows.length, 24);
    },
  },
};
