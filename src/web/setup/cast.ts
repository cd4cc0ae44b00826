import { recounted, stands, stepsOf } from '../../bestiary/health.js';
import { type Character, hurtOf, NEWCOMER, withGearOf } from '../../campaign/character.js';
import type { Kept } from '../../campaign/ids.js';
import { bySide } from '../../core/step.js';
import { sameName } from '../../input/names.js';
import { same } from '../../input/source.js';
import type { View } from '../../match/index.js';
import type { SkirmishScenario, Troop } from '../../systems/skirmish/setup.js';
import { changedSince } from '../roster/changes.js';
import { asFighters } from '../roster/character.js';
import { blankDraft } from './draft.js';
import { blankTroop } from './skirmish/draft.js';

type Fight = Extract<View, { system: 'skirmish' }>;
type Roster = readonly Kept<Character>[];

export interface Cast {
  readonly title: string;
  readonly summary: string;
  readonly draft: SkirmishScenario;
  /** Those who come as the roster has them, since it was changed after the fight began. */
  readonly fromRoster: readonly string[];
}

const AFTER: Record<
  View['system'],
  { cast(start: SkirmishScenario, view: View, roster: Roster, began: number): Cast }
> = {
  wager: { cast: speakers },
  skirmish: { cast: survivors },
};

/** A skirmish between the same people. `began` is when the last conflict did. */
export function sameCast(view: View, began: number, roster: Roster): Cast {
  const blank = blankDraft('skirmish') as SkirmishScenario;
  const sides = bySide((side) => ({ ...blank.sides[side], name: view.sides[side].name }));
  return AFTER[view.system].cast({ ...blank, sides }, view, roster, began);
}

function speakers(start: SkirmishScenario, { seats }: View, roster: Roster): Cast {
  const draft = seats.reduce((grown, { name, side }) => {
    const known = roster.find((character) => sameName(character.name, name));
    return asFighters(grown, side, [known ?? { ...NEWCOMER, name }]);
  }, start);
  const summary = 'A skirmish between the same people, armed as the roster has them.';
  return { title: 'It comes to blows', summary, draft, fromRoster: [] };
}

/** Whoever still stands, or has been healed since, with their injuries and their own names. */
function survivors(start: SkirmishScenario, view: Fight, roster: Roster, began: number): Cast {
  let { rules } = view;
  const troops = bySide((): Troop[] => []);
  const fromRoster: string[] = [];
  let lastSeat: number | null = null;
  for (const { name, side, seat, status, numbers } of view.fighters) {
    if (!numbers || status === 'fled' || status === 'surrendered') continue;
    const alone = view.fighters.filter((other) => sameName(other.name, name)).length === 1;
    const known = alone ? roster.find((character) => sameName(character.name, name)) : undefined;
    const [tended, rearmed] = (['injuries', 'sheet'] as const).map((part) =>
      known && changedSince(known.id, part, began) ? known : undefined,
    );
    if (rearmed) rules = withGearOf(rules, rearmed);
    const { sheet } = rearmed ?? numbers;
    const hurt = tended
      ? hurtOf(tended)
      : { injuries: numbers.injuries, steps: stepsOf(rules, numbers.sheet) };
    if (!stands(hurt)) continue;
    const injuries = recounted(hurt, stepsOf(rules, sheet));
    if (injuries !== numbers.injuries || !same(sheet, numbers.sheet)) fromRoster.push(name);
    const fighter = { ...sheet, name, injuries, count: 1 };
    troops[side] = seat === lastSeat ? joined(troops[side], fighter) : [...troops[side], fighter];
    lastSeat = seat;
  }
  const sides = bySide((side) =>
    troops[side].length > 0
      ? { ...start.sides[side], fighters: troops[side], morale: view.sides[side].morale }
      : { ...start.sides[side], name: '', fighters: [blankTroop(rules)] },
  );
  const summary = 'Whoever still stands, with their injuries, under the same rules.';
  return { title: 'The next fight', summary, draft: { ...start, rules, sides }, fromRoster };
}

/** A group is numbered from 1, so it takes in only an alike fighter who would keep their number. */
function joined(troops: readonly Troop[], fighter: Troop): Troop[] {
  const last = troops[troops.length - 1];
  const group = fighter.name.replace(/ \d+$/, '');
  const fits =
    last.name === (last.count === 1 ? `${group} 1` : group) &&
    fighter.name === `${group} ${last.count + 1}` &&
    same({ ...last, name: fighter.name, count: 1 }, fighter);
  return fits ? troops.with(-1, { ...last, name: group, count: last.count + 1 }) : [...troops, fighter];
}
