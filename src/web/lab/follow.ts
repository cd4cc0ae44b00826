import type { Scenario } from '../../scenario/scenario.js';
import { variablesOf } from './axes.js';

// A sweep's path names a fighter or a member by number, so it must follow them as the lists are edited.

/** Stands before the label of something that was being varied, in place of its path. */
export const REMOVED = 'Removed: ';

interface Entry {
  readonly name: string;
}

/** Where an entry of a list has got to, or undefined if it is gone. Old and new entries are matched by ever looser tests. */
function placeNow(before: readonly Entry[], after: readonly Entry[], index: number): number | undefined {
  const likenesses: ((entry: Entry, place: number) => unknown)[] = [
    (entry, place) => [entry, place],
    (entry) => entry,
    ({ name }) => name,
    // One with no name is named after its side or its weapon, so its name can change by itself.
    (entry) => ({ ...entry, name: null }),
  ];
  if (after.length >= before.length) likenesses.push((_, place) => place);
  const places = new Map<number, number>();
  for (const likeness of likenesses) {
    const keys = after.map((entry, place) => JSON.stringify(likeness(entry, place)));
    for (const taken of places.values()) keys[taken] = '';
    before.forEach((entry, from) => {
      const to = places.has(from) ? -1 : keys.indexOf(JSON.stringify(likeness(entry, from)));
      if (to < 0) return;
      places.set(from, to);
      keys[to] = '';
    });
  }
  return places.get(index);
}

function pathNow(path: string, before: Scenario, after: Scenario): string | null {
  const [, side, list, index, rest] = /^sides\.([01])\.(fighters|members)\.(\d+)(\..+)$/.exec(path) ?? [];
  if (!list) return path;
  const entriesOf = ({ sides }: Scenario): Entry[] => Reflect.get(sides[Number(side)], list) ?? [];
  const place = placeNow(entriesOf(before), entriesOf(after), Number(index));
  return place === undefined ? null : `sides.${side}.${list}.${place}${rest}`;
}

/** PATH=VALUES, pointing after an edit at what it did before, or marked as removed. */
export function axisAfterEdit(
  axis: string | undefined,
  before: Scenario,
  after: Scenario,
): string | undefined {
  if (!axis) return axis;
  const [path, ...values] = axis.split('=');
  const moved = pathNow(path, before, after);
  const variable = variablesOf(before).find((each) => each.path === path);
  const remains = moved !== null && (!variable || variablesOf(after).some((each) => each.path === moved));
  return [remains ? moved : REMOVED + (variable?.label ?? path).replaceAll('=', ' '), ...values].join('=');
}
