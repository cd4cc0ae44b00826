// What both systems must do, under seeded random options.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { computerPlayer, odds, seededRandom, simulate } from '../src/analysis/index.js';
import { rollDice } from '../src/core/dice.js';
import { exportRecord, logFor, parseRecord, startMatch, stringifyRecord } from '../src/match/index.js';
import { allInjuries } from '../src/systems/skirmish/kernel/position.js';
import { attackOn } from '../src/systems/skirmish/kernel/targets.js';
import { CRIT, FAILURE } from '../src/systems/wager/roll.js';
import { plainSkirmishScenario, skirmishScenario, wagerScenario } from './support/scenarios.js';
import { systems } from './support/walker.js';

const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 2012, numRuns });
const seeds = fc.nat();

/** Picks anything on the menus, table-only entries included, and gives each step with what came of it. */
function* anyGame(scenario, seed) {
  const system = systems[scenario.system];
  const random = seededRandom(seed);
  let { state } = system.start(scenario);
  for (let steps = 0; steps < 120; steps++) {
    const step = system.step(state);
    if (step.kind === 'over') return;
    const before = JSON.stringify(state);
    const pick = ({ entries }) => {
      const from = random(5) === 0 ? entries : entries.filter(({ tableOnly }) => !tableOnly);
      return from[random(from.length)].choice;
    };
    const outcome = step.resolve(step.kind === 'roll' ? rollDice(step.dice, random) : step.menus.map(pick));
    expect(JSON.stringify(state), 'a step leaves its state alone').toBe(before);
    yield { step, before: state, ...outcome };
    state = outcome.state;
  }
}

describe.each([
  ['wager', wagerScenario],
  ['skirmish', skirmishScenario],
])('a %s', (name, scenarios) => {
  test('has dice whose chances sum to 1, and menus that are never empty', () => {
    holds(150, scenarios, seeds, (scenario, seed) => {
      for (const { step } of anyGame(scenario, seed)) {
        if (step.kind === 'roll')
          expect(step.dice.classes().reduce((sum, { weight }) => sum + weight, 0)).toBe(
            step.dice.sides ** step.dice.count,
          );
        for (const menu of step.menus ?? []) {
          expect(menu.entries.some(({ tableOnly }) => !tableOnly)).toBe(true);
          expect(menu.entries.every(({ choice }) => menu.offers(choice))).toBe(true);
          expect(menu.offers({ action: 'attack', bet: 999 })).toBe(false);
        }
      }
    });
  });

  test('treats every roll of a class alike', () => {
    holds(30, scenarios, seeds, (scenario, seed) => {
      const { step, before } =
        [...anyGame(scenario, seed)].findLast((each) => each.step.kind === 'roll') ?? {};
      fc.pre(step !== undefined);
      const { count, sides } = step.dice;
      const { benefitOn } = before.blow ? attackOn(before.position, before.blow.target).matchup.dice : {};
      fc.pre(sides ** count <= 10_000);
      const tally = (rolls) => {
        const weights = {};
        for (const { faces, weight } of rolls) {
          const { state } = step.resolve(faces);
          // A blow that awaits its benefits keeps its faces, of which only the benefits count.
          const key = systems[name].key(
            state.blow
              ? { ...state, blow: state.blow.faces.filter((face) => face >= benefitOn).length }
              : state,
          );
          weights[key] = (weights[key] ?? 0) + weight;
        }
        return weights;
      };
      const every = Array.from({ length: sides ** count }, (_, roll) => ({
        weight: 1,
        faces: Array.from({ length: count }, (_, die) => 1 + (Math.floor(roll / sides ** die) % sides)),
      }));
      expect(tally(step.dice.classes())).toEqual(tally(every));
    });
  });

  test('is reproduced by its replay', () => {
    holds(60, scenarios, seeds, (scenario, seed) => {
      const random = seededRandom(seed);
      const played = startMatch(
        scenario,
        { random, computer: computerPlayer(random), maxRounds: 30 },
        { players: ['easy', 'computer', 'easy', 'computer'] },
      );
      const replayed = parseRecord(stringifyRecord(exportRecord(played)));
      expect(played.step.kind).toBe('over');
      expect(replayed.frame.state).toEqual(played.frame.state);
      expect(logFor(replayed, 'gm')).toEqual(logFor(played, 'gm'));
    });
  });

  test('has exact odds that sum to 1, and that simulation agrees with', () => {
    const games = 2_000;
    holds(60, scenarios, seeds, (scenario, seed) => {
      const exact = odds(scenario);
      expect(exact.first + exact.second + exact.draw + exact.stalemate).toBeCloseTo(1, 10);
      const longerThan = (most) =>
        exact.lengths.chances.slice(most + 1).reduce((sum, chance) => sum + chance, exact.lengths.longer);
      const sampled = simulate(scenario, { games, seed, maxRounds: 60 });
      const expectNear = (found, chance, slack = 0) =>
        expect(Math.abs(found - chance)).toBeLessThanOrEqual(
          5 * Math.sqrt(Math.max(0, chance * (1 - chance)) / games) + 2 / games + slack,
        );
      expectNear(sampled.cutOff / games, longerThan(60));
      for (const result of ['first', 'second', 'draw', 'stalemate'])
        expectNear(sampled[result], exact[result], sampled.cutOff / games);
      for (const round of [1, 2, 3])
        expectNear(sampled.lengths.chances[round] ?? 0, exact.lengths.chances[round] ?? 0);
    });
  });
});

