import { oddsAtTable } from '../analysis/at-table.js';
import { LOSSES_UNDER_WAY } from '../figures/wording.js';
import type { Match } from '../match/match.js';
import { viewFor } from '../match/view.js';
import { titleOf } from '../scenario/title.js';
import { figuresAsText } from './odds-text.js';
import { progressLine } from './output.js';

/** The odds of a game at a shared screen, or why they can't be shown there. */
export function oddsInPlay(match: Match): string {
  const view = viewFor(match, 'gm', 0);
  if (view.oddsWithheld) return view.oddsWithheld;
  const odds = oddsAtTable(match.frame.state, view, { onProgress: progressLine() });
  return figuresAsText(
    [titleOf(view)],
    match.scenario,
    { ...odds, lengths: undefined, fighters: undefined },
    LOSSES_UNDER_WAY,
  );
}
