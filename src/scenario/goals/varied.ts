import { TiltyardError } from '../../core/errors.js';
import { bareKey, quoted } from '../../parsing/names.js';
import { InputError, type Place, refuse } from '../../parsing/source.js';
import { type Axis, parseAxis } from '../axes.js';
import type { Scenario } from '../scenario.js';
import { EmptySideError } from '../set.js';
import { type PlacedSetting, placed, readAll, settingsAt } from './faults.js';

export interface Varied extends Axis {
  readonly place: Place;
}

type ScenarioWith = (settings: readonly PlacedSetting[]) => Scenario;

export function axesAt(typed: readonly string[], list: Place): Varied[] {
  const axes = readAll(settingsAt(typed, list), ({ text, place }) => ({
    ...placed(place, () => parseAxis(text)),
    place,
  }));
  const again = axes.find(
    ({ path }, index) => axes.findIndex((axis) => bareKey(axis.path) === bareKey(path)) < index,
  );
  if (again) refuse(again.place, `${quoted(again.path)} is given twice. Put all its values in one list.`);
  return axes;
}

function settingsOn({ path, values, place }: Varied): PlacedSetting[] {
  return values.map((value) => ({ text: `${path}=${value}`, place }));
}

/** A setting paired with each value of every other path, in the file's order, leaving out later paths that would overwrite it. */
function* pairsWith(
  setting: PlacedSetting,
  axis: Varied,
  axes: readonly Varied[],
): Generator<PlacedSetting[]> {
  for (const [index, other] of axes.entries()) {
    const later = index > axes.indexOf(axis);
    if (other === axis || (later && bareKey(axis.path).startsWith(bareKey(other.path)))) continue;
    for (const partner of settingsOn(other).reverse()) yield later ? [setting, partner] : [partner, setting];
  }
}

function firstAllowed(tries: Iterable<PlacedSetting[]>, scenarioWith: ScenarioWith): Scenario | null {
  for (const settings of tries) {
    try {
      return scenarioWith(settings);
    } catch (error) {
      if (!(error instanceof TiltyardError)) throw error;
    }
  }
  return null;
}

/** Reports every fault at the setting's line, since the scenario has none without it. */
function blamedOn({ text }: PlacedSetting, { place }: Varied, { faults }: InputError): InputError {
  const where = place.source.where(place.path);
  return new InputError(
    faults.map((fault) =>
      fault.where === where ? fault : { ...fault, where, message: `With ${quoted(text)}: ${fault.message}` },
    ),
  );
}

/** A scenario for each value. It must be allowed alone or beside one other, as a least bet of 3 is with a largest of 4. */
export function variedScenarios(axes: readonly Varied[], scenarioWith: ScenarioWith): Scenario[] {
  return readAll(axes, (axis) =>
    settingsOn(axis).flatMap((setting) => {
      try {
        return scenarioWith([setting]);
      } catch (error) {
        // As in a sweep, a count may start from 0.
        if (error instanceof EmptySideError) return [];
        const paired = firstAllowed(pairsWith(setting, axis, axes), scenarioWith);
        if (paired) return paired;
        throw error instanceof InputError ? blamedOn(setting, axis, error) : error;
      }
    }),
  ).flat();
}
