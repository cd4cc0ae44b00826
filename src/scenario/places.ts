import type { Path, TiltyardError } from '../core/errors.js';
import { capitalised, spaced } from '../core/words.js';
import type { Scenario } from './scenario.js';

/** `sides.1.fighters.0.count` as "The mob, Peasant, count". */
export function placeIn(scenario: Scenario, path: Path): string {
  let node: unknown = scenario;
  const steps = path.flatMap((key, depth): string[] => {
    const list = Array.isArray(node);
    node = typeof node === 'object' && node !== null ? Reflect.get(node, key) : undefined;
    if (list) {
      const unnamed = depth === 1 ? `${key === 0 ? 'first' : 'second'} side` : `number ${Number(key) + 1}`;
      return [(node as { name?: string } | undefined)?.name || unnamed];
    }
    if (Array.isArray(node) && depth < path.length - 1) return [];
    return [spaced(String(key)).replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)];
  });
  // A lone fighter may bear its side's name.
  return capitalised(steps.filter((step, index) => step !== steps[index - 1]).join(', '));
}

/** An error's first fault, placed by names rather than by path. `set` is what was set on the scenario. */
export function describeFault(
  scenario: Scenario,
  { message, path }: TiltyardError,
  set: readonly string[] = [],
): string {
  const [first] = set.reduce((rest, setting) => rest.replace(`--set ${setting}: `, ''), message).split('\n');
  return path.length > 0 ? `${placeIn(scenario, path)}: ${first.slice(first.indexOf(': ') + 2)}` : first;
}
