import { bySide, type Pair, SIDES } from '../../../core/step.js';
import { ALL_IN, type WagerRules } from '../options.js';
import {
  CRIT,
  FAILURE,
  facesByKind,
  type Grade,
  graderOf,
  kindOfDie,
  type Rolling,
  rollModifier,
  SUCCESS,
} from '../roll.js';
import type { Schedule } from './schedule.js';

export function pairsOf<T>(firsts: readonly T[], seconds: readonly T[]): Pair<T>[] {
  return firsts.flatMap((first) => seconds.map((second): Pair<T> => [first, second]));
}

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
  const grader = graderOf(rules, voices, actions);
  const rolled = faces && grader.grades(faces);
  if (rolled && !grader.rerolls(rolled)) return [{ grades: rolled, weight: 1 }];
  const weights = GRADES.map(() => GRADES.map(() => 0));
  for (const { faces, weight } of grader.dice.classes()) {
    const [first, second] = grader.grades([faces[0], faces[1]]);
    weights[first][second] += weight;
  }
  return pairsOf(GRADES, GRADES)
    .map((grades) => ({ grades, weight: weights[grades[0]][grades[1]] }))
    .filter(({ grades, weight }) => weight > 0 && !grader.rerolls(grades));
}

export function totalWeight(gradings: readonly Grading[]): number {
  return gradings.reduce((sum, { weight }) => sum + weight, 0);
}

/** For each side, its faces in groups that every pair of actions grades alike. One group, if the dice come second. */
function alikeFaces(rules: WagerRules, voices: Pair<Rolling>): Pair<number[][]> {
  const actions = [...Object.keys(rules.actions), ALL_IN];
  const pairs = rules.order === 'roll-first' ? pairsOf(actions, actions) : [];
  return bySide((side) => {
    const modifiers = [
      ...new Set(pairs.map((pair) => rollModifier(rules, side, pair, voices[side].roleplay))),
    ];
    return facesByKind((die) =>
      modifiers.map((modifier) => kindOfDie(rules, die, modifier, voices[side].stat)).join(),
    );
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
