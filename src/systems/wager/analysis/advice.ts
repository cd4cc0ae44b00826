import { TiltyardError } from '../../../core/errors.js';
import { bySide, otherSide, type Pair, SIDES, type Side } from '../../../core/step.js';
import type { Advice, AdviseOptions, SideAdvice } from '../../../shared-analysis/report.js';
import { againstNote, withOptimal } from '../../../shared-analysis/tactics.js';
import { driftAgainst, type Mix } from '../../../solver/game.js';
import { solveStage } from '../../../solver/stage.js';
import type { WagerChoice } from '../setup.js';
import type { WagerState } from '../state.js';
import { describeWagerChoice } from '../wording.js';
import { WagerGame } from './game.js';
import { studyWager, type WagerStudy } from './odds.js';
import { remainderOf, rollAlike, turnIn, withUsualBonuses } from './schedule.js';
import type { WagerSolution } from './solve.js';
import { transitionsOf } from './transitions.js';

export function adviseWager(state: WagerState, options: AdviseOptions): Advice<WagerChoice> {
  if (state.scenario.rules.order === 'roll-first' && !state.faces)
    throw new TiltyardError(
      'bad-input',
      'Under roll-first the best choice depends on the dice. Ask again with a record in which they are rolled.',
    );
  const left = withUsualBonuses(remainderOf(state));
  const studyFor = (side: Side): WagerStudy =>
    studyWager(withOptimal(left, [side]), { ...options, detail: false });
  const shared = left.sides.every(({ tactics }) => tactics === 'optimal') ? studyFor(0) : null;
  const studies = bySide((side) => shared ?? studyFor(side));
  const choices = SIDES.map((side) => {
    const { mix } = adviseRound(studies[side].solution?.() as WagerSolution, { ...state, round: 1 })[side];
    return { side, mix: mix.map((entry) => ({ ...entry, label: describeWagerChoice(entry.choice) })) };
  });
  const { method, bounds, workingCap, capSettled, capExact, notes } =
    studies[left.sides[0].tactics === 'optimal' ? 0 : 1].odds;
  const against = SIDES.map((side) => {
    const { name, tactics } = left.sides[otherSide(side)];
    const habit = tactics === 'optimal' ? null : `always plays ${describeWagerChoice(tactics)}`;
    return againstNote(`The advice for ${left.sides[side].name}`, side, name, habit);
  });
  return { choices, method, bounds, workingCap, capSettled, capExact, notes: [...notes, ...against] };
}

/** How things stand when the sides pick. `round` is counted as the solution counts it, which may not be as the table does. */
export interface Moment extends Pick<WagerState, 'piles' | 'voices' | 'faces'> {
  readonly round: number;
}

/** Best play in one round, given its speakers, bonuses and any dice, and the solution's values for the rounds after. */
export function adviseRound(
  { game: usual, profile, values }: WagerSolution,
  { piles, voices, faces, round }: Moment,
): Pair<SideAdvice<WagerChoice>> {
  const { scenario } = usual;
  const { schedule } = usual.transitions;
  const state = usual.stateOf(piles, round);
  const stageIndex = state * usual.deals.length + usual.dealOf(faces, round);
  const turn = turnIn(schedule, round);
  const asUsual = rollAlike(schedule.turns[turn], voices);
  const game = asUsual
    ? usual
    : new WagerGame(
        scenario,
        transitionsOf(scenario, { ...schedule, turns: schedule.turns.with(turn, voices) }),
      );
  const solved: Pair<Mix> = [profile[0][stageIndex], profile[1][stageIndex]];
  const stage = { game, values, state, deal: game.dealOf(faces, round) };
  const mixes = asUsual ? solved : solveStage(stage, solved).mixes;

  return bySide((side: Side): SideAdvice<WagerChoice> => {
    const menu = game.menu(state, side);
    const gains = menu.map(
      (choice) => (side === 0 ? 1 : -1) * driftAgainst(stage, side, choice, mixes[otherSide(side)]),
    );
    const best = Math.max(...gains);
    const mix = menu.map((code, index) => {
      const probability = mixes[side].chances[mixes[side].choices.indexOf(code)] ?? 0;
      const cost = probability > 0 || best - gains[index] < 1e-9 ? 0 : best - gains[index];
      return { choice: game.choiceOf(code), probability, cost };
    });
    return {
      side,
      mix: mix.sort((one, another) => another.probability - one.probability || one.cost - another.cost),
    };
  });
}
