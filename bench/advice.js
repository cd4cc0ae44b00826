// Approximate advice: how long it takes, and what its choices cost.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { oddsAt } from '../dist/analysis/index.js';
import { startSkirmish, stepSkirmish } from '../dist/systems/skirmish/index.js';
import { casters, spiders } from './casters.js';
import { library as tiltyard } from './library.js';
import { heading, row } from './measure.js';
import { compareAdvice, smallFights } from './small-fights.js';

const { advise, audit, parseScenario, resolveScenario } = tiltyard;

const PARTY = [
  { weapon: 'axe', armour: 'mail', strong: true },
  { weapon: 'dagger', armour: 'leather', dice: 2, specialised: true },
  { weapon: 'staff', armour: 'padded' },
  { weapon: 'longsword', armour: 'plate' },
  { weapon: 'spear', armour: 'mail' },
  { weapon: 'shortsword', armour: 'leather' },
];
const orcs = (count) => [{ weapon: 'spear', armour: 'leather', count }];

const crunchy = (fighters, count, tactics) =>
  resolveScenario({ rules: 'skirmish-crunchy', sides: [{ fighters }, { fighters: orcs(count), tactics }] });

const againstVenom = () =>
  resolveScenario({
    rules: 'skirmish-osr',
    sides: [{ fighters: casters() }, { fighters: spiders(6), tactics: 'random' }],
  });

const advised = (method, scenario) => () => assert.equal(advise(scenario).method, method);

export const ADVICE_CASES = {
  'advise, four against six, skirmish-crunchy': {
    ms: 2_000,
    setUp: () => advised('simulated', crunchy(PARTY.slice(0, 4), 6, 'focus')),
  },
  'advise, four against six, both optimal': {
    ms: 2_000,
    setUp: () => advised('simulated', crunchy(PARTY.slice(0, 4), 6, 'optimal')),
  },
  'advise, six against twelve, both optimal': {
    ms: 2_000,
    setUp: () => advised('simulated', crunchy(PARTY, 12, 'optimal')),
  },
  'advise, a cleric and a magic-user among four, against six with venom': {
    ms: 2_000,
    setUp: () => advised('simulated', againstVenom()),
  },
  'the audit of that party against six with venom': {
    ms: 10_000,
    runs: 1,
    setUp: () => () => assert.equal(audit(againstVenom()).choices.length, 4),
  },
  'advise, 250 against 250': {
    ms: 2_000,
    setUp: () => advised('simulated', crunchy(orcs(250), 250, 'focus')),
  },
  'advise, party-and-monster with a goblin, solved': {
    setUp() {
      const troll = parseScenario(
        readFileSync(new URL('../examples/party-and-monster.yaml', import.meta.url), 'utf8'),
      );
      const [party, monsters] = troll.sides;
      const fighters = [...monsters.fighters, ...orcs(1)];
      return advised('solved', resolveScenario({ ...troll, sides: [party, { ...monsters, fighters }] }));
    },
  },
};

export const ADVICE_COSTS = 'approximate advice, on 200 fights small enough to solve';

export function adviceCosts() {
  const library = { ...tiltyard, oddsAt, startSkirmish, stepSkirmish };
  const found = [false, true].map((powers) =>
    compareAdvice(library, smallFights(library, 200, 1, { powers })),
  );
  const figures = (name) => found.map((each) => each[name].toFixed(4));
  heading(ADVICE_COSTS, 'with no abilities', 'with abilities', 'target', '');
  const verdict = found.every(({ cost }) => cost < 0.01) ? 'met' : 'missed';
  row('mean cost of its choice', ...figures('cost'), '0.01', verdict);
  row('worst cost of its choice', ...figures('worst'), '', '');
  row('mean cost of the choice of `focus`', ...figures('focus'), '', '');
  row('mean distance of its score from the solver’s', ...figures('scoreOff'), '', '');
  const covered = found.map(({ costsCovered }) => `${Math.round(100 * costsCovered)}%`);
  row('costs whose error covers the solver’s', ...covered, '', '');
}
