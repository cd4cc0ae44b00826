// Holds the analysers to walkers that use nothing but the rules' own steps.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { odds, oddsAt } from '../src/analysis/index.js';
import { withOptimal } from '../src/shared-analysis/tactics.js';
import { drift, ENDINGS, eachOutcome, LONGEST_MENU, menuDrifts, pure } from '../src/solver/game.js';
import { explore } from '../src/systems/skirmish/analysis/explore.js';
import { fatesAlong } from '../src/systems/skirmish/analysis/fates.js';
import { flowThrough } from '../src/systems/skirmish/analysis/flow.js';
import { plansOf } from '../src/systems/skirmish/analysis/plans.js';
import { noPools, poolsOf } from '../src/systems/skirmish/analysis/pools.js';
import { solveGraph } from '../src/systems/skirmish/analysis/solve.js';
import { openingPosition } from '../src/systems/skirmish/kernel/opening.js';
import { amendWager } from '../src/systems/wager/amend.js';
import { WagerGame } from '../src/systems/wager/analysis/game.js';
import { endingOf } from '../src/systems/wager/analysis/transitions.js';
import { startWager, stepWager } from '../src/systems/wager/game.js';
import { PLAIN_ACTION } from '../src/systems/wager/options.js';
import { nextVoice } from '../src/systems/wager/voices.js';
import { iteratedScore } from './support/oracle.js';
import {
  partyScenario,
  plainSkirmishScenario,
  powersScenario,
  skirmishScenarioOf,
  wagerScenario,
} from './support/scenarios.js';
import { walk } from './support/walker.js';

const holds = (numRuns, ...property) =>
  fc.assert(fc.property(...property), {
    seed: Number(process.env.SEED ?? 2012),
    numRuns: (numRuns * Number(process.env.TILTYARD_RUNS ?? 4)) / 4,
  });

function ifSmall(work) {
  try {
    return work();
  } catch (error) {
    fc.pre(error.code !== 'too-large');
    throw error;
  }
}

function asNumber(fraction) {
  const [over, under = 1n] = fraction.split('/').map(BigInt);
  return Number((over * 10n ** 18n) / under) / 1e18;
}

describe.each([
  ['wager', wagerScenario],
  ['wager of parties', partyScenario],
  ['skirmish', plainSkirmishScenario],
  ['skirmish with abilities', powersScenario],
])('two habits in a %s', (_, scenarios) => {
  test('give the walker’s odds, lengths and fates, as numbers and as fractions', () => {
    holds(100, scenarios, (scenario) => {
      const walked = ifSmall(() => walk(scenario, 2_500));
      const figures = odds(scenario, { fractions: true });
      for (const field of ['score', 'first', 'second', 'draw', 'stalemate']) {
        expect(figures[field], field).toBeCloseTo(walked[field], 10);
        expect(asNumber(figures.fractions[field]), field).toBeCloseTo(walked[field], 10);
      }
      if (walked.rounds === null) expect([figures.rounds, figures.fractions.rounds]).toEqual([null, null]);
      else
        for (const rounds of [figures.rounds, asNumber(figures.fractions.rounds)])
          expect(rounds / walked.rounds).toBeCloseTo(1, 9);
      for (const [round, chance] of walked.lengths.entries())
        expect(figures.lengths.chances[round] ?? 0).toBeCloseTo(chance, 9);
      expect(
        figures.lengths.chances.reduce((sum, chance) => sum + chance, figures.lengths.longer),
      ).toBeCloseTo(1, 9);

      for (const [side, cost] of (walked.sides ?? []).entries())
        for (const [field, value] of Object.entries(cost))
          expect(figures.sides[side][field], field).toBeCloseTo(value, 10);
      if (!walked.fates || figures.fighters.length < walked.fates.length) return;
      for (const [id, { health }] of figures.fighters.entries())
        for (const [injuries, { chance }] of health.entries())
          expect(chance).toBeCloseTo(walked.fates[id][injuries], 10);
    });
  });
});

