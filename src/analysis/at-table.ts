import { ifItFits } from '../figures/budget.js';
import type { Finding, Odds, OddsOptions } from '../figures/report.js';
import { type Advice, advise } from './advise.js';
import { oddsAt } from './odds.js';
import type { State } from './systems.js';
import { assume, type Seating } from './table-tactics.js';

type TableOptions = Pick<OddsOptions, 'maxStates' | 'onProgress'>;

/**
 * The odds of a game as it is being played, within the quick budgets. A person is taken as optimal where that can
 * be solved. The first note says how each side is taken to play.
 */
export function oddsAtTable(game: State, seating: Seating, options: TableOptions = {}): Odds {
  const oddsIf = (habitsOnly: boolean): Odds => {
    const { state, tactics, leftOut } = assume(game, seating, habitsOnly);
    const odds = oddsAt(state, { ...options, quick: true });
    const unsolved: Finding = {
      code: 'not-solved',
      text: 'Optimal play from here is too large to solve at the table, so a side that plays well may do better than this.',
    };
    return { ...odds, notes: [tactics, ...(habitsOnly ? [unsolved] : []), ...leftOut, ...odds.notes] };
  };
  return ifItFits(() => oddsIf(false)) ?? oddsIf(true);
}

/** Advice against the other side as it is being played, or if that is too large to solve, against a habit. */
export function adviceAtTable(game: State, seating: Seating, options: TableOptions = {}): Advice {
  const adviceIf = (habitsOnly: boolean): Advice => {
    const { state, leftOut } = assume(game, seating, habitsOnly);
    const advice = advise(state, { ...options, quick: !habitsOnly });
    return { ...advice, notes: [...advice.notes, ...leftOut] };
  };
  return ifItFits(() => adviceIf(false)) ?? adviceIf(true);
}
