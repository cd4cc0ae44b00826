// Approximate advice: how long it takes, and what its choices cost.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { oddsAt } from '../dist/analysis/index.js';
import { startSkirmish, stepSkirmish } from '../dist/systems/skirmish/index.js';
import { library as tiltyard } from './library.js';
import { heading, row } from './measure.js';
import { compareAdvice, smallFights } from './small-fights.js';

const { advise, parseScenario, resolveScenario } = tiltyard;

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
  const found = compareAdvice(library, smallFights(library, 200, 1));
  const share = (figure) => `${Math.round(100 * figure)}%`;
  heading(ADVICE_COSTS, 'measured', 'target', '');
  row('mean cost of its choice', found.cost.toFixed(4), '0.01', found.cost < 0.01 ? 'met' : 'missed');
  row('worst cost of its choice', found.worst.toFixed(4), '', '');
  row('mean cost of the choice of `focus`', found.focus.toFixed(4), '', '');
  row('mean distance of its score from the solver’s', found.scoreOff.toFixed(4), '', '');
  row('costs whose error covers the solver’s', share(found.costsCovered), '', '');
}
