import { TiltyardError } from '../../core/errors.js';
import { InputError, inside, type Place, refuse, type Source } from '../../parsing/source.js';
import { type ReadOptions, scenarioOf } from '../resolve.js';
import type { Scenario } from '../scenario.js';
import { EmptySideError, settingLabel } from '../set.js';

/** Runs `reading`, and reports any error that has no place of its own at `place`. */
export function placed<T>(place: Place, reading: () => T): T {
  try {
    return reading();
  } catch (error) {
    if (error instanceof TiltyardError && !(error instanceof InputError))
      refuse(place, error.message, error.code);
    throw error;
  }
}

/** Reads every item, and then refuses all their faults at once. */
export function readAll<T, R>(items: readonly T[], read: (item: T, index: number) => R): R[] {
  const faults = new Map<string, InputError['faults'][number]>();
  const results = items.flatMap((item, index) => {
    try {
      return [read(item, index)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const fault of error.faults) faults.set(JSON.stringify(fault), fault);
      return [];
    }
  });
  if (faults.size > 0) throw new InputError([...faults.values()]);
  return results;
}

/** A PATH=VALUE, and where it stands if it is in the goals file. */
export interface PlacedSetting {
  readonly text: string;
  readonly place?: Place;
}

/** Reads a scenario with some settings, and reports a setting's faults at its line in the goals file. */
export function scenarioUnder(
  source: Source,
  settings: readonly PlacedSetting[],
  options: ReadOptions,
): Scenario {
  const placeOf = (where: string): Place | undefined =>
    settings.find(({ text }) => `${where}:`.startsWith(`${settingLabel(text)}:`))?.place;
  try {
    return scenarioOf(source, { ...options, set: settings.map(({ text }) => text) });
  } catch (error) {
    if (error instanceof InputError && !(error instanceof EmptySideError)) {
      const moved = error.faults.map((fault) => {
        const place = placeOf(fault.where);
        return place ? { ...fault, where: place.source.where(place.path) } : fault;
      });
      throw new InputError(moved);
    }
    const place = error instanceof TiltyardError && !(error instanceof InputError) && placeOf(error.message);
    if (place) refuse(place, error.message.replace(/^--set /, ''), error.code);
    throw error;
  }
}

/** The items of a list of settings, with their places. Between square brackets, YAML splits `a=1,2` at its comma. */
export function settingsAt(items: readonly string[], place: Place): { text: string; place: Place }[] {
  const joined: { text: string; place: Place }[] = [];
  for (const [index, text] of items.entries()) {
    const last = joined.at(-1);
    if (
      last &&
      !text.includes('=') &&
      place.source.where(last.place.path) === place.source.where([...place.path, index])
    )
      last.text += `,${text}`;
    else joined.push({ text, place: inside(place, index) });
  }
  return joined;
}
