import { faceMeant } from '../../core/dice.js';
import { TiltyardError } from '../../core/errors.js';
import type { Command } from '../../match/command-schema.js';
import { facesByRoll, type Roll } from '../../match/dice.js';
import type { DicePrompt, View } from '../../match/view.js';
import { askText } from './prompts.js';
import { screensOf } from './screens.js';
import { type Shortcut, shortcutHelp, toGm, typedShortcut, type UndoAndRedo } from './shortcuts.js';

/** Faces parted by spaces or commas. Those of one digit may be run together, as in 364. A d10's 0 is its 10. */
export function readFaces(typed: string, dice: Pick<DicePrompt, 'run' | 'sides'>): number[] {
  if (!/^\d+(?:[\s,]+\d+)*$/.test(typed))
    throw new TiltyardError('illegal-roll', 'Type the number on each die, with spaces between.');
  const { sides } = dice;
  const faces = (typed.match(sides < 10 ? /\d/g : /\d+/g) ?? []).map((face) =>
    faceMeant(Number(face), sides),
  );
  if (faces.length === 1 && faces[0] > Math.max(9, sides))
    throw new TiltyardError(
      'illegal-roll',
      `A d${sides} has no ${typed}. Put a space between one die and the next.`,
    );
  return facesByRoll(dice, faces).flat();
}

export async function askDice(
  prompt: DicePrompt,
  shown: View,
  undoAndRedo: UndoAndRedo,
): Promise<Command | Shortcut> {
  const askOpenly = (question: string, rolls: readonly Roll[] = prompt.run): Promise<string> => {
    const dice = rolls.reduce((sum, { count }) => sum + count, 0);
    const undone = prompt.undoneFaces.slice(0, dice).join(' ');
    const again = undone && '\n   These were undone. Correct them, or press Ctrl-U to clear them.';
    return askText(
      question + again + shortcutHelp(undoAndRedo),
      'Enter alone rolls for you',
      undefined,
      undone,
    );
  };
  const typed = await screensOf(shown).askFaces(prompt, shown, askOpenly).catch(toGm);
  if (typed === '') return { type: 'roll', prompt: prompt.id };
  return typedShortcut(typed) ?? { type: 'rolls', prompt: prompt.id, faces: readFaces(typed, prompt) };
}
