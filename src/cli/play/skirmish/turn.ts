import type { Command } from '../../../match/command-schema.js';
import type { BenefitPrompt, TurnPrompt } from '../../../systems/skirmish/prompt.js';
import {
  describeBarred,
  explainChoice,
  explainInsight,
  HABIT_HINTS,
  whichAttack,
} from '../../../systems/skirmish/prompt-words.js';
import type { SkirmishChoice } from '../../../systems/skirmish/state.js';
import { choose, confirm, type MenuItem } from '../prompts.js';
import { chooseOrShortcut, type Shortcut } from '../shortcuts.js';
import type { Question } from '../system-screens.js';
import { nameAndCondition, type SkirmishView } from './board.js';

/** The rest of a question, asked once its first part is answered. */
type FollowUp = () => Command | Promise<Command>;

/** Up to this many targets are listed in the turn's own menu. */
const FEW_TARGETS = 5;

/** An entry for each of the prompt's choices that has one of these actions. */
function offersOf(
  { prompt, shown }: Question<TurnPrompt | BenefitPrompt, SkirmishView>,
  ...actions: SkirmishChoice['action'][]
): MenuItem<FollowUp>[] {
  return prompt.choices.flatMap((choice, index) => {
    if (!actions.includes(choice.action)) return [];
    const label = prompt.labels[index];
    return {
      value: () => ({ type: 'move', prompt: prompt.id, choice }),
      label: 'target' in choice ? nameAndCondition(shown, shown.fighters[choice.target], label) : label,
      hint: explainChoice(shown.rules, prompt, choice) || undefined,
    };
  });
}

/** One entry that opens a list of others, or none if there are no others. */
function submenu(
  label: string,
  question: string,
  offers: readonly MenuItem<FollowUp>[],
): MenuItem<FollowUp>[] {
  return offers.length > 0 ? [{ label, value: async () => (await choose(question, offers))() }] : [];
}

export async function askTurn(question: Question<TurnPrompt, SkirmishView>): Promise<Command | Shortcut> {
  const { prompt, shown, undoAndRedo } = question;
  const { seat, mobOrders } = prompt;
  const { name } = shown.fighters[prompt.fighter];
  const { subdue } = shown.seats[seat];

  const orders = mobOrders.map(
    ({ label, orders }): MenuItem<FollowUp> => ({
      label,
      hint: HABIT_HINTS[orders.habit],
      value: () => ({ type: 'orders', seat, orders }),
    }),
  );
  const switchSubdue: MenuItem<FollowUp> = {
    label: subdue ? 'Have them all strike in earnest' : 'Have them all strike to subdue',
    value: () => ({ type: 'subdue', seat, on: !subdue }),
  };
  const attacks = offersOf(question, 'attack');
  const leaving = offersOf(question, 'flee', 'surrender').map(({ label, value }) => ({
    label,
    value: () => confirm(`${name} will take no more part in the fight.`, label).then(value),
  }));
  const others = [
    ...submenu('Strike to subdue…', 'At whom? It never kills.', offersOf(question, 'subdue')),
    ...(orders.length > 0 ? [switchSubdue] : []),
    ...submenu('Change weapon…', 'To which? It takes the turn.', offersOf(question, 'change-weapon')),
    ...offersOf(question, 'pass'),
    ...leaving,
  ];

  const heading = [`Round ${shown.round}: ${name}`, whichAttack(prompt), 'what do you do?'];
  const followUp = await chooseOrShortcut(
    [heading.filter(Boolean).join(', '), ...describeBarred(prompt.barred, shown.fighters)].join('\n'),
    [
      // With one target, the habits all come to the same.
      ...orders.slice(0, prompt.targets.length),
      ...(attacks.length > FEW_TARGETS ? submenu('Attack…', 'At whom?', attacks) : attacks),
      ...offersOf(question, 'wait'),
      ...submenu('Something else…', 'What else?', others),
    ],
    undoAndRedo,
  );
  return typeof followUp === 'string' ? followUp : followUp();
}

export async function askBenefit(
  question: Question<BenefitPrompt, SkirmishView>,
): Promise<Command | Shortcut> {
  const { prompt, shown, undoAndRedo } = question;
  const [attacker, target] = [prompt.fighter, prompt.target].map((id) => shown.fighters[id].name);
  const rolled = prompt.faces.length > 0 ? `rolls ${prompt.faces.join(' ')}` : 'finds an opening';
  const followUp = await chooseOrShortcut(
    `${attacker} ${rolled} against ${target}. Take the benefit as:\n${explainInsight(shown.rules, attacker, target)}`,
    offersOf(question, 'benefit'),
    undoAndRedo,
  );
  return typeof followUp === 'string' ? followUp : followUp();
}
