import type { Roll } from '../../../match/dice.js';
import type { DicePrompt } from '../../../match/view.js';
import type { SkirmishBoard } from '../../../systems/skirmish/view.js';
import { askUnseen } from '../prompts.js';

export function askFaces(
  { sides, rollers, target, run }: DicePrompt,
  shown: SkirmishBoard,
  ask: (question: string) => Promise<string>,
): Promise<string> {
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
