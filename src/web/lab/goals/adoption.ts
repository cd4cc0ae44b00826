import type { Answer } from '../../../analysis/tune/answer.js';
import { same } from '../../../parsing/source.js';
import type { Goals } from '../../../scenario/goals/goals.js';
import { scenarioWith } from '../../../scenario/goals/written.js';
import type { Rules, Scenario } from '../../../scenario/scenario.js';
import { type Draft, withRules } from '../../setup/draft.js';
import { idsOf, withIds } from '../../setup/encounter.js';
import { draftOf, type Pinned, scenarioOf, sidesOf } from './pinned.js';

/** The rules and the goals' sides as a search found them, or as one of its answers would change them. */
export interface Version {
  readonly rules: Rules;
  /** Each goal's sides, as a scenario file writes them. */
  readonly sides: readonly unknown[];
}

/** What the lab holds now. `present` is the scenario that `draft` resolves to. */
export interface LabContents {
  readonly present: Scenario;
  readonly draft: Draft;
  readonly pinned: Pinned;
}

/** The version that was searched, and then one for each answer. Only a search with `vary` can change sides. */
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

function pinnedSides({ present, pinned }: LabContents): unknown[] {
  return pinned.goals.map((goal) => {
    const scenario = scenarioOf(goal, present.rules);
    return scenario && sidesOf(scenario);
  });
}

/** The index of the version that the lab has now, or −1. Of those with the lab's rules, it is the one that shares most sides with the lab. */
export function versionIn(lab: LabContents, versions: readonly Version[]): number {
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
export function asksTheSame(lab: LabContents, { goals }: Goals, version: Version): boolean {
  const wantsOf = (list: readonly { readonly want: unknown }[]): unknown[] => list.map(({ want }) => want);
  return same(pinnedSides(lab), version.sides) && same(wantsOf(lab.pinned.goals), wantsOf(goals));
}

/** The draft and goals after a change from one version to another. Sides that weren't searched are left alone. */
export function adopting(
  lab: LabContents,
  from: Version,
  to: Version,
): Pick<LabContents, 'draft' | 'pinned'> {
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
