// Audits of a wager with no cap, across the usual stats. Close contests between high stats are the hardest.
import assert from 'node:assert/strict';
import { library } from './library.js';

const { audit, resolveScenario } = library;

const auditOf = (rules, first, second) => [
  `audit of ${rules}, ${first} against ${second}`,
  {
    ms: 8_000,
    runs: 1,
    setUp(scenario = resolveScenario({ rules, sides: [{ stat: first }, { stat: second }] })) {
      return () => assert.ok(audit(scenario).worthError <= 2e-6);
    },
  },
];

export const WAGER_CASES = Object.fromEntries([
  auditOf('wager-osr', 12, 10),
  auditOf('wager-osr', 16, 15),
  auditOf('wager-osr', 18, 12),
  auditOf('wager-osr', 18, 17),
  auditOf('wager-slim', 18, 17),
]);
