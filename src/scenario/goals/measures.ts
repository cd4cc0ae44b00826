import { listed } from '../../core/words.js';
import { bareKey, likelyMeant, quoted, suggest } from '../../parsing/names.js';
import { type Place, refuse } from '../../parsing/source.js';
import { LONGEST_LISTED } from '../../shared-analysis/report.js';
import type { Scenario } from '../scenario.js';
import { tuningOf } from './systems.js';

const OF_ANY_SYSTEM = [
  'score',
  'first',
  'second',
  'draw',
  'stalemate',
  'rounds',
  'endsBy.N',
  'bounds.0',
  'bounds.1',
  'lengths.chances.N',
  'lengths.longer',
];
const OF_THE_AUDIT = ['share', 'worth'];

/** Stands for every choice, as in `worth.*`. */
export const EVERY_CHOICE = '*';

/** The measures of a system's odds. N stands for a whole number. */
export function oddsMeasures(of: Pick<Scenario, 'system'>): string[] {
  return [...OF_ANY_SYSTEM, ...tuningOf(of).measures];
}

export function isAudited(measure: string): boolean {
  return OF_THE_AUDIT.includes(measure.split('.')[0]);
}

/** Whether a measure lies from 0 to 1, and so may be given as a percentage. */
export function isFraction(measure: string): boolean {
  return isAudited(measure) || !/^rounds$|^workingCap$|\.meanOut$/.test(measure);
}

/** The measure in its one spelling. `choices` are those that the audit may weigh. */
export function readMeasure(
  typed: string,
  scenario: Scenario,
  choices: readonly string[],
  place: Place,
): string {
  const audited = OF_THE_AUDIT.flatMap((kind) => [...choices, EVERY_CHOICE].map((name) => `${kind}.${name}`));
  const patterns = oddsMeasures(scenario);
  const keys = typed.split('.').map((key) => key.trim());
  const numbers = keys.filter((key) => /^\d+$/.test(key)).map(Number);
  const filled = patterns.flatMap((pattern) => {
    const left = [...numbers];
    return pattern.includes('N') && numbers.length === 0
      ? []
      : [pattern.replace(/N/g, () => `${left.shift() ?? 0}`)];
  });
  const measure = [...filled, ...audited].find((each) => bareKey(each) === bareKey(keys.join('.')));
  if (measure && !isAudited(measure) && numbers.some((number) => number > LONGEST_LISTED))
    refuse(place, `A measure counts no further than ${LONGEST_LISTED}.`, 'over-limit');
  if (measure) return measure;

  const missing = `A ${scenario.system} has no measure ${quoted(typed)}.`;
  const kind = bareKey(keys[0]);
  if (keys.length > 1 && isAudited(kind)) {
    const ofKind = choices.map((name) => `${kind}.${name}`);
    refuse(place, `${missing} ${suggest(typed, ofKind)}`);
  }
  const likely = likelyMeant(typed, [...new Set([...filled, ...patterns, ...audited])]);
  const all = [...patterns, ...OF_THE_AUDIT.map((kind) => `${kind}.NAME`)];
  refuse(
    place,
    `${missing} ${likely.length > 0 ? suggest(typed, likely) : `Pick from ${listed(all, 'or')}.`}`,
  );
}

/** Refuses a measure that exists in none of `scenarios`: the goal's own, and those that `vary` makes of it. */
export function checkMeasureExists(measure: string, scenarios: readonly Scenario[], place: Place): void {
  const faults = scenarios.map((each) => tuningOf(each).pastTheEnd(measure, each));
  if (faults.every(Boolean)) refuse(place, `This conflict has no ${quoted(measure)}. ${faults[0]}`);
}
