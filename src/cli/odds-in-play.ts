import { TableFigures } from '../analysis/at-table.js';
import { analysisOf } from '../analysis/systems.js';
import type { Match } from '../match/match.js';
import { viewFor } from '../match/view.js';
import { titleOf } from '../scenario/title.js';
import type { OnProgress } from '../shared-analysis/report.js';
import { chanceIn, LOSSES_UNDER_WAY, winLabel } from '../shared-analysis/wording.js';
import { figuresAsText } from './odds-text.js';
import { printAside, progressLine } from './output.js';

/** Odds that take longer are worth an estimate in the meantime. */
const SLOW_MS = 400;

/** A terminal plays one game, so this lasts as long as that does. */
const FIGURES = new TableFigures();

/** The odds of a game at a shared screen, or why they can't be shown there. */
export function oddsInPlay(match: Match): string {
  const view = viewFor(match, 'gm', 0);
  if (view.oddsWithheld) return view.oddsWithheld;
  const { state } = match.frame;
  const progress = progressLine();
  let estimateAt = analysisOf(state).habitsStandIn ? performance.now() + SLOW_MS : Number.POSITIVE_INFINITY;
  const onProgress: OnProgress = (report) => {
    if (performance.now() > estimateAt) {
      estimateAt = Number.POSITIVE_INFINITY;
      const rough = FIGURES.estimate(state, view);
      const chances = [rough.first, rough.second].map(
        (chance, side) => `${winLabel(view.sides[side].name)} ${chanceIn(rough, chance, 0)}`,
      );
      printAside(`A quick estimate, simulated with habits: ${chances.join(', ')}.`);
    }
    progress(report);
  };
  const odds = FIGURES.odds(state, view, { onProgress });
  return figuresAsText(
    [titleOf(view)],
    match.scenario,
    { ...odds, lengths: undefined, fighters: undefined },
    LOSSES_UNDER_WAY,
  );
}
