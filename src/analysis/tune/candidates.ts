import type { TuningChange } from '../../parsing/tuning.js';

/** Some changes, as indexes into the list of all changes, in rising order. No two have the same path. */
export type Candidate = readonly number[];

/** The weight of an invented modifier, which is more than that of any number of conditions. */
const INVENTED = 1_000;

function weightOf({ invented, conditions }: TuningChange): number {
  return (invented ? INVENTED : 0) + conditions;
}

/** How many candidates there are with no more than each number of changes, from 0 to `most`. */
export function candidateCounts(changes: readonly TuningChange[], most: number): number[] {
  const byPath = new Map<string, number>();
  for (const { path } of changes) byPath.set(path, (byPath.get(path) ?? 0) + 1);
  const counts: number[] = [1, ...new Array(most).fill(0)];
  for (const values of byPath.values())
    for (let size = most; size > 0; size--) counts[size] += counts[size - 1] * values;
  for (let size = 1; size <= most; size++) counts[size] += counts[size - 1];
  return counts;
}

/** Every candidate, in groups that are equally simple, the simplest group first. */
export function* tiersOf(changes: readonly TuningChange[], most: number): Generator<Iterable<Candidate>> {
  const weights = changes.map(weightOf);
  const distinct = new Set(weights);
  // The weights that each number of changes can add up to.
  const sums = [new Set([0])];
  function* completed(chosen: Candidate, left: number, weight: number): Generator<Candidate> {
    for (let next = (chosen.at(-1) ?? -1) + 1; next < changes.length; next++) {
      const rest = weight - weights[next];
      if (!sums[left - 1].has(rest) || chosen.some((each) => changes[each].path === changes[next].path))
        continue;
      if (left === 1) yield [...chosen, next];
      else yield* completed([...chosen, next], left - 1, rest);
    }
  }

  yield [[]];
  for (let size = 1; size <= most; size++) {
    sums.push(new Set([...sums[size - 1]].flatMap((sum) => [...distinct].map((weight) => sum + weight))));
    for (const weight of [...sums[size]].sort((one, another) => one - another))
      yield completed([], size, weight);
  }
}
