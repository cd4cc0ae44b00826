import type { Command } from '../../match/command-schema.js';
import { type Match, needsPerson } from '../../match/match.js';
import { type View, viewFor } from '../../match/view.js';
import { type Aside, chooseOrAside, undoOffers } from './aside.js';
import { askDice } from './dice.js';
import { gmCommand } from './gm.js';
import { choose, Leave, type Offer } from './prompts.js';
import { askBenefit, askTurn } from './skirmish/turn.js';
import { askBet } from './wager/turn.js';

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
  // A seat's own view of its prompt leaves out what it may not know of its opponents.
  const due = gm.seatPrompts.find(({ seat }) => needsPerson(match, seat));
  const prompt = due && viewFor(match, due.seat, 0).prompt;
  if (shown.system === 'wager' && prompt?.kind === 'bet') return askBet(prompt, shown, gm);
  if (shown.system === 'skirmish' && prompt?.kind === 'turn') return askTurn(prompt, shown, gm);
  if (shown.system === 'skirmish' && prompt?.kind === 'benefit') return askBenefit(prompt, shown, gm);
  throw new Error('The table is waiting for nobody.');
}

async function askAtTheEnd(gm: View): Promise<Command | Aside> {
  const finish: Offer<'finish'> = { value: 'finish', label: 'Finish' };
  const playOn: Offer<Command> = {
    value: { type: 'change', change: { type: 'play-on' } },
    label: 'Play on',
    hint: 'someone may flee, or change weapon',
  };
  let answer: Command | Aside | 'finish' = 'finish';
  if (gm.system === 'skirmish' && gm.canPlayOn)
    answer = await chooseOrAside<Command | 'finish'>('A stalemate. What now?', [finish, playOn], gm);
  else if (gm.system === 'skirmish' && gm.fighters.some(({ canReturn }) => canReturn))
    answer = await chooseOrAside<'finish'>('It is over.', [finish], gm);
  else if (gm.undo) answer = await choose<Aside | 'finish'>('It is over.', [finish, ...undoOffers(gm)]);
  if (answer === 'finish') throw new Leave();
  return answer;
}
