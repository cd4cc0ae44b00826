import { expect, test } from 'vitest';
import { resolveScenario } from '../../scenario/index.js';
import { axisAfterEdit } from './follow.js';

const fight = (...fighters) =>
  resolveScenario({ rules: 'skirmish', sides: [{ fighters }, { fighters: [{}] }] });
const dice = (index) => `sides.0.fighters.${index}.dice=1..4`;

test('a sweep stays with a fighter who is renamed, rearmed or left alone', () => {
  const [axe, club] = [{ weapon: 'axe' }, { weapon: 'club' }];
  expect(axisAfterEdit(dice(1), fight(axe, club), fight(axe, { name: 'Bo', weapon: 'spear' }))).toBe(dice(1));
  expect(axisAfterEdit(dice(1), fight(axe, club), fight(club))).toBe(dice(0));
  expect(axisAfterEdit(dice(0), fight(axe, club), fight(club))).toMatch(/^Removed: /);
});

test('a sweep does not pass to another member, or bring back an action that was removed', () => {
  const wager = (actions, ...names) =>
    resolveScenario({
      rules: { extends: 'wager', actions },
      sides: [{ stat: 9, members: names.map((name) => ({ name, stats: { Wit: 9 } })) }, { stat: 9 }],
    });
  const [before, after] = [wager({}, 'Ann', 'Bo'), wager({ probe: null }, 'Bo')];
  expect(axisAfterEdit('sides.0.members.1.stats.Wit=8,9', before, after)).toBe(
    'sides.0.members.0.stats.Wit=8,9',
  );
  expect(axisAfterEdit('sides.0.members.0.stats.Wit=8,9', before, after)).toMatch(
    /^Removed: Attacker, Ann.*=8,9$/,
  );
  expect(axisAfterEdit('rules.actions.probe.roll=0,1', before, after)).toMatch(/^Removed: /);
});
