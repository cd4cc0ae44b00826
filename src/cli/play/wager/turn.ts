import { TiltyardError } from '../../../core/errors.js';
import type { Command } from '../../../match/command-schema.js';
import { parseChoice } from '../../../match/parse-choice.js';
import type { WagerChoice } from '../../../systems/wager/setup.js';
import type { BetPrompt } from '../../../systems/wager/view.js';
import { actionEffects, actionTitle } from '../../../systems/wager/wording.js';
import { print } from '../../output.js';
import { withProse } from '../../wrap.js';
import { askUnseen, askWhole } from '../prompts.js';
import { chooseOrShortcut, type Shortcut, shortcutHelp, toGm, typedShortcut } from '../shortcuts.js';
import type { Question } from '../system-screens.js';
import type { WagerView } from './board.js';

type BetQuestion = Question<BetPrompt, WagerView>;

function actionsOf(choices: readonly WagerChoice[]): string[] {
  return [...new Set(choices.map(({ action }) => action))];
}

function betsOf(choices: readonly WagerChoice[]): number[] {
  return choices.flatMap(({ bet }) => bet ?? []);
}

async function askOpenly({ prompt, shown, undoAndRedo }: BetQuestion): Promise<WagerChoice | Shortcut> {
  const offers = actionsOf(prompt.choices).map((action) => ({
    value: prompt.choices.filter((choice) => choice.action === action),
    label: actionTitle(action),
    hint: actionEffects(shown.rules, action).join('; '),
  }));
  const message = `Round ${shown.round}: ${shown.seats[prompt.seat].name}, what do you do?`;
  const choices = await chooseOrShortcut(message, offers, undoAndRedo);
  if (typeof choices === 'string') return choices;
  if (choices.length === 1) return choices[0];
  const bets = betsOf(choices);
  return { ...choices[0], bet: await askWhole('Your bet', bets[0], bets[bets.length - 1], bets[0]) };
}

/** The list of actions that was printed last, with its round. */
let lastCard = '';

/** Prints the numbered list of actions, unless the same list was already printed this round. */
function showCard({ choices }: BetPrompt, { rules, round }: WagerView): void {
  const rows = actionsOf(choices).map((action, index) => [
    `${index + 1}`,
    actionTitle(action),
    actionEffects(rules, action).join('; '),
  ]);
  const card = withProse(rows, 'rl').join('\n');
  if (lastCard !== `${round}${card}`) print(`\n${card}`);
  lastCard = `${round}${card}`;
}

async function askInSecret({ prompt, shown, undoAndRedo }: BetQuestion): Promise<WagerChoice | Shortcut> {
  showCard(prompt, shown);
  const bets = betsOf(prompt.choices);
  const range = bets[0] === bets.at(-1) ? `of ${bets[0]}` : `from ${bets[0]} to ${bets.at(-1)}`;
  const [{ action, bet }] = prompt.choices;
  const how =
    bet === undefined
      ? 'Type the action’s name or number'
      : `Type an action and a bet ${range}, as in "${action} ${bet}" or "1 ${bet}"`;
  const typed = await askUnseen(
    `Round ${shown.round}: ${shown.seats[prompt.seat].name}, pick in secret.\n   ${how}.\n   Nothing shows as you type.${shortcutHelp(undoAndRedo)}`,
  ).catch(toGm);
  return typedShortcut(typed) ?? readPick(prompt, typed);
}

/** What was typed unseen. It may begin with an action's number in the list, in place of its name. */
export function readPick(prompt: BetPrompt, typed: string): WagerChoice {
  const named = typed.replace(/^\d+\b/, (number) => actionsOf(prompt.choices)[Number(number) - 1] ?? number);
  try {
    return parseChoice(prompt, named) as WagerChoice;
  } catch (error) {
    if (!(error instanceof TiltyardError)) throw error;
    // Naming what was typed, or the nearest choice, would give the pick away.
    throw new TiltyardError('illegal-choice', 'That is not on offer, so nothing is sealed. Try again.');
  }
}

export async function askBet(question: BetQuestion): Promise<Command | Shortcut> {
  const { prompt, shown } = question;
  const twoPeople = shown.sides.every(({ speaker }) => shown.seats[speaker].player === 'person');
  const ask = twoPeople && shown.settings.declare === 'secret' ? askInSecret : askOpenly;
  const choice = await ask(question);
  return typeof choice === 'string' ? choice : { type: 'move', prompt: prompt.id, choice };
}
