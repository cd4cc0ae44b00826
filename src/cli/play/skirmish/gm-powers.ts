import { LIMITS } from '../../../core/limits.js';
import { capitalised, spaced } from '../../../core/words.js';
import { normalName } from '../../../parsing/names.js';
import { describeUses, explainAbility, explainStatus } from '../../../systems/skirmish/board-words.js';
import type { Sheet } from '../../../systems/skirmish/setup.js';
import type { SkirmishChange } from '../../../systems/skirmish/state.js';
import { tagsIn } from '../../../systems/skirmish/typed-tags.js';
import { amendment, type GmMenuItem } from '../amendment.js';
import { askText, askUnseen, askWhole, askWholeOrBlank, Back, choose, chooseIfAny } from '../prompts.js';
import type { SkirmishView } from './board.js';
import { askAmong, askName, fighterOffer, YES_OR_NO } from './gm-questions.js';

// The GM's changes to abilities and statuses.

async function askStatus(view: SkirmishView): Promise<SkirmishChange> {
  const chosen = await askAmong(view, view.fighters);
  const borne = [...new Set(chosen.flatMap(({ statuses }) => statuses))];
  const isHidden = chosen.some(({ numbers }) => !numbers);
  const has = await chooseIfAny('Give one, or remove one?', [
    { value: true, label: 'Give' },
    ...(isHidden || borne.length > 0 ? [{ value: false, label: 'Remove' }] : []),
  ]);
  const offers = (has ? Object.keys(view.rules.statuses) : borne).map((name) => ({
    value: name,
    label: spaced(name),
    hint: explainStatus(view.rules, name),
  }));
  const status = await askName(view, 'status', offers);
  const openly = isHidden && (await choose('Are the players told?', YES_OR_NO));
  return { type: 'status', fighters: chosen.map(({ id }) => id), status, has, ...(openly && { openly }) };
}

async function askUses(view: SkirmishView, users: SkirmishView['fighters']): Promise<SkirmishChange> {
  const { id, abilities, numbers } = await chooseIfAny(
    'Who?',
    users.map((each) => fighterOffer(view, each)),
  );
  if (!numbers) {
    const ability = normalName(await askUnseen('The name of the ability, typed unseen'));
    const left = ability
      ? await askWholeOrBlank('Its uses left, typed unseen', 0, LIMITS.uses, askUnseen)
      : null;
    if (left === null) throw new Back();
    return { type: 'uses', fighter: id, ability, left };
  }
  const offers = abilities.flatMap(({ name, uses, left }) =>
    uses && left !== null
      ? { value: { name, uses, left }, label: `${spaced(name)}, ${describeUses({ uses, left })}` }
      : [],
  );
  const { name, uses, left } = await choose('Which ability?', offers);
  return {
    type: 'uses',
    fighter: id,
    ability: name,
    left: await askWhole('How many uses are left?', 0, uses, Math.min(uses, left + 1)),
  };
}

/** One that the sheet has already keeps its own figures. `now` is undefined for a hidden fighter. */
export async function askAbilities(
  { rules }: SkirmishView,
  now: Sheet | undefined,
): Promise<Sheet['abilities']> {
  const question = 'All its abilities, with commas between, or blank for none';
  const had = now?.abilities ?? [];
  const known = `These rules have ${Object.keys(rules.abilities).map(spaced).join(', ')}.`;
  const typed = await (now
    ? askText(`${question}\n${known}`, undefined, undefined, had.map(({ name }) => spaced(name)).join(', '))
    : askUnseen(`${question}, typed unseen`));
  return tagsIn(typed)
    .map(normalName)
    .map((name) => had.find((each) => each.name === name) ?? { name });
}

export function powerAmendments(view: SkirmishView): GmMenuItem[] {
  const users = view.fighters.filter(
    ({ abilities, numbers }) => !numbers || abilities.some(({ uses }) => uses),
  );
  return [
    amendment('Give or remove a status', () => askStatus(view)),
    ...(users.length > 0 ? [amendment('Restore a use of an ability', () => askUses(view, users))] : []),
  ];
}

/** A line for each status and ability on the board. */
export function powerLines({ rules, fighters }: SkirmishView): string[] {
  const entry = (name: string, text: string): string => `${capitalised(spaced(name))}: ${text}`;
  const lines = fighters.flatMap((fighter) => [
    ...fighter.abilities.map(({ name }) => entry(name, explainAbility(rules, fighter, name))),
    ...fighter.statuses.map((name) => entry(name, explainStatus(rules, name))),
  ]);
  return [...new Set(lines)];
}
