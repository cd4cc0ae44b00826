import { FailedAttempts, ifItFits } from '../shared-analysis/budget.js';
import type { Finding, Odds, OddsOptions } from '../shared-analysis/report.js';
import { hasOptimalSide, withOptimal } from '../shared-analysis/tactics.js';
import { type Advice, advise } from './advise.js';
import { ESTIMATE_BUDGET } from './estimate.js';
import { oddsAt } from './odds.js';
import { simulateModel } from './simulate.js';
import { analysisOf, type State } from './systems.js';
import { type Assumption, assume, type Seating } from './table-tactics.js';

type TableOptions = Pick<OddsOptions, 'maxStates' | 'onProgress'>;
type Question = 'odds' | 'advice';

const NOT_SOLVED: Finding = {
  code: 'not-solved',
  text: 'Optimal play from here is too large to solve at the table, so a side that plays well may do better than this.',
};
const NOT_COUNTED: Finding = {
  code: 'simulated',
  text: 'This conflict is still too large to compute at the table. These figures are simulated instead.',
};
const ESTIMATE: Finding = { code: 'estimate', text: 'This is a quick estimate.' };

function noted(odds: Odds, { tactics, leftOut }: Assumption, ...notes: Finding[]): Odds {
  return { ...odds, notes: [tactics, ...notes, ...leftOut, ...odds.notes] };
}

function simulated(state: State, options: OddsOptions): Odds {
  return analysisOf(state).oddsAt(state, (rest) => simulateModel(rest, { ...options, quick: true }));
}

/** The figures of a game as it goes on, within the quick budgets. What proves too large is left until it has shrunk. */
export class TableFigures {
  private readonly failures = new FailedAttempts();

  /**
   * A short simulation, with habits in place of optimal play, to show while `odds` is on its way.
   * Where habits are no guide to optimal play, it is `odds` itself.
   */
  estimate(game: State, seating: Seating): Odds {
    if (!analysisOf(game).habitsStandIn) return this.odds(game, seating);
    const habits = assume(game, seating, true);
    return noted(simulated(habits.state, ESTIMATE_BUDGET), habits, ESTIMATE);
  }

  odds(game: State, seating: Seating, given: TableOptions = {}): Odds {
    const options = { ...given, quick: true };
    const played = assume(game, seating);
    const solves = hasOptimalSide(played.state.scenario);
    const solved =
      solves && this.attempt('odds', played.state, () => ifItFits(() => oddsAt(played.state, options)));
    if (solved) return noted(solved, played);

    const habits = assume(game, seating, true);
    const notes = solves ? [NOT_SOLVED] : [];
    const odds = this.computed('odds', habits.state, () => oddsAt(habits.state, options));
    return odds
      ? noted(odds, habits, ...notes)
      : noted(simulated(habits.state, options), habits, ...notes, NOT_COUNTED);
  }

  advise(game: State, seating: Seating, given: TableOptions = {}): Advice {
    const adviceIf = (habitsOnly: boolean): Advice => {
      const { state, leftOut } = assume(game, seating, habitsOnly);
      const options = { ...given, quick: !habitsOnly };
      const advice =
        this.computed('advice', state, () => advise(state, options)) ??
        advise(state, { ...options, approximate: true });
      return { ...advice, notes: [...advice.notes, ...leftOut] };
    };
    return ifItFits(() => adviceIf(false)) ?? adviceIf(true);
  }

  private attempt<T>(question: Question, state: State, work: () => T | null): T | null {
    const extent = analysisOf(state).extentOf?.(state);
    if (!extent) return work();
    const { sides } = withOptimal(state.scenario, question === 'advice' ? [extent.chooser] : []);
    const tactics = sides.map(({ tactics, deny }) => [tactics, deny]);
    return this.failures.attempt({ ...extent, key: JSON.stringify(tactics) + extent.key }, work);
  }

  /** What the work gives, or null if it lately had to simulate. */
  private computed<T extends Pick<Odds, 'method'>>(
    question: Question,
    state: State,
    work: () => T,
  ): T | null {
    let figures: T | null = null;
    this.attempt(question, state, () => {
      figures = work();
      return figures.method === 'simulated' ? null : figures;
    });
    return figures;
  }
}

/**
 * The odds of a game as it is being played, within the quick budgets. A person is taken as optimal where that can
 * be solved. The first note says how each side is taken to play.
 */
export function oddsAtTable(game: State, seating: Seating, options: TableOptions = {}): Odds {
  return new TableFigures().odds(game, seating, options);
}

/**
 * Advice against the other side as it is being played. If that is too large to solve, a skirmish is simulated, and a
 * wager is solved against a habit.
 */
export function adviceAtTable(game: State, seating: Seating, options: TableOptions = {}): Advice {
  return new TableFigures().advise(game, seating, options);
}
