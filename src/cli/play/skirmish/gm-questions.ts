import { normalName } from '../../../parsing/names.js';
import type { FighterView } from '../../../systems/skirmish/view.js';
import { askUnseen, choose, type MenuItem } from '../prompts.js';
import { nameAndCondition, type SkirmishView } from './board.js';

// The questions that several of the GM's changes begin with.

export const YES_OR_NO: readonly MenuItem<boolean>[] = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
];

export function fighterOffer(view: SkirmishView, fighter: FighterView): MenuItem<FighterView> {
  return { value: fighter, label: nameAndCondition(view, fighter) };
}

/** One of these fighters, or all of them who belong to one mob. */
export function askAmong(view: SkirmishView, fighters: readonly FighterView[]): Promise<FighterView[]> {
  const offers = view.seats.flatMap(({ name }, seat) => {
    const own = fighters.filter((fighter) => fighter.seat === seat);
    const each = own.map((fighter) => ({ ...fighterOffer(view, fighter), value: [fighter] }));
    return own.length > 1 ? [{ value: own, label: `${name}: all ${own.length}` }, ...each] : each;
  });
  return choose('Who?', offers);
}

export function askStanding(view: SkirmishView): Promise<FighterView[]> {
  return askAmong(
    view,
    view.fighters.filter(({ status }) => status === 'standing'),
  );
}

/** While anyone is hidden the table's list is incomplete, so the GM may type another name unseen. */
export async function askName(
  view: SkirmishView,
  kind: string,
  offers: readonly MenuItem<string>[],
  current?: string,
): Promise<string> {
  const secret = view.fighters.some(({ numbers }) => !numbers)
    ? [{ value: null, label: 'Another, typed unseen…' }]
    : [];
  const listed = await choose<string | null>(`Which ${kind}?`, [...offers, ...secret], current);
  return listed ?? normalName(await askUnseen(`The name of the ${kind}`));
}
