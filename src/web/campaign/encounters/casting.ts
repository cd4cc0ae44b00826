import { type Encounter, type Shelves, scenarioOf } from '../../../campaign/encounter.js';
import type { Scenario } from '../../../scenario/scenario.js';
import { messageOf } from '../../ui/hooks.js';

/** Only what these encounters name, which is little enough to send to a worker. */
export function shelvesFor(encounters: readonly Encounter[], all: Shelves): Shelves {
  const ids = new Set(
    encounters.flatMap(({ party, creatures, ruleSet }) => [
      ...party,
      ...creatures.map(({ id }) => id),
      ruleSet,
    ]),
  );
  const named = <T extends { id: string }>(list: readonly T[]): T[] => list.filter(({ id }) => ids.has(id));
  return {
    character: named(all.character),
    creature: named(all.creature),
    'rule-set': named(all['rule-set']),
  };
}

/** The encounter as it would start now, or why it can't. */
export function cast(encounter: Encounter, shelves: Shelves): { scenario?: Scenario; fault?: string } {
  try {
    return { scenario: scenarioOf(encounter, shelves) };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

/** Those of a side who came from set-up, and are in neither the roster nor the bestiary. */
export function extrasOf({ fighters, members }: Encounter['sides'][0]): string[] {
  return [fighters ?? members ?? []]
    .flat()
    .map((each) => ({ name: 'Fighter', count: 1, ...(each as object) }))
    .map(({ name, count }) => (count > 1 ? `${count} × ${name}` : name));
}

/** Such as "3 × Wolf (hidden)". */
export function foesOf({ creatures, sides }: Encounter, shelves: Shelves): string[] {
  const groups = creatures.map(({ id, count, hidden }) => {
    const name = shelves.creature.find((each) => each.id === id)?.name ?? 'a deleted creature';
    return `${count > 1 ? `${count} × ` : ''}${name}${hidden ? ' (hidden)' : ''}`;
  });
  return [...extrasOf(sides[1]), ...groups];
}
