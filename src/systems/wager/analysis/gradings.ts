import { bySide, type Pair, SIDES } from '../../../core/step.js';
import { ALL_IN, type WagerRules } from '../options.js';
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
} from '../roll.js';
import type { Rolling, Schedule } from './schedule.js';

const GRADES: readonly Grade[] = [FAILURE, SUCCESS, CRIT];

/** How two dice may be graded, and in how many ways. */
export interface Grading {
  readonly grades: Pair<Grade>;
  readonly weight: number;
}

/** The gradings that can settle a round of these actions: a tie that is rolled again is none. `faces` are dice already rolled. */
export function gradingsOf(
  rules: WagerRules,
  voices: Pair<Rolling>,
  actions: Pair<string>,
  faces?: Pair<number>,
): Grading[] {
  const modifiers = bySide((side) => rollModifier(rules, side, actions, voices[side].roleplay));
  const counts = bySide((side) => gradeCounts(rules, modifiers[side], voices[side].stat));
  const rerolls = actions.includes(ALL_IN) && rerollsTies(rules, [counts[0][FAILURE], counts[1][FAILURE]]);
  const stands = ({ grades, weight }: Grading): boolean => weight > 0 && !(rerolls && isTie(...grades));
  if (faces) {
    const rolled: Grading = {
      grades: bySide((side) => gradeDie(rules, faces[side], modifiers[side], voices[side].stat)),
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
function alikeFaces(rules: WagerRules, voices: Pair<Rolling>): Pair<number[][]> {
  const actions = [...Object.keys(rules.actions), ALL_IN];
  const pairs =
    rules.order === 'roll-first'
      ? actions.flatMap((first) => actions.map((second): Pair<string> => [first, second]))
      : [];
  return bySide((side) => {
    const modifiers = [
      ...new Set(pairs.map((pair) => rollModifier(rules, side, pair, voices[side].roleplay))),
    ];
    const groups = new Map<string, number[]>();
    for (let die = 1; die <= 20; die++) {
      const key = modifiers.map((modifier) => gradeDie(rules, die, modifier, voices[side].stat)).join('');
      groups.set(key, [...(groups.get(key) ?? []), die]);
    }
    return [...groups.values()];
  });
}

/** By turn, each side's groups of alike faces. Some are split, so that every turn has as many. */
export function facesByTurn(rules: WagerRules, { turns }: Schedule): Pair<number[][]>[] {
  const byTurn = turns.map((voices) => alikeFaces(rules, voices));
  for (const side of SIDES) {
    const most = Math.max(...byTurn.map((faces) => faces[side].length));
    for (const groups of byTurn.map((faces) => faces[side]))
      while (groups.length < most)
        groups.push(groups.find(({ length }) => length > 1)?.splice(1) as number[]);
  }
  return byTurn;
}
