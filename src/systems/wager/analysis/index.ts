import type { Analysis, Model } from '../../../shared-analysis/analysis.js';
import { startWager } from '../game.js';
import { ALL_IN } from '../options.js';
import type { WagerChoice, WagerScenario } from '../setup.js';
import type { WagerState } from '../state.js';
import { actionTitle, describeWagerChoice } from '../wording.js';
import { adviseWager } from './advice.js';
import { wagerSubject } from './audit.js';
import { studyWager, wagerOddsAt } from './odds.js';
import { carelessBet, WagerPlayer } from './player.js';
import { wagerSimulation } from './playout.js';
import type { Wager } from './schedule.js';

export interface WagerAnalysisTypes {
  readonly scenario: WagerScenario;
  readonly state: WagerState;
  readonly choice: WagerChoice;
  readonly habit: WagerChoice;
}

function modelOf(wager: Wager): Model {
  return {
    odds: (options) => studyWager(wager, options).odds,
    simulation: (options) => wagerSimulation(wager, options),
  };
}

/** The surest action, at the least bet. */
function plainestHabit({ rules: { actions, minBet } }: WagerScenario): WagerChoice {
  const [surest] = Object.keys(actions).sort((one, another) => actions[one].roll - actions[another].roll);
  return surest ? { action: surest, bet: minBet } : { action: ALL_IN };
}

export const WAGER_ANALYSIS: Analysis<WagerAnalysisTypes> = {
  modelOf,
  oddsAt: (state, oddsOf) => wagerOddsAt(state, (rest) => oddsOf(modelOf(rest))),
  auditSubject: wagerSubject,
  modifiersOf: () => [],
  habitsStandIn: false,

  openingState: (scenario) => startWager(scenario).state,
  isOver: ({ result }) => Boolean(result),
  awaitsDice: ({ choices }) => Boolean(choices),
  advise: adviseWager,

  player: (options) => new WagerPlayer(options),
  carelessChoice: carelessBet,

  simultaneous: true,
  isInPlay: () => true,
  offersWaiting: () => false,
  plainestHabit,

  describeHabit: (habit) => `always ${describeWagerChoice(habit)}`,
  describeChooser: ({ scenario, piles, round }, side) =>
    `${scenario.sides[side].name}, with a pile of ${piles[side]} in round ${round}`,
  actionBetOn: ({ action, bet }) => (bet === undefined ? null : actionTitle(action)),
};
