// Fights with abilities and statuses.
import assert from 'node:assert/strict';
import { casters, spiders } from './casters.js';
import { built, library } from './library.js';

const { odds, resolveScenario } = library;

const fight = (first, second, tactics = 'focus') =>
  resolveScenario({ rules: 'skirmish-osr', sides: [{ fighters: first }, { fighters: second, tactics }] });

/** Sleep can't take these, so the fight is a close one, which needs the most games. */
const sturdy = (count) => spiders(count).map((spider) => ({ ...spider, tags: ['undead'], endurance: 3 }));

const firstFigure = (scenarioOf) => ({
  ms: 150,
  runs: 1,
  async setUp(scenario = scenarioOf()) {
    const { estimateOdds } = await built('analysis/estimate.js');
    return () => assert.ok(estimateOdds(scenario).games > 100);
  },
});

/** As the builder asks for it, and with no warming up. */
const withinAPoint = (scenarioOf) => ({
  ms: 1_000,
  runs: 1,
  setUp:
    (scenario = scenarioOf()) =>
    () => {
      const { score, bounds = [score, score] } = odds(scenario, { quick: true, detail: false });
      assert.ok(bounds.every((bound) => Math.abs(bound - score) <= 0.01));
    },
});

const regenerating = (endurance) => ({
  ms: 50,
  setUp() {
    const troll = (weapon) => [{ weapon, armour: 'mail', endurance, statuses: ['regenerating'] }];
    const scenario = fight(troll('longsword'), troll('axe'));
    return () => assert.equal(odds(scenario).method, 'exact');
  },
});

const CASTERS = 'a cleric and a magic-user among four';

export const ABILITY_CASES = {
  [`${CASTERS}, against six with venom: the first figure`]: firstFigure(() =>
    fight(casters(), spiders(6), 'random'),
  ),
  [`${CASTERS}, against six with venom: within a point`]: withinAPoint(() =>
    fight(casters(), spiders(6), 'random'),
  ),
  [`${CASTERS}, against six with venom who focus: within a point`]: withinAPoint(() =>
    fight(casters(), spiders(6)),
  ),
  [`${CASTERS}, against six with venom who can’t be put to sleep: within a point`]: withinAPoint(() =>
    fight(casters(), sturdy(6), 'random'),
  ),
  'a duel in which both regenerate': regenerating(4),
  'a duel in which both regenerate, with endurances of 12': regenerating(12),
};
