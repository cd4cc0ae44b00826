import { spaced } from '../../../core/words.js';
import type { Command } from '../../../match/command-schema.js';
import { normalName } from '../../../parsing/names.js';
import { describeUses } from '../../../systems/skirmish/board-words.js';
import type { AbilityOffer, TurnPrompt } from '../../../systems/skirmish/prompt.js';
import { describeUntaken } from '../../../systems/skirmish/prompt-words.js';
import { askUnseen, Back, choose, type MenuItem, warn } from '../prompts.js';
import type { Question } from '../system-screens.js';
import { nameAndCondition, type SkirmishView } from './board.js';

// The entries of a turn's menu that use an ability.

type Turn = Question<TurnPrompt, SkirmishView>;

/** The rest of a question, asked once its first part is answered. */
export type FollowUp = () => Command | Promise<Command>;

function use({ prompt }: Turn, ability: string, target: number, also?: readonly number[]): Command {
  return { type: 'move', prompt: prompt.id, choice: { action: 'use', ability, target }, also };
}

/** An entry for each fighter whom it can take, after one for several at once. */
export function takingOffers(turn: Turn, { name, targets, all }: AbilityOffer): MenuItem<FollowUp>[] {
  const { shown } = turn;
  const each = targets
    .flatMap(({ fighters, hint }) => fighters.map((id) => ({ id, hint })))
    .sort((one, another) => one.id - another.id)
    .map(({ id, hint }) => ({
      label: nameAndCondition(shown, shown.fighters[id]),
      hint: hint || undefined,
      value: () => use(turn, name, id),
    }));
  return all
    ? [{ label: all.label, value: () => use(turn, name, all.targets[0], all.targets.slice(1)) }, ...each]
    : each;
}

function abilityOffer(turn: Turn, offer: AbilityOffer): MenuItem<FollowUp> {
  const { label, text, whyNot, barred } = offer;
  const lines = (...first: string[]): string =>
    [...first, ...describeUntaken(barred, turn.shown.fighters)].join('\n');
  function explain(): never {
    warn(lines(`${label}: ${text}`, whyNot as string));
    throw new Back();
  }
  if (whyNot) return { label: `${label}: not now`, hint: whyNot, value: explain };
  const ask = async (): Promise<Command> =>
    (await choose(lines(`${label} on whom?`, text), takingOffers(turn, offer)))();
  return { label: `${label}…`, hint: describeUses(offer) || undefined, value: ask };
}

/** The screen is shared, so every hidden fighter is offered this, whether or not it has an ability. */
function unseenOffer(turn: Turn): MenuItem<FollowUp> {
  const { prompt, shown } = turn;
  const seen = shown.fighters[prompt.fighter].abilities.map(({ name }) => ({
    value: name,
    label: spaced(name),
  }));
  const standing = shown.fighters.filter(({ status }) => status === 'standing');
  async function ask(): Promise<Command> {
    const picked =
      seen.length > 0 && (await choose('Which?', [...seen, { value: '', label: 'Another, typed unseen…' }]));
    const ability = picked || normalName(await askUnseen('The name of the ability, typed unseen'));
    if (!ability) throw new Back();
    const offers = standing.map((each) => ({ value: each.id, label: nameAndCondition(shown, each) }));
    return use(turn, ability, await choose('On whom?', offers));
  }
  return { label: 'Use an ability, if it has one…', value: ask };
}

export function abilityOffers(turn: Turn): MenuItem<FollowUp>[] {
  const { prompt, shown } = turn;
  if (shown.fighters[prompt.fighter].numbers)
    return prompt.abilities.map((offer) => abilityOffer(turn, offer));
  return prompt.attack === 1 ? [unseenOffer(turn)] : [];
}