/** The state after the GM has given one side the floor, a stat and a bonus. */
function steppedIn(scenario, [pick, stat, bonus]) {
  const side = pick % 2;
  const { length } = scenario.sides[side].members;
  return [
    ...(length > 0 ? [{ type: 'speaker', member: pick % length }] : []),
    { type: 'stat', statName: 'Grit', stat: 1 + (stat % 20) },
    { type: 'roleplay', bonus: bonus % 3 },
  ].reduce((state, change) => amendWager(state, { ...change, side }).state, startWager(scenario).state);
}

const anyWager = fc.oneof(wagerScenario, partyScenario);
const stepsIn = fc.tuple(fc.nat(99), fc.nat(99), fc.nat(99));

test('a wager under way gives the walker’s odds, from its present speaker, stat and bonus', () => {
  holds(50, anyWager, stepsIn, (scenario, changes) => {
    const state = steppedIn(scenario, changes);
    const walked = ifSmall(() => walk(state, 2_500));
    const figures = oddsAt(state);
    for (const field of ['first', 'second', 'draw', 'stalemate'])
      expect(figures[field], field).toBeCloseTo(walked[field], 10);
  });
});

describe('counting alike fighters together', () => {
  const mobs = fc
    .tuple(
      skirmishScenarioOf(2, 1),
      fc.constantFrom('focus', 'spread', 'random', 'optimal'),
      fc.constantFrom('spread', 'random', 'optimal'),
      fc.boolean(),
    )
    .map(([scenario, own, opposing, swap]) => {
      const mob = {
        ...scenario.sides[1],
        tactics: own,
        fighters: [{ ...scenario.sides[1].fighters[0], count: 3 }],
      };
      const sides = [{ ...scenario.sides[0], tactics: opposing }, mob];
      return { ...scenario, sides: swap ? sides.toReversed() : sides };
    });

  test('changes neither the score nor the mean fates', () => {
    holds(120, mobs, (scenario) => {
      const [start, plans] = [openingPosition(scenario), plansOf(scenario)];
      const pools = poolsOf(start, plans);
      fc.pre(!start.result && pools.some((first, id) => first !== id));
      const [apart, together] = ifSmall(() =>
        [noPools(start.field), pools].map((each) => explore(start, plans, each, 15_000)),
      );
      expect(solveGraph(together, plans).scores[0]).toBeCloseTo(solveGraph(apart, plans).scores[0], 8);
      if (plans.some(({ habit }) => !habit)) return;
      const [each, mean] = [{ ...apart, pools }, together].map((graph) =>
        fatesAlong(graph, graph.chances, flowThrough(graph, graph.chances)).flatMap(({ health }) =>
          health.map(({ chance }) => chance),
        ),
      );
      expect(mean).toEqual(each.map((chance) => expect.closeTo(chance, 10)));
    });
  });
});

