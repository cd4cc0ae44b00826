import { requireFaces } from '../../core/dice.js';
import { TiltyardError } from '../../core/errors.js';
import type { Command } from '../../table/command-schema.js';
import type { DicePrompt, View } from '../../table/view.js';
import { type Aside, toGm, typedAside } from './aside.js';
import { askText, askUnseen } from './prompts.js';

/** Faces parted by spaces or commas. Those of one digit may be run together, as in 364. */
export function readFaces(typed: string, dice: Pick<DicePrompt, 'count' | 'sides'>): number[] {
  if (!/^\d+(?:[\s,]+\d+)*$/.test(typed))
    throw new TiltyardError('illegal-roll', 'Type the number on each die, with spaces between.');
  const runTogether = dice.sides < 10 && /^\d+$/.test(typed) && typed.length === dice.count;
  const faces = typed.split(runTogether ? '' : /[\s,]+/).map(Number);
  requireFaces(dice, faces);
  return faces;
}

const HELP = 'Enter alone rolls for you; or type undo, or gm';

function askFaces({ count, sides, rollers }: DicePrompt, shown: View): Promise<string> {
  if (shown.system === 'wager') return askText(`Type two d${sides}: ${rollers.join(', then ')}`, HELP);
  const attack = `${rollers[0]} attacks ${shown.fighters[shown.target ?? 0].name}.`;
  if (!shown.fighters[shown.turns[0].fighter].numbers)
    return askUnseen(`${attack} Type the dice unseen, or press Enter to have them rolled`);
  return askText(`${attack} Type ${count > 1 ? `${count}d${sides}` : `the d${sides}`}`, HELP);
}

export async function askDice(prompt: DicePrompt, shown: View): Promise<Command | Aside> {
  const typed = await askFaces(prompt, shown).catch(toGm);
  if (typed === '') return { type: 'roll', prompt: prompt.id };
  return typedAside(typed) ?? { type: 'roll', prompt: prompt.id, faces: readFaces(typed, prompt) };
}
