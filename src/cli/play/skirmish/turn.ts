import { counted, signed, spaced } from '../../../core/words.js';
import type { Command } from '../../../match/command-schema.js';
import type { SkirmishRules } from '../../../systems/skirmish/options.js';
import { describeBarred, describeNeeds, describeProspect } from '../../../systems/skirmish/prospect-words.js';
import type { SkirmishChoice } from '../../../systems/skirmish/state.js';
import type { BenefitPrompt, Prospect, TurnPrompt } from '../../../systems/skirmish/view.js';
import { type Aside, chooseOrAside } from '../aside.js';
import { choose, chooseIfAny, confirm, type Offer } from '../prompts.js';
import type { Question } from '../system-screens.js';
import type { SkirmishView } from './board.js';
import { nameAndCondition } from './board.js';

type SkirmishQuestion<Prompt> = Question<Prompt, SkirmishView>;

/** The rest of a question, asked once its first part is answered. */
type FollowUp = () => Command | Promise<Command>;

/** Up to this many targets are listed in the turn's own menu. */
const FEW_TARGETS = 5;

export function weaponOffer(rules: SkirmishRules, weapon: string): Offer<string> {
  const { tier, speed, tags = [] } = rules.weapons[weapon];
  return {
    value: weapon,
    label: spaced(weapon),
    hint: [`tier ${tier}`, `speed ${speed}`, ...tags.map(spaced)].join(', '),
  };
}

function outlook(prospect: Prospect): string {
  return `${describeNeeds(prospect)}, margin ${signed(prospect.margin)}. ${describeProspect(prospect)}`;
}

/** Whose turn it is, which of its attacks, and whom it can't attack. */
function turnQuestion({ fighter, attack, barred }: TurnPrompt, shown: SkirmishView): string {
  const { name, numbers } = shown.fighters[fighter];
  const attacks = numbers?.sheet.attacks;
  const which =
    attack > 1 || (attacks ?? 1) > 1 ? `, attack ${attack}${attacks ? ` of ${attacks}` : ''}` : '';
  // The reasons could tell the table of a hidden attacker's tags.
  const reasons = numbers ? describeBarred(barred, shown.fighters) : [];
  return [`Round ${shown.round}: ${name}${which}, what do you do?`, ...reasons].join('\n');
}

function targetOffers({ fighter, targets }: TurnPrompt, shown: SkirmishView): Offer<number>[] {
  return targets.map(({ fighter: id, prospect }) => ({
    value: id,
    label: nameAndCondition(shown, shown.fighters[id]),
    // A hidden attacker's margin would tell the table its offence.
    hint: prospect && shown.fighters[fighter].numbers ? outlook(prospect) : undefined,
  }));
}

function mobOffers({ seat }: TurnPrompt, shown: SkirmishView): Offer<FollowUp>[] {
  const toAct = shown.turns.filter(({ fighter }) => shown.fighters[fighter].seat === seat).length;
  if (toAct < 2) return [];
  const habits = [
    { value: 'focus', label: 'Gang up', hint: 'on whoever is most hurt' },
    { value: 'spread', label: 'Spread out', hint: 'on whoever is least hurt' },
  ] as const;
  const opponents = shown.fighters.filter(
    ({ side, status }) => side !== shown.seats[seat].side && status === 'standing',
  );
  const order = async (): Promise<Command> => {
    const habit = await chooseIfAny<'focus' | 'spread'>('How?', habits.slice(0, opponents.length));
    return { type: 'orders', seat, orders: { habit, lastRound: shown.round, wait: false } };
  };
  return [{ value: order, label: `Attack with all ${toAct}`, hint: 'for the rest of this round' }];
}

export async function askTurn({
  prompt,
  shown,
  undoing,
}: SkirmishQuestion<TurnPrompt>): Promise<Command | Aside> {
  const move = (choice: SkirmishChoice): Command => ({ type: 'move', prompt: prompt.id, choice });
  const offered = (action: SkirmishChoice['action'], offer: Offer<FollowUp>): Offer<FollowUp>[] =>
    prompt.choices.some((choice) => choice.action === action) ? [offer] : [];
  const simple = (action: 'wait' | 'pass', label: string, hint?: string) =>
    offered(action, { value: () => move({ action }), label, hint });
  const { name, numbers } = shown.fighters[prompt.fighter];
  const leaving = (action: 'flee' | 'surrender', label: string) =>
    offered(action, {
      value: () =>
        confirm(`${name} will take no more part in the fight.`, label).then(() => move({ action })),
      label,
    });

  const targets = targetOffers(prompt, shown);
  const aim = async (action: 'attack' | 'subdue'): Promise<Command> =>
    move({ action, target: await chooseIfAny('At whom?', targets) });
  const attacks: Offer<FollowUp>[] =
    targets.length > FEW_TARGETS
      ? [{ value: () => aim('attack'), label: 'Attack…' }]
      : targets.map(({ value: target, label, hint }) => ({
          value: () => move({ action: 'attack', target }),
          label: `Attack ${label}`,
          hint,
        }));
  // A gap in the list would tell the table what a hidden fighter holds.
  const weapons = Object.keys(shown.rules.weapons)
    .filter((weapon) => weapon !== numbers?.sheet.weapon)
    .map((weapon) => weaponOffer(shown.rules, weapon));
  const rearm = async (): Promise<Command> =>
    move({ action: 'change-weapon', weapon: await choose('To which?', weapons) });
  const others = [
    ...offered('subdue', { value: () => aim('subdue'), label: 'Strike to subdue', hint: 'never kills' }),
    ...offered('change-weapon', { value: rearm, label: 'Change weapon', hint: 'takes the turn' }),
    ...simple('pass', 'Pass', prompt.attack > 1 ? 'gives up the attacks that are left' : undefined),
    ...leaving('flee', 'Flee'),
    ...leaving('surrender', 'Surrender'),
  ];

  const followUp = await chooseOrAside<FollowUp>(
    turnQuestion(prompt, shown),
    [
      ...mobOffers(prompt, shown),
      ...attacks,
      ...simple('wait', 'Wait for an opening', 'act later, and strike harder'),
      { value: async () => (await choose('What else?', others))(), label: 'Something else…' },
    ],
    undoing,
  );
  return typeof followUp === 'string' ? followUp : followUp();
}

export async function askBenefit({
  prompt,
  shown,
  undoing,
}: SkirmishQuestion<BenefitPrompt>): Promise<Command | Aside> {
  const { name, numbers } = shown.fighters[prompt.fighter];
  const offers = prompt.choices.map((choice, insights) => {
    const injuries = numbers ? prompt.injuries?.[insights] : undefined;
    const label = insights === 0 ? 'Damage' : counted(insights, 'insight');
    return {
      value: choice,
      label: injuries === undefined ? label : `${label}: deals ${counted(injuries, 'injury', 'injuries')}`,
      hint: insights > 0 ? `their defence is ${insights} lower from the next attack` : undefined,
    };
  });
  const rolled = numbers ? `rolls ${prompt.faces.join(' ')}` : 'finds an opening';
  const message = `${name} ${rolled} against ${shown.fighters[prompt.target].name}. Take the benefit as:`;
  const choice = await chooseOrAside(message, offers, undoing);
  return typeof choice === 'string' ? choice : { type: 'move', prompt: prompt.id, choice };
}
