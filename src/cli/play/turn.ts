import type { Command } from '../../match/command-schema.js';
import { type Match, needsPerson } from '../../match/match.js';
import { type View, viewFor } from '../../match/view.js';
import { type Aside, chooseOrAside, undoOffers } from './aside.js';
import { askDice } from './dice.js';
import { gmCommand } from './gm.js';
import { choose, Leave, type Offer } from './prompts.js';
import { screensOf } from './screens.js';

/** Asks the table for whatever the match needs next. */
export async function nextCommand(match: Match): Promise<Command> {
  const gm = viewFor(match, 'gm', 0);
  const shown = viewFor(match, 'spectator', 0);
  const answer = await (gm.result ? askAtTheEnd(gm) : askInPlay(match, gm, shown));
  if (answer === 'undo' || answer === 'redo') return { type: answer };
  return answer === 'gm' ? gmCommand(match, gm, shown) : answer;
}

function askInPlay(match: Match, gm: View, shown: View): Promise<Command | Aside> {
  if (gm.prompt?.kind === 'dice') return askDice(gm.prompt, shown, gm);
  const prompt = (gm.coveredPrompts ?? gm.seatPrompts).find(({ seat }) => needsPerson(match, seat));
  if (prompt) return screensOf(shown).askMove({ prompt, shown, undoing: gm });
  throw new Error('The table is waiting for nobody.');
}

async function askAtTheEnd(gm: View): Promise<Command | Aside> {
  const finish: Offer<'finish'> = { value: 'finish', label: 'Finish' };
  let answer: Command | Aside | 'finish' = 'finish';
  const reopening = screensOf(gm).reopening(gm);
  if (reopening)
    answer = await chooseOrAside<Command | 'finish'>(reopening.question, [finish, ...reopening.offers], gm);
  else if (gm.undo) answer = await choose<Aside | 'finish'>('It is over.', [finish, ...undoOffers(gm)]);
  if (answer === 'finish') throw new Leave();
  return answer;
}