describe('optimal play', () => {
  const optimal = (scenarios, denials) =>
    fc
      .tuple(scenarios, fc.constantFrom([0], [1], [0, 1], [0, 1]), fc.subarray(denials))
      .map(([scenario, sides, deny]) => withOptimal(withOptimal(scenario, sides), [sides[0]], deny));

  test.each([
    ['skirmish', plainSkirmishScenario, ['insight', 'wait']],
    ['skirmish with abilities', powersScenario, ['insight', 'wait', 'cure', 'knack']],
  ])('in a %s scores what iteration over the steps does', (_, scenarios, denials) => {
    holds(60, optimal(scenarios, denials), (scenario) => {
      const score = ifSmall(() => iteratedScore(scenario, 2_500));
      const { bounds } = odds(scenario, { detail: false });
      expect(bounds).toEqual([expect.closeTo(score, 6), expect.closeTo(score, 6)]);
    });
  });

  test('in a short wager scores what linear programs over the steps do', () => {
    const short = wagerScenario.map((scenario) => ({
      ...scenario,
      rules: { ...scenario.rules, cap: 3, maxRounds: scenario.rules.order === 'roll-first' ? 1 : 2 },
      sides: scenario.sides.map((side) => ({
        ...side,
        tokens: 1 + (side.stat % (scenario.rules.order === 'roll-first' ? 1 : 3)),
      })),
    }));
    holds(25, optimal(short, ['probe', 'raises', 'all-in']), (scenario) => {
      const score = iteratedScore(scenario, 50_000);
      expect(odds(scenario).bounds).toEqual([expect.closeTo(score, 8), expect.closeTo(score, 8)]);
    });
  });

  test('in a party’s wager under way scores what linear programs over the steps do', () => {
    // With ties that both lose and no shields, every game ends, which plain iteration needs.
    const brisk = fc.tuple(partyScenario, fc.constantFrom(3, null)).map(([scenario, maxRounds]) => ({
      ...scenario,
      rules: {
        ...scenario.rules,
        cap: 2,
        maxRounds,
        actions: { attack: { ...PLAIN_ACTION, roll: 1, extra: 1, presses: true }, defend: PLAIN_ACTION },
        allInTie: 'lose',
        twentyFails: true,
        order: 'declare-first',
      },
      sides: scenario.sides.map((side) => ({
        ...side,
        tokens: 1 + (side.stat % 2),
        tactics: { action: 'defend' },
      })),
    }));
    holds(12, optimal(brisk, ['raises', 'all-in']), stepsIn, (scenario, changes) => {
      const state = steppedIn(scenario, changes);
      const score = iteratedScore(state, 50_000);
      expect(oddsAt(state).bounds).toEqual([expect.closeTo(score, 5), expect.closeTo(score, 5)]);
    });
  });

  test('rests on tables that move tokens as the wager’s steps do', () => {
    holds(
      400,
      anyWager,
      fc.array(fc.nat(), { minLength: 5, maxLength: 5 }),
      (given, [where, first, second, ...dice]) => {
        const scenario = withOptimal(given, [0, 1]);
        const game = new WagerGame(scenario);
        const { cap, order } = scenario.rules;
        const piles = [1 + (where % cap), 1 + (Math.floor(where / cap) % cap)];
        const faces = order === 'roll-first' ? dice.map((die) => 1 + (die % 20)) : null;
        const round = 1 + ((first + second) % (scenario.rules.maxRounds ?? 12));
        let { voices } = startWager(scenario).state;
        for (let played = 1; played < round; played++)
          voices = voices.map((voice, side) => nextVoice(scenario.sides[side], voice));
        const [state, deal] = [game.stateOf(piles, round), game.dealOf(faces, round)];
        const picks = [first, second].map(
          (pick, side) => game.menu(state, side)[pick % game.menu(state, side).length],
        );

        const stepped = new Float64Array(game.states + ENDINGS);
        const follow = (now, chance, again) => {
          if (now.result) stepped[game.states + endingOf(now.result)] += chance;
          else if (now.round > round) stepped[game.stateOf(now.piles, now.round)] += chance;
          else if (!again)
            for (const { faces: rolled, weight } of stepWager(now).dice.classes())
              follow(stepWager(now).resolve(rolled).state, weight, true);
        };
        follow(
          stepWager({ ...startWager(scenario).state, piles, round, voices, faces }).resolve(
            picks.map((code) => game.choiceOf(code)),
          ).state,
          1,
          false,
        );
        const total = stepped.reduce((sum, weight) => sum + weight);
        eachOutcome(game, state, deal, picks.map(pure), (node, chance) => {
          stepped[node] -= chance * total;
        });
        expect(Math.max(...stepped.map(Math.abs))).toBeLessThan(1e-9);

        const values = stepped.map((_, node) => Math.sin(node));
        const drifts = new Float64Array(LONGEST_MENU);
        for (const side of [0, 1]) {
          menuDrifts(drifts, { game, values, state, deal }, side, pure(picks[1 - side]));
          for (const [index, choice] of game.menu(state, side).entries())
            expect(drifts[index]).toBeCloseTo(
              drift({ game, values, state, deal }, ...picks.with(side, choice)),
              12,
            );
        }
      },
    );
  });
});
