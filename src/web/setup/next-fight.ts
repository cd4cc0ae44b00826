import { stands, stepsOf } from '../../bestiary/health.js';
import { isStanding } from '../../campaign/character.js';
import { type Encounter, type Person, plainEncounter } from '../../campaign/encounter.js';
import type { CampaignLists } from '../../campaign/line-up.js';
import { bySide, type Pair } from '../../core/step.js';
import type { View } from '../../match/index.js';
import { same } from '../../parsing/source.js';
import type { SkirmishRules } from '../../systems/skirmish/options.js';
import { spentOf, withSpent } from '../../systems/skirmish/spent.js';
import type { Previous } from '../shell/previous.js';
import { blankDraft } from './draft.js';
import { savedName } from './rule-sets.js';
import { blankTroop } from './skirmish/draft.js';

// The skirmish that follows a conflict, between the same people.

type SkirmishView = Extract<View, { system: 'skirmish' }>;

/** Who goes on from a seat: its character, nobody if that character is down, or undefined if it had none. */
type CharacterAt = (seat: number) => Person[] | undefined;

interface Sequel {
  readonly title: string;
  readonly summary: string;
  sides(view: View, characterAt: CharacterAt): { rules: SkirmishRules; sides: Pair<{ fighters: Person[] }> };
}

export const SEQUELS: Record<View['system'], Sequel> = {
  wager: {
    title: 'It comes to blows',
    summary: 'A skirmish between the same people. The roster’s characters come armed as it has them.',
    sides: speakers,
  },
  skirmish: {
    title: 'The next fight',
    summary:
      'Whoever still stands, with their injuries and spent uses, under the same rules. The roster’s characters come as it has them now.',
    sides: survivors,
  },
};

export function nextFight({ view, fight }: Previous, { character: roster }: CampaignLists): Encounter {
  function characterAt(seat: number): Person[] | undefined {
    const id = fight?.characters[seat];
    if (!id) return undefined;
    return roster.some((each) => each.id === id && isStanding(each)) ? [{ character: id }] : [];
  }
  const { rules, sides } = SEQUELS[view.system].sides(view, characterAt);
  const named = bySide((side) =>
    sides[side].fighters.length > 0
      ? { name: view.sides[side].name, ...sides[side] }
      : { fighters: [blankTroop(rules)] },
  );
  return { ...plainEncounter({ title: null, rules, sides: named }), rulesName: savedName(rules) };
}

function speakers({ seats }: View, characterAt: CharacterAt): ReturnType<Sequel['sides']> {
  const rules = blankDraft('skirmish').rules as SkirmishRules;
  const sides = bySide((wanted) => ({
    fighters: seats.flatMap(({ name, side }, seat) =>
      side === wanted ? (characterAt(seat) ?? [{ ...blankTroop(rules), name }]) : [],
    ),
  }));
  return { rules, sides };
}

function survivors(
  { rules, fighters, sides }: SkirmishView,
  characterAt: CharacterAt,
): ReturnType<Sequel['sides']> {
  const troops = bySide((): Person[] => []);
  let lastSeat: number | null = null;
  for (const { name, side, seat, status, abilities, numbers } of fighters) {
    const character = characterAt(seat);
    troops[side].push(...(character ?? []));
    if (character || !numbers || (status !== 'standing' && status !== 'out')) continue;
    // One who is out by a status stands again.
    const { sheet, injuries } = numbers;
    if (!stands({ injuries, steps: stepsOf(rules, sheet) })) continue;
    const fighter = withSpent({ ...sheet, name, injuries, count: 1 }, spentOf(abilities));
    troops[side] = seat === lastSeat ? joined(troops[side], fighter) : [...troops[side], fighter];
    lastSeat = seat;
  }
  return { rules, sides: bySide((side) => ({ fighters: troops[side], morale: sides[side].morale })) };
}

/** A group is numbered from 1, so it takes in only an alike fighter who would keep their number. */
function joined(troops: readonly Person[], fighter: Person & { name: string }): Person[] {
  const last = troops[troops.length - 1];
  const [group, count] = [fighter.name.replace(/ \d+$/, ''), Number(last.count)];
  const fits =
    last.name === (count === 1 ? `${group} 1` : group) &&
    fighter.name === `${group} ${count + 1}` &&
    same({ ...last, name: fighter.name, count: 1 }, fighter);
  return fits ? troops.with(-1, { ...last, name: group, count: count + 1 }) : [...troops, fighter];
}
