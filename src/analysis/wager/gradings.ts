import { bySide, type Pair } from '../../core/step.js';
import { ALL_IN } from '../../wager/options.js';
import {
  CRIT,
  FAILURE,
  type Grade,
  gradeCounts,
  gradeDie,
  isTie,
  rerollsTies,
  rollModifier,
  SUCCESS,
} from '../../wager/roll.js';
import type { WagerScenario } from '../../wager/setup.js';

const GRADES: readonly Grade[] = [FAILURE, SUCCESS, CRIT];

/** How two dice may be graded, and in how many ways. */
export interface Grading {
  readonly grades: Pair<Grade>;
  readonly weight: number;
}

/** The gradings that can settle a round of these actions: a tie that is rolled again is none. `faces` are dice already rolled. */
export function gradingsOf(
  { rules, sides }: WagerScenario,
  actions: Pair<string>,
  faces?: Pair<number>,
): Grading[] {
  const modifiers = bySide((side) => rollModifier(rules, side, actions, sides[side].roleplay));
  const counts = bySide((side) => gradeCounts(rules, modifiers[side], sides[side].stat));
  const rerolls = actions.includes(ALL_IN) && rerollsTies(rules, [counts[0][FAILURE], counts[1][FAILURE]]);
  const stands = ({ grades, weight }: Grading): boolean => weight > 0 && !(rerolls && isTie(...grades));
  if (faces) {
    const rolled: Grading = {
      grades: bySide((side) => gradeDie(rules, faces[side], modifiers[side], sides[side].stat)),
      weight: 1,
    };
    if (stands(rolled)) return [rolled];
  }
  return GRADES.flatMap((first) =>
    GRADES.map(
      (second): Grading => ({ grades: [first, second], weight: counts[0][first] * counts[1][second] }),
    ),
  ).filter(stands);
}

export function totalWeight(gradings: readonly Grading[]): number {
  return gradings.reduce((sum, { weight }) => sum + weight, 0);
}

/** For each side, its faces in groups that every pair of actions grades alike. One group, if the dice come second. */
export function alikeFaces({ rules, sides }: WagerScenario): Pair<number[][]> {
  const actions = [...Object.keys(rules.actions), ALL_IN];
  const pairs =
    rules.order === 'roll-first'
      ? actions.flatMap((first) => actions.map((second): Pair<string> => [first, second]))
      : [];
  return bySide((side) => {
    const modifiers = [
      ...new Set(pairs.map((pair) => rollModifier(rules, side, pair, sides[side].roleplay))),
    ];
    const groups = new Map<string, number[]>();
    for (let die = 1; die <= 20; die++) {
      const key = modifiers.map((modifier) => gradeDie(rules, die, modifier, sides[side].stat)).join('');
      groups.set(key, [...(groups.get(key) ?? []), die]);
    }
    return [...groups.values()];
  });
}
