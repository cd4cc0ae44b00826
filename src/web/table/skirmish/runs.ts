/** Splits a list wherever an item is unlike the one before. */
export function runsOf<T>(items: readonly T[], alike: (one: T, next: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && alike(last[0], item)) last.push(item);
    else runs.push([item]);
  }
  return runs;
}
