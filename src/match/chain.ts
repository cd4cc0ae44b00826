/** A list that grows at no cost and shares its past, so a move in round 1,000 is as cheap as one in round 10. */
export type Chain<T> = { readonly last: T; readonly earlier: Chain<T>; readonly length: number } | null;

export function lengthOf(chain: Chain<unknown>): number {
  return chain?.length ?? 0;
}

export function append<T>(chain: Chain<T>, last: T): Chain<T> {
  return { last, earlier: chain, length: lengthOf(chain) + 1 };
}

export function* newestFirst<T>(chain: Chain<T>): Generator<T> {
  for (let link = chain; link; link = link.earlier) yield link.last;
}

/** Everything after the first `skipped`, oldest first. */
export function itemsOf<T>(chain: Chain<T>, skipped: number = 0): T[] {
  const items: T[] = [];
  for (let link = chain; link && link.length > skipped; link = link.earlier) items.push(link.last);
  return items.reverse();
}
