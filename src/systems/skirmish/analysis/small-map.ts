/** Past this many entries, a search through them takes longer than a Map does. */
const MANY = 64;

/** Whole numbers by whole numbers: each key and then its value, or a Map once there are many. Most have only a few. */
export type SmallMap = number[] | Map<number, number>;

/** −1 if the key is not there. The latest entries are the likeliest to be wanted. */
export function valueIn(map: SmallMap, key: number): number {
  if (!Array.isArray(map)) return map.get(key) ?? -1;
  for (let at = map.length - 2; at >= 0; at -= 2) if (map[at] === key) return map[at + 1];
  return -1;
}

/** Adds a new key, and gives the map to use from now on. */
export function withValue(map: SmallMap, key: number, value: number): SmallMap {
  if (!Array.isArray(map)) return map.set(key, value);
  if (map.push(key, value) <= 2 * MANY) return map;
  const large = new Map<number, number>();
  for (let at = 0; at < map.length; at += 2) large.set(map[at], map[at + 1]);
  return large;
}
