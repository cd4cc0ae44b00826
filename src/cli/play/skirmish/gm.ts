import { LIMITS } from '../../../core/limits.js';
import { fieldsOf, type ScalarOption } from '../../../core/options.js';
import { spaced } from '../../../core/words.js';
import { normalName } from '../../../input/names.js';
import { enduranceOf, healthName } from '../../../systems/skirmish/health.js';
import { PLAIN_SHEET, type Sheet } from '../../../systems/skirmish/setup.js';
import type { SkirmishChange } from '../../../systems/skirmish/state.js';
import { FIGHTER_TRAITS } from '../../../systems/skirmish/traits.js';
import type { FighterView } from '../../../systems/skirmish/view.js';
import { amendment, askSide, type GmOffer } from '../amendment.js';
import { askText, askUnseen, askWhole, choose, type Offer } from '../prompts.js';
import type { SkirmishView } from './board.js';
import { nameAndCondition } from './board.js';
import { weaponOffer } from './turn.js';

const YES_OR_NO: readonly Offer<boolean>[] = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
];

function fighterOffer(view: SkirmishView, fighter: FighterView): Offer<FighterView> {
  return { value: fighter, label: nameAndCondition(view, fighter) };
}

/** One of these fighters, or all of them who belong to one mob. */
function askAmong(view: SkirmishView, fighters: readonly FighterView[]): Promise<FighterView[]> {
  const offers = view.seats.flatMap(({ name }, seat) => {
    const own = fighters.filter((fighter) => fighter.seat === seat);
    const each = own.map((fighter) => ({ ...fighterOffer(view, fighter), value: [fighter] }));
    return own.length > 1 ? [{ value: own, label: `${name}: all ${own.length}` }, ...each] : each;
  });
  return choose('Who?', offers);
}

function askStanding(view: SkirmishView): Promise<FighterView[]> {
  return askAmong(
    view,
    view.fighters.filter(({ status }) => status === 'standing'),
  );
}

/** While anyone is hidden the table's list is incomplete, so the GM may type another name unseen. */
async function askGear(
  view: SkirmishView,
  kind: string,
  offers: readonly Offer<string>[],
  current?: string,
): Promise<string> {
  const secret = view.fighters.some(({ numbers }) => !numbers)
    ? [{ value: null, label: 'Another, typed unseen…' }]
    : [];
  const listed = await choose<string | null>(`Which ${kind}?`, [...offers, ...secret], current);
  return listed ?? normalName(await askUnseen(`The name of the ${kind}`));
}

function askWeapon(view: SkirmishView, current?: string): Promise<string> {
  const offers = Object.keys(view.rules.weapons).map((weapon) => weaponOffer(view.rules, weapon));
  return askGear(view, 'weapon', offers, current);
}

function askArmour(view: SkirmishView, current?: string): Promise<string> {
  const offers = Object.entries(view.rules.armour).map(([armour, tier]) => ({
    value: armour,
    label: spaced(armour),
    hint: `tier ${tier}`,
  }));
  return askGear(view, 'armour', offers, current);
}

async function askInjuries(view: SkirmishView): Promise<SkirmishChange> {
  const offers = view.fighters.map((fighter) => fighterOffer(view, fighter));
  const { id, numbers } = await choose('Who?', offers);
  const levels = Array.from({ length: enduranceOf(view.rules, numbers?.sheet) + 2 }, (_, injuries) => ({
    value: injuries,
    label: healthName(view.rules, numbers?.sheet ?? {}, injuries),
  }));
  return { type: 'injuries', fighter: id, injuries: await choose('To what?', levels, numbers?.injuries) };
}

function askTrait(row: ScalarOption, current: unknown): Promise<unknown> {
  const question = row.labels?.question ?? row.label;
  if (row.kind === 'flag') return choose(`${question}?`, YES_OR_NO);
  if (row.kind === 'whole') return askWhole(question, row.min, row.max, current as number);
  const offers = Object.entries(row.values).map(([value, label]) => ({ value, label }));
  return choose(`${question}?`, offers);
}

async function askSheet(view: SkirmishView): Promise<SkirmishChange> {
  const fighters = await askStanding(view);
  const now = fighters[0].numbers?.sheet;
  const traits = fieldsOf(FIGHTER_TRAITS).map((row) => ({
    label: row.label,
    value: async () => ({ [row.key]: await askTrait(row, Reflect.get(now ?? PLAIN_SHEET, row.key)) }),
  }));
  const ask = await choose<() => Promise<Partial<Sheet>>>('Change what?', [
    { label: 'Weapon', value: async () => ({ weapon: await askWeapon(view, now?.weapon) }) },
    { label: 'Armour', value: async () => ({ armour: await askArmour(view, now?.armour) }) },
    ...traits,
  ]);
  return { type: 'sheet', fighters: fighters.map(({ id }) => id), sheet: await ask() };
}

async function askLeaving(view: SkirmishView): Promise<SkirmishChange> {
  const fighters = (await askStanding(view)).map(({ id }) => id);
  const how = await choose<'fled' | 'surrendered'>('How?', [
    { value: 'fled', label: 'Flee' },
    { value: 'surrendered', label: 'Surrender' },
  ]);
  return { type: 'leave', fighters, how };
}

export function skirmishAmendments(view: SkirmishView): GmOffer[] {
  const gone = view.fighters.filter(({ canReturn }) => canReturn);
  const bringBack = amendment('Bring someone back', async () => ({
    type: 'return',
    fighters: (await askAmong(view, gone)).map(({ id }) => id),
  }));
  const returns = gone.length > 0 ? [bringBack] : [];
  if (!view.canAmend) return returns;

  const room = LIMITS.fighters - view.fighters.length;
  const reinforce = amendment('Bring in reinforcements', async () => ({
    type: 'reinforce',
    side: await askSide(view, 'For which side?'),
    troop: {
      name: await askText('Their name', 'Newcomer', 'Newcomer'),
      count: await askWhole('How many?', 1, room, 1),
      weapon: await askWeapon(view),
      armour: await askArmour(view),
    },
  }));
  return [
    amendment('Change injuries', () => askInjuries(view)),
    amendment('Change gear or skill', () => askSheet(view)),
    ...(room > 0 ? [reinforce] : []),
    amendment('Have someone flee or surrender', () => askLeaving(view)),
    ...returns,
  ];
}