test('a wager’s tokens change only as the rules say', () => {
  holds(300, wagerScenario, seeds, (scenario, seed) => {
    const { rules, sides } = scenario;
    let choices = null;
    for (const { before, state, events } of anyGame(scenario, seed)) {
      choices = events.find(({ type }) => type === 'reveal')?.choices ?? choices;
      const { checks, rerolled = true } = events.find(({ type }) => type === 'checks') ?? {};
      const { piles } = before;
      if (rerolled) {
        expect(state.piles).toEqual(piles);
        continue;
      }
      const allIn = choices.some(({ action }) => action === 'all-in');
      const failed = checks.map(({ grade }) => grade === FAILURE);
      const lost = [0, 1].map((side) => {
        const other = 1 - side;
        if (!failed[side] || (allIn && failed[other] && rules.allInTie !== 'lose')) return 0;
        if (allIn) return rules.allInStake === 'matched' ? Math.min(...piles) : piles[side];
        const [{ shield }, { presses, extra }] = [side, other].map(
          (each) => rules.actions[choices[each].action],
        );
        let owed = choices[side].bet;
        if (!failed[other] && presses) owed = Math.max(owed, choices[other].bet);
        if (!failed[other]) owed += sides[other].offence - sides[side].defence;
        owed = shield === 'all' ? 0 : Math.max(0, owed - shield);
        if (!failed[other] && rules.extraFrom === 'opponent') owed += extra;
        return Math.min(owed, piles[side]);
      });
      const after = [0, 1].map((side) => {
        const won = !failed[side] && failed[1 - side];
        const extra =
          won && !allIn && rules.extraFrom === 'bank' ? rules.actions[choices[side].action].extra : 0;
        return Math.min(
          rules.cap,
          piles[side] -
            lost[side] +
            (won && rules.lossesTo === 'winner' ? lost[1 - side] : 0) +
            extra +
            Number(checks[side].grade === CRIT),
        );
      });
      expect(state.piles).toEqual(after);
    }
  });
});

test('in a skirmish with no ability only a hit injures, and only its target', () => {
  holds(150, plainSkirmishScenario, seeds, (scenario, seed) => {
    for (const { before, state, events } of anyGame(scenario, seed)) {
      const blow = events.find(({ type }) => type === 'attack');
      const { fighters } = before.position.field;
      const worst = (id) =>
        (fighters[id].sheet.endurance ?? scenario.rules.health.length - 1) + (blow.subdue ? 0 : 1);
      const expected = allInjuries(before.position).map((injuries, id) =>
        id === blow?.target && Math.max(...blow.faces) >= blow.hitOn
          ? Math.min(worst(id), injuries + blow.dealt.total)
          : injuries,
      );
      expect(allInjuries(state.position)).toEqual(expected);
    }
  });
});
