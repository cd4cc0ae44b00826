import type { Command } from '../../match/command-schema.js';
import { type Match, needsPerson } from '../../match/match.js';
import { type View, viewFor } from '../../match/view.js';
import { askDice } from './dice.js';
import { gmCommand } from './gm.js';
import { choose, Leave, type MenuItem } from './prompts.js';
import { screensOf } from './screens.js';
import { chooseOrShortcut, type Shortcut, undoOffers } from './shortcuts.js';

/** Asks the table for whatever the match needs next. */
export async function nextCommand(match: Match): Promise<Command> {
  const gm = viewFor(match, 'gm', 0);
  const shown = viewFor(match, 'spectator', 0);
  const answer = await (gm.result ? askAtTheEnd(gm) : askInPlay(match, gm, shown));
  if (answer === 'undo' || answer === 'redo') return { type: answer };
  return answer === 'gm' ? gmCommand(match, gm, shown) : answer;
}

function askInPlay(match: Match, gm: View, shown: View): Promise<Command | Shortcut> {
  if (gm.prompt?.kind === 'dice') return askDice(gm.prompt, shown, gm);
  const prompt = (gm.coveredPrompts ?? gm.seatPrompts).find(({ seat }) => needsPerson(match, seat));
  if (prompt) return screensOf(shown).askMove({ prompt, shown, undoAndRedo: gm });
  throw new Error('The table is waiting for nobody.');
}

async function askAtTheEnd(gm: View): Promise<Command | Shortcut> {
  const finish: MenuItem<'finish'> = { value: 'finish', label: 'Finish' };
  let answer: Command | Shortcut | 'finish' = 'finish';
  const reopening = screensOf(gm).reopening(gm);
  if (reopening)
    answer = await chooseOrShortcut<Command | 'finish'>(
      reopening.question,
      [finish, ...reopening.offers],
      gm,
    );
  else if (gm.undo) answer = await choose<Shortcut | 'finish'>('It is over.', [finish, ...undoOffers(gm)]);
  if (answer === 'finish') throw new Leave();
  return answer;
}
