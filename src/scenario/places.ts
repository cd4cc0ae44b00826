import type { Path, TiltyardError } from '../core/errors.js';
import { capitalised, spaced } from '../core/words.js';
import { InputError, MOST_REPORTED } from '../parsing/source.js';
import type { Scenario } from './scenario.js';

/** What one item of each list is called, until it has a name. */
const ITEMS: Readonly<Record<string, string>> = {
  fighters: 'fighter',
  goals: 'goal',
  members: 'member',
  health: 'health step',
};

function unnamed(list: string, index: number): string {
  if (list === 'sides') return index === 0 ? 'first side' : 'second side';
  return `${ITEMS[list] ?? list} ${index + 1}`;
}

/** The names along a path: for `sides.1.fighters.0.count`, "The mob", "Peasant" and "count". */
export function stepsIn(scenario: Scenario | null, path: Path): string[] {
  const parts: unknown[] = [scenario];
  // A sheet's abilities are a list, which a path enters by name.
  const isNamed = (depth: number): boolean =>
    path[depth - 1] === 'abilities' && typeof path[depth] === 'string';
  for (const key of path) parts.push(Object(parts.at(-1))[key]);
  const isItem = (depth: number): boolean =>
    typeof path[depth] === 'number' || (Array.isArray(parts[depth]) && !isNamed(depth));
  const steps = path.flatMap((key, depth): string[] => {
    if (isItem(depth)) return [Object(parts[depth + 1]).name || unnamed(`${path[depth - 1]}`, Number(key))];
    if (depth < path.length - 1 && isItem(depth + 1)) return [];
    return [spaced(String(key)).replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)];
  });
  // A lone fighter may bear its side's name.
  return steps.filter((step, index) => step !== steps[index - 1]);
}

/** Such as "The mob, Peasant, count", or with no scenario "Second side, fighter 1, count". */
export function placeIn(scenario: Scenario | null, path: Path): string {
  return capitalised(stepsIn(scenario, path).join(', '));
}

/** An error's first fault, placed by names rather than by path. `set` is what was set on the scenario. */
export function describeFault(scenario: Scenario, error: TiltyardError, set: readonly string[] = []): string {
  const { message, path } = error instanceof InputError ? error.faults[0] : error;
  const [first] = set.reduce((rest, setting) => rest.replace(`--set ${setting}: `, ''), message).split('\n');
  return path.length > 0 ? `${placeIn(scenario, path)}: ${first}` : first;
}

/** Runs `reading`, and rewrites any fault's path in words, as a web page shows it. */
export function inWords<T>(reading: () => T): T {
  try {
    return reading();
  } catch (error) {
    if (error instanceof InputError) {
      error.message = error.faults
        .slice(0, MOST_REPORTED)
        .map(({ where, path, message }) => [where, placeIn(null, path), message].filter(Boolean).join(': '))
        .join('\n');
    }
    throw error;
  }
}
