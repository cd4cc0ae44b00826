import type { Answer } from '../../../analysis/tune/answer.js';
import { same } from '../../../input/source.js';
import type { Goals } from '../../../scenario/goals/goals.js';
import { scenarioWith } from '../../../scenario/goals/written.js';
import type { Rules, Scenario } from '../../../scenario/scenario.js';
import { type Draft, withRules } from '../../setup/draft.js';
import { idsOf, withIds } from '../../setup/encounter.js';
import { draftOf, type Pinned, scenarioOf, sidesOf } from './pinned.js';

/** What a search began with, or what one of its answers makes of that. */
export interface Version {
  readonly rules: Rules;
  /** By goal, as a file has them. */
  readonly sides: readonly unknown[];
}

/** The lab as it stands. `present` is the draft, read. */
export interface LabState {
  readonly present: Scenario;
  readonly draft: Draft;
  readonly pinned: Pinned;
}

/** The search's own first, and then each answer's. Only a search with a list of changes can touch the sides. */
export function versionsOf({ goals, vary }: Goals, answers: readonly Answer[]): Version[] {
  const searched = { rules: goals[0].scenario.rules, sides: goals.map(({ scenario }) => sidesOf(scenario)) };
  const others = answers.map(({ rules, changes }): Version => {
    const set = changes.map((change) => change.set);
    return {
      rules,
      sides: vary ? goals.map(({ written }) => sidesOf(scenarioWith(written, set))) : searched.sides,
    };
  });
  return [searched, ...others];
}

function pinnedSides({ present, pinned }: LabState): unknown[] {
  return pinned.goals.map((goal) => {
    const scenario = scenarioOf(goal, present.rules);
    return scenario && sidesOf(scenario);
  });
}

/** Which version the lab has: one with its rules, and some of its sides if they tell versions apart. −1 if none. */
export function versionIn(lab: LabState, versions: readonly Version[]): number {
  const inLab = [sidesOf(lab.present), ...pinnedSides(lab)];
  const touchSides = versions.some(({ sides }) => !same(sides, versions[0].sides));
  const fits = versions.map(({ rules, sides }) => {
    if (!same(rules, lab.present.rules)) return 0;
    return touchSides ? sides.filter((own) => inLab.some((other) => same(own, other))).length : 1;
  });
  const best = Math.max(...fits);
  return best > 0 ? fits.indexOf(best) : -1;
}

/** Whether the pinned goals still ask what was searched for. */
export function asksTheSame(lab: LabState, { goals }: Goals, version: Version): boolean {
  const wantsOf = (list: readonly { readonly want: unknown }[]): unknown[] => list.map(({ want }) => want);
  return same(pinnedSides(lab), version.sides) && same(wantsOf(lab.pinned.goals), wantsOf(goals));
}

/** The lab, taken from one version to another. Sides that weren't searched, and all names and ranges, are left alone. */
export function adopting(lab: LabState, from: Version, to: Version): Pick<LabState, 'draft' | 'pinned'> {
  const { present, draft, pinned } = lab;
  const changed = (sides: unknown, place: number): unknown => {
    const goal = same(sides, from.sides[place]) ? place : from.sides.findIndex((own) => same(own, sides));
    return goal < 0 || same(sides, to.sides[goal]) ? null : to.sides[goal];
  };
  const own = pinnedSides(lab);
  const sides = changed(sidesOf(present), 0);
  return {
    draft: sides
      ? withIds(
          { ...draftOf({ title: '', sides }, to.rules), title: draft.title, rulesName: draft.rulesName },
          idsOf(draft),
        )
      : withRules(draft, to.rules),
    pinned: {
      ...pinned,
      goals: pinned.goals.map((goal, place) => ({
        ...goal,
        sides: changed(own[place], place) ?? goal.sides,
      })),
    },
  };
}
