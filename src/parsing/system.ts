import type * as z from 'zod';
import type { OptionTable } from '../core/options.js';
import type { Pair, Side } from '../core/step.js';
import type { Place } from './source.js';

export interface PresetOf<Rules> {
  readonly name: string;
  readonly summary: string;
  readonly rules: Rules;
}

/** All that reading a scenario needs to know of a system. */
export interface SystemInput<S extends { rules: unknown; sides: Pair<unknown> }, Troop = never> {
  readonly options: OptionTable;
  /** The original rules come first. */
  readonly presets: readonly PresetOf<S['rules']>[];
  /** The options that hold entries by name. Rules that are written out in full inherit none of a kind that they list. */
  readonly namedEntries: readonly string[];
  /** The option whose entries a file replaces whole, as it does modifiers. */
  readonly wholeEntries?: {
    readonly option: string;
    /** The entries that `NAME: yes` stands for. */
    readonly catalogue: object;
    /** Whether an entry, as typed, has only values that do nothing. A file can't say that, but a setting can. */
    isZeroed(entry: unknown): boolean;
  };
  /** The options whose entries merge by field, and which always hold a catalogue's. */
  readonly cataloguedEntries?: readonly string[];
  /** The option whose entries name each other, and the field that they do it in. */
  readonly linkedEntries?: { readonly option: string; readonly field: string };
  readonly rulesShape: z.ZodType;
  readonly sideShape: z.ZodType;
  /** These rules, changed by one mapping. */
  extend(base: S['rules'], data: unknown, place: Place): S['rules'];
  readSide(rules: S['rules'], data: unknown, index: Side, place: Place): S['sides'][0];
  /** Makes the spellings of one name agree, where that changes play. So it is never done to a recorded game. */
  respell?(scenario: S): S;
  /** Refuses what is wrong only with the two sides together. */
  checkSides?(scenario: S, place: Place): void;
  /** Reads reinforcements, if the system has them. With `ownGear`, their gear need not be in the rules yet. */
  readTroop?(data: unknown, rules: S['rules'], ownGear?: boolean): Troop;
}
