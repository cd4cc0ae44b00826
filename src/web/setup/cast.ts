import { bySide, SIDES } from '../../core/step.js';
import { same } from '../../scenario/source.js';
import type { SkirmishScenario, Troop } from '../../skirmish/setup.js';
import type { View } from '../../table/index.js';
import { type Character, enlist, NEWCOMER } from '../roster/character.js';
import { sameName } from '../roster/shelf.js';
import { blankDraft, blankTroop } from './draft.js';

/**
 * A skirmish between the same people. After a wager they come as the roster has them, or unarmed.
 * After a skirmish, whoever still stands comes with their injuries.
 */
export function sameCast(view: View, roster: readonly Character[]): SkirmishScenario {
  const blank = blankDraft('skirmish') as SkirmishScenario;
  const rules = view.system === 'skirmish' ? view.rules : blank.rules;
  const sides = bySide((side) => ({
    ...blank.sides[side],
    name: view.sides[side].name,
    fighters: [] as Troop[],
  }));
  let draft: SkirmishScenario = { ...blank, rules, sides };

  if (view.system === 'skirmish') {
    for (const { side, seat, status, numbers } of view.fighters) {
      if (status !== 'standing' || !numbers) continue;
      const { fighters } = sides[side];
      const troop = { ...numbers.sheet, name: view.seats[seat].name, injuries: numbers.injuries, count: 1 };
      const alike = fighters.findIndex((other) => same({ ...other, count: 1 }, troop));
      if (alike < 0) fighters.push(troop);
      else fighters[alike] = { ...troop, count: fighters[alike].count + 1 };
    }
    for (const side of SIDES) {
      if (sides[side].fighters.length === 0)
        sides[side] = { ...blank.sides[side], fighters: [blankTroop(rules)] };
    }
    return draft;
  }

  for (const { name, side } of view.seats) {
    const known = roster.find((character) => sameName(character.name, name));
    draft = enlist(draft, side, [known ?? { ...NEWCOMER, name }]) as SkirmishScenario;
  }
  return draft;
}
