import { bySide, type Pair } from '../../../core/step.js';
import type { Odds, OddsOptions } from '../../../shared-analysis/report.js';
import { hasOptimalSide, withOptimal } from '../../../shared-analysis/tactics.js';
import type { WagerChoice, WagerScenario } from '../setup.js';
import { studyWager } from './odds.js';
import type { WagerSolution } from './solve.js';

export interface MapCell {
  readonly piles: Pair<number>;
  /** The solver's estimate of the first side's score from here. Only the start's is proved. */
  readonly score: number;
  /** By side, the likeliest first. Under `roll-first`, taken over all dice. */
  readonly mixes: Pair<readonly { readonly choice: WagerChoice; readonly probability: number }[]>;
}

export interface StrategyMap
  extends Pick<Odds, 'method' | 'bounds' | 'workingCap' | 'capSettled' | 'capExact' | 'notes'> {
  /** There is a cell for each pair of piles from 1 to this. */
  readonly cap: number;
  readonly cells: readonly MapCell[];
}

/** Best play at every pair of piles, in the first round. Two habits are both made optimal. */
export function strategyMap(
  scenario: WagerScenario,
  options: Pick<OddsOptions, 'maxStates' | 'onProgress'> = {},
): StrategyMap {
  const { odds, solution } = studyWager(hasOptimalSide(scenario) ? scenario : withOptimal(scenario, [0, 1]), {
    ...options,
    detail: false,
  });
  const { game, profile, values } = (solution as () => WagerSolution)();
  const { cap } = game.scenario.rules;
  const cells = Array.from({ length: cap * cap }, (_, cell): MapCell => {
    const piles: Pair<number> = [1 + Math.floor(cell / cap), 1 + (cell % cap)];
    const state = game.stateOf(piles, 1);
    const mixes = bySide((side) => {
      const totals = new Map<number, number>();
      game.dealsIn(state).forEach((chance, deal) => {
        const { choices, chances } = profile[side][state * game.deals.length + deal];
        for (const [index, code] of choices.entries())
          totals.set(code, (totals.get(code) ?? 0) + chance * chances[index]);
      });
      return [...totals]
        .sort((one, another) => another[1] - one[1])
        .map(([code, probability]) => ({ choice: game.choiceOf(code), probability }));
    });
    return { piles, score: 0.5 + values[state], mixes };
  });
  const { method, bounds, workingCap, capSettled, capExact, notes } = odds;
  return { method, bounds, workingCap, capSettled, capExact, notes, cap, cells };
}
