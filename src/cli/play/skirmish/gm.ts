import { LIMITS } from '../../../core/limits.js';
import { fieldsOf, type Keyed } from '../../../core/options.js';
import { capitalised, spaced } from '../../../core/words.js';
import type { Command } from '../../../match/command-schema.js';
import { describeHealth } from '../../../systems/skirmish/health.js';
import { describeModifier } from '../../../systems/skirmish/modifiers.js';
import { describeWeapon } from '../../../systems/skirmish/prompt-words.js';
import { PLAIN_SHEET, type Sheet } from '../../../systems/skirmish/setup.js';
import type { SkirmishChange } from '../../../systems/skirmish/state.js';
import { FIGHTER_TRAITS } from '../../../systems/skirmish/traits.js';
import { tagHint, tagsIn } from '../../../systems/skirmish/typed-tags.js';
import { print } from '../../output.js';
import { wrapped } from '../../wrap.js';
import { amendment, askSide, type GmMenuItem } from '../amendment.js';
import { askText, askUnseen, askWhole, askWholeOrBlank, Back, choose, type MenuItem } from '../prompts.js';
import type { SkirmishView } from './board.js';
import { askAbilities, powerAmendments, powerLines } from './gm-powers.js';
import { askAmong, askName, askStanding, fighterOffer, YES_OR_NO } from './gm-questions.js';

function askWeapon(view: SkirmishView, current?: string): Promise<string> {
  const offers = Object.keys(view.rules.weapons).map((weapon) => ({
    value: weapon,
    label: spaced(weapon),
    hint: describeWeapon(view.rules, weapon),
  }));
  return askName(view, 'weapon', offers, current);
}

function askArmour(view: SkirmishView, current?: string): Promise<string> {
  const offers = Object.entries(view.rules.armour).map(([armour, tier]) => ({
    value: armour,
    label: spaced(armour),
    hint: `tier ${tier}`,
  }));
  return askName(view, 'armour', offers, current);
}

async function askInjuries(view: SkirmishView): Promise<SkirmishChange> {
  const offers = view.fighters.map((fighter) => fighterOffer(view, fighter));
  const { id, numbers } = await choose('Who?', offers);
  if (!numbers) {
    // A list of steps would be as long as its endurance.
    const injuries = await askWholeOrBlank('Its injuries, typed unseen', 0, LIMITS.endurance + 1, askUnseen);
    if (injuries === null) throw new Back();
    return { type: 'injuries', fighter: id, injuries };
  }
  const levels = Array.from({ length: numbers.endurance + 2 }, (_, injuries) => ({
    value: injuries,
    label: describeHealth(view.rules, numbers.sheet, injuries),
  }));
  return { type: 'injuries', fighter: id, injuries: await choose('To what?', levels, numbers.injuries) };
}

/** `now` is undefined for a hidden fighter, whose figures are typed unseen. */
async function askTrait(row: Keyed, now: Sheet | undefined): Promise<unknown> {
  const question = row.labels?.question ?? row.label;
  const current: unknown = now && Reflect.get(now, row.key);
  if (row.kind === 'flag') return choose(`${question}?`, YES_OR_NO);
  if (row.kind === 'choice') {
    const offers = Object.entries(row.values).map(([value, label]) => ({ value, label }));
    return choose<unknown>(`${question}?`, offers, current);
  }
  if (now && !row.or) return askWhole(question, row.min, row.max, current as number);
  const usual = `${question}${now ? '' : ', typed unseen'}, or blank for the usual`;
  return (await askWholeOrBlank(usual, row.min, row.max, now ? askText : askUnseen)) ?? row.default;
}

async function askTags(view: SkirmishView, now: Sheet | undefined): Promise<string[]> {
  const question = 'All its tags, with commas between, or blank for none';
  if (!now) return tagsIn(await askUnseen(`${question}, typed unseen`));
  const has = now.tags?.length ? `Now: ${now.tags.map(spaced).join(', ')}. ` : '';
  const sheets = view.fighters.flatMap(({ numbers }) => numbers?.sheet ?? []);
  return tagsIn(await askText(question, has + tagHint(view.rules, sheets)));
}

