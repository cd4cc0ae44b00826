import { bySide, otherSide, type Pair, type Side } from '../../core/step.js';
import type { WagerChoice, WagerScenario } from '../../wager/setup.js';
import type { WagerState } from '../../wager/state.js';
import type { SideAdvice } from '../report.js';
import { driftAgainst, type Mix } from '../solver/game.js';
import { solveStage } from '../solver/stage.js';
import { Arena } from './arena.js';
import type { WagerSolution } from './solve.js';

/** What is left of a wager, as a scenario of its own. A change of stat lasts, unless a party takes turns. */
export function remainderOf({ scenario, piles, round, voices }: WagerState): WagerScenario {
  const { rules, sides } = scenario;
  return {
    ...scenario,
    rules: { ...rules, maxRounds: rules.maxRounds === null ? null : rules.maxRounds - round + 1 },
    sides: bySide((side) => ({
      ...sides[side],
      tokens: piles[side],
      stat: voices[side].member === null ? voices[side].stat : sides[side].stat,
    })),
  };
}

/** A round to pick in, which a solution holds as its `round`. */
export interface Moment extends Pick<WagerState, 'piles' | 'voices' | 'faces'> {
  readonly round: number;
}

/** Best play in one round, given its speakers, bonuses and any dice, and the solution's values for the rounds after. */
export function counsel(
  { arena: usual, profile, values }: WagerSolution,
  { piles, voices, faces, round }: Moment,
): Pair<SideAdvice<WagerChoice>> {
  const { scenario } = usual;
  const state = usual.stateOf(piles, round);
  const spot = state * usual.deals.length + usual.dealOf(faces);
  const asUsual = scenario.sides.every(
    ({ stat, roleplay }, side) => stat === voices[side].stat && roleplay === voices[side].roleplay,
  );
  const sides = bySide((side) => ({
    ...scenario.sides[side],
    stat: voices[side].stat,
    roleplay: voices[side].roleplay,
  }));
  const arena = asUsual ? usual : new Arena({ ...scenario, sides });
  const solved: Pair<Mix> = [profile[0][spot], profile[1][spot]];
  const deal = arena.dealOf(faces);
  const mixes = asUsual ? solved : solveStage(arena, values, state, deal, solved).mixes;

  return bySide((side: Side): SideAdvice<WagerChoice> => {
    const menu = arena.menu(state, side);
    const gains = menu.map(
      (choice) =>
        (side === 0 ? 1 : -1) *
        driftAgainst(arena, values, state, deal, side, choice, mixes[otherSide(side)]),
    );
    const best = Math.max(...gains);
    const mix = menu.map((code, index) => {
      const probability = mixes[side].chances[mixes[side].choices.indexOf(code)] ?? 0;
      const cost = probability > 0 || best - gains[index] < 1e-9 ? 0 : best - gains[index];
      return { choice: arena.choiceOf(code), probability, cost };
    });
    return {
      side,
      mix: mix.sort((one, another) => another.probability - one.probability || one.cost - another.cost),
    };
  });
}
