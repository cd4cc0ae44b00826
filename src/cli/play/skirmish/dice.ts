import { spaced } from '../../../core/words.js';
import type { DicePrompt } from '../../../match/view.js';
import { describeAim, describeRecovery } from '../../../systems/skirmish/board-words.js';
import { diceName } from '../../../systems/skirmish/prompt-words.js';
import type { SkirmishBoard } from '../../../systems/skirmish/view.js';
import { askUnseen } from '../prompts.js';
import type { AskOpenly } from '../system-screens.js';

const UNSEEN = 'Type the dice unseen, or press Enter to have them rolled';

export function askFaces(
  { sides, rollers, target, run }: DicePrompt,
  shown: SkirmishBoard,
  ask: AskOpenly,
): Promise<string> {
  if (shown.testing !== null) {
    const { name, morale } = shown.sides[shown.testing];
    const test = `A test of morale for ${name}.`;
    return morale === null
      ? askUnseen(`${test} ${UNSEEN}`)
      : ask(`${test} Above ${morale}, they flee. Type 2d6`);
  }
  const { recovery, ability, fighters } = shown;
  const cause = recovery
    ? describeRecovery(recovery, fighters)
    : describeAim(rollers[0], target as string, ability);
  const hidden = run.findIndex(({ name }) => fighters.some((each) => each.name === name && !each.numbers));
  if (hidden === 0) return askUnseen(`${cause} ${UNSEEN}`);
  const seen = hidden < 0 ? run : run.slice(0, hidden);
  const [first, ...rest] = seen;
  const own = `${cause} Type ${first.count > 1 ? '' : 'the '}${diceName(first.count, sides)}`;
  if (rest.length === 0) return ask(own, seen);
  const others = rest.map(({ name, count, status, target }) => {
    const notes = [
      status && spaced(status),
      target && `at ${target}`,
      count > 1 && diceName(count, sides),
    ].filter(Boolean);
    return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
  });
  return ask(`${own}, and on the same line those of:\n   ${others.join(', ')}.`, seen);
}