function traitOffers(view: SkirmishView, now: Sheet | undefined): MenuItem<() => Promise<Partial<Sheet>>>[] {
  return [
    { label: FIGHTER_TRAITS.tags.label, value: async () => ({ tags: await askTags(view, now) }) },
    {
      label: FIGHTER_TRAITS.abilities.label,
      value: async () => ({ abilities: await askAbilities(view, now) }),
    },
    ...fieldsOf(FIGHTER_TRAITS).map((row) => ({
      label: row.label,
      value: async () => ({ [row.key]: await askTrait(row, now) }),
    })),
  ];
}

async function askSheet(view: SkirmishView): Promise<SkirmishChange> {
  const fighters = await askStanding(view);
  const now = fighters[0].numbers?.sheet;
  const ask = await choose<() => Promise<Partial<Sheet>>>('Change what?', [
    { label: 'Weapon', value: async () => ({ weapon: await askWeapon(view, now?.weapon) }) },
    { label: 'Armour', value: async () => ({ armour: await askArmour(view, now?.armour) }) },
    ...traitOffers(view, now),
  ]);
  return { type: 'sheet', fighters: fighters.map(({ id }) => id), sheet: await ask() };
}

/** Their gear, and then as many traits as the GM cares to give. */
async function askNewSheet(view: SkirmishView): Promise<Sheet> {
  let sheet: Sheet = { ...PLAIN_SHEET, weapon: await askWeapon(view), armour: await askArmour(view) };
  for (;;) {
    const ask = await choose<(() => Promise<Partial<Sheet>>) | null>('Anything more?', [
      { label: 'Send them in', value: null },
      ...traitOffers(view, sheet.hidden ? undefined : sheet),
    ]);
    if (!ask) return sheet;
    sheet = { ...sheet, ...(await ask().catch(keepOnBack)) };
  }
}

/** Escape from one trait keeps the rest. */
function keepOnBack(error: unknown): Partial<Sheet> {
  if (error instanceof Back) return {};
  throw error;
}

async function askLeaving(view: SkirmishView): Promise<SkirmishChange> {
  const fighters = (await askStanding(view)).map(({ id }) => id);
  const how = await choose<'fled' | 'surrendered'>('How?', [
    { value: 'fled', label: 'Flee' },
    { value: 'surrendered', label: 'Surrender' },
  ]);
  return { type: 'leave', fighters, how };
}

/** The story names a modifier, an ability or a status, and this says what it does. */
function houseRulesOffer(view: SkirmishView): GmMenuItem[] {
  const modifiers = Object.entries(view.rules.modifiers).map(
    ([name, modifier]) => `${capitalised(spaced(name))}: ${describeModifier(modifier)}`,
  );
  const powers = powerLines(view);
  const lines = [...modifiers, ...powers].map((text) => wrapped(`  ${text}`));
  function show(): never {
    print(`\n${lines.join('\n')}`);
    throw new Back();
  }
  return lines.length > 0
    ? [{ label: `Show the ${powers.length > 0 ? 'abilities, statuses and ' : ''}house rules`, value: show }]
    : [];
}

export function skirmishAmendments(view: SkirmishView): GmMenuItem[] {
  const gone = view.fighters.filter(({ canReturn, canRevive }) => canReturn || canRevive);
  async function askReturn(): Promise<Command> {
    const chosen = await askAmong(view, gone);
    const changes = [
      { type: 'revive', fighters: chosen.filter(({ canRevive }) => canRevive).map(({ id }) => id) },
      { type: 'return', fighters: chosen.filter(({ canReturn }) => canReturn).map(({ id }) => id) },
    ] as const;
    return { type: 'changes', changes: changes.filter(({ fighters }) => fighters.length > 0) };
  }
  const bringBack = { label: 'Bring someone back', value: askReturn };
  const returns = gone.length > 0 ? [bringBack] : [];
  if (!view.canAmend) return returns;

  const room = LIMITS.fighters - view.fighters.length;
  const reinforce = amendment('Bring in reinforcements', async () => ({
    type: 'reinforce',
    side: await askSide(view, 'For which side?'),
    troop: {
      name: await askText('Their name', 'Newcomer', 'Newcomer'),
      count: await askWhole('How many?', 1, room, 1),
      ...(await askNewSheet(view)),
    },
  }));
  return [
    amendment('Change injuries', () => askInjuries(view)),
    amendment('Change gear or skill', () => askSheet(view)),
    ...powerAmendments(view),
    ...(room > 0 ? [reinforce] : []),
    amendment('Have someone flee or surrender', () => askLeaving(view)),
    ...returns,
    ...houseRulesOffer(view),
  ];
}
