import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Goals } from '../../../scenario/goals/goals.js';
import type { Scenario } from '../../../scenario/scenario.js';
import type { Draft } from '../../setup/draft.js';
import type { Editing } from '../../ui/fields.js';
import { useLabState } from '../state.js';
import { type GoalCheck, useChecks } from './checks.js';
import { NONE_PINNED, type PackedGoals, type Pinned, packGoals, pinnedFrom } from './pinned.js';
import { type FinishedSearch, type Search, useSearch } from './search.js';

/** The lab's goals. They live above its views, so that a search goes on while another view is open. */
export interface LabGoals extends PackedGoals {
  readonly draft: Editing<Draft>;
  /** The goals of the system that the lab has open. */
  readonly pinned: Pinned;
  pin(pinned: Pinned): void;
  readonly checks: readonly GoalCheck[];
  readonly search: Search;
}

export const GoalsContext = createContext<LabGoals | null>(null);

export function useLabGoals(): LabGoals {
  return useContext(GoalsContext) as LabGoals;
}

/** `scenario` is null while the draft has a fault. Goals that the address holds take the place of those pinned before. */
export function usePinnedGoals(draft: Editing<Draft>, scenario: Scenario | null, linked?: Goals): LabGoals {
  const { system } = draft.value;
  const own = linked?.goals[0].scenario.system === system ? linked : null;
  const [pinned, pin] = useLabState<Pinned>(`goals.${system}`, (last) =>
    own ? pinnedFrom(own) : (last ?? NONE_PINNED),
  );
  const found = useLabState<FinishedSearch | null>(`found.${system}`, (last) => (own ? null : last));
  const rules = scenario?.rules ?? null;
  return {
    draft,
    pinned,
    pin,
    checks: useChecks(pinned.goals, rules),
    search: useSearch(...found),
    ...useMemo(
      () => (rules ? packGoals(pinned, rules) : { g: undefined, partial: false, varyFault: null }),
      [pinned, JSON.stringify(rules)],
    ),
  };
}
