import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Goals } from '../../../scenario/goals/goals.js';
import type { Scenario } from '../../../scenario/scenario.js';
import type { Draft } from '../../setup/draft.js';
import type { Editing } from '../../ui/fields.js';
import { useStored } from '../../ui/stored.js';
import { type Check, useChecks } from './checks.js';
import { NONE_PINNED, type PackedGoals, type Pinned, packGoals, pinnedFrom } from './pinned.js';
import { type Search, useSearch } from './search.js';

/** The lab's goals. They live above its views, so that a search goes on while another view is open. */
export interface LabGoals extends PackedGoals {
  readonly draft: Editing<Draft>;
  /** Those of the present system. */
  readonly pinned: Pinned;
  pin(pinned: Pinned): void;
  readonly checks: readonly Check[];
  readonly search: Search;
}

export const GoalsContext = createContext<LabGoals | null>(null);

export function useLabGoals(): LabGoals {
  return useContext(GoalsContext) as LabGoals;
}

/** `scenario` is null while the draft has a fault. `opened` are the goals that the address held. */
export function usePinnedGoals(draft: Editing<Draft>, scenario: Scenario | null, opened?: Goals): LabGoals {
  const [bySystem, setBySystem] = useStored<Partial<Record<Draft['system'], Pinned>>>(
    'goals',
    useMemo(() => (opened ? { [opened.goals[0].scenario.system]: pinnedFrom(opened) } : {}), []),
    'history',
  );
  const pinned = bySystem[draft.value.system] ?? NONE_PINNED;
  const rules = scenario?.rules ?? null;
  return {
    draft,
    pinned,
    pin: (changed) => setBySystem((all) => ({ ...all, [draft.value.system]: changed })),
    checks: useChecks(pinned.goals, rules),
    search: useSearch(),
    ...useMemo(
      () => (rules ? packGoals(pinned, rules) : { g: undefined, partial: false, varyFault: null }),
      [pinned, JSON.stringify(rules)],
    ),
  };
}
