import { TiltyardError } from '../../core/errors.js';
import type { Command } from '../../match/command-schema.js';
import { facesByRoll, type Roll } from '../../match/dice.js';
import type { DicePrompt, View } from '../../match/view.js';
import { type Aside, asideHelp, toGm, typedAside, type Undoing } from './aside.js';
import { askText, askUnseen } from './prompts.js';

/** Faces parted by spaces or commas. Those of one digit may be run together, as in 364. */
export function readFaces(typed: string, dice: Pick<DicePrompt, 'run' | 'sides'>): number[] {
  if (!/^\d+(?:[\s,]+\d+)*$/.test(typed))
    throw new TiltyardError('illegal-roll', 'Type the number on each die, with spaces between.');
  const faces = (typed.match(dice.sides < 10 ? /\d/g : /\d+/g) ?? []).map(Number);
  return facesByRoll(dice, faces).flat();
}

function askFaces(
  { sides, rollers, target, run }: DicePrompt,
  shown: View,
  undoing: Undoing,
): Promise<string> {
  const ask = (question: string): Promise<string> =>
    askText(question + asideHelp(undoing), 'Enter alone rolls for you');
  if (shown.system === 'wager') return ask(`Type two d${sides}: ${rollers.join(', then ')}`);

  const attack = `${rollers[0]} attacks ${target}.`;
  const hidden = run.findIndex(({ name }) =>
    shown.fighters.some((each) => each.name === name && !each.numbers),
  );
  if (hidden === 0) return askUnseen(`${attack} Type the dice unseen, or press Enter to have them rolled`);
  const diceOf = ({ count }: Roll): string => `${count > 1 ? count : ''}d${sides}`;
  const [first, ...rest] = hidden < 0 ? run : run.slice(0, hidden);
  const own = `${attack} Type ${first.count > 1 ? '' : 'the '}${diceOf(first)}`;
  if (rest.length === 0) return ask(own);
  const others = rest.map((roll) => (roll.count > 1 ? `${roll.name} (${diceOf(roll)})` : roll.name));
  return ask(`${own}, and on the same line those of:\n   ${others.join(', ')}.`);
}

export async function askDice(prompt: DicePrompt, shown: View, undoing: Undoing): Promise<Command | Aside> {
  const typed = await askFaces(prompt, shown, undoing).catch(toGm);
  if (typed === '') return { type: 'roll', prompt: prompt.id };
  return typedAside(typed) ?? { type: 'rolls', prompt: prompt.id, faces: readFaces(typed, prompt) };
}
