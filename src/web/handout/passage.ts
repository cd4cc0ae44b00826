import { type Gloss, originInForce } from '../../scenario/glossary.js';
import type { Rules } from '../../scenario/scenario.js';

/** One rule in words, and where it comes from. */
export interface Clause {
  readonly text: string;
  readonly origin: Gloss['origin'];
}

/** One heading of a handout. */
export interface Passage {
  readonly title: string;
  /** Its clauses are steps, to be taken in order. */
  readonly numbered?: boolean;
  /** False stands for a clause that these rules don't have. */
  readonly clauses: readonly (Clause | false)[];
  /** The first row holds the headings, and so does the first column. */
  readonly table?: readonly (readonly string[])[];
  /** Its table holds words, not figures. */
  readonly wordy?: boolean;
}

export const original = (text: string): Clause => ({ text, origin: 'original' });
export const ruling = (text: string): Clause => ({ text, origin: 'ruling' });
export const house = (text: string): Clause => ({ text, origin: 'house' });

/** A clause that states an option's value, and so is a house rule once the group has changed that. */
export function stating<R extends Rules>(rules: R, key: keyof R & string, text: string): Clause {
  return { text, origin: originInForce(rules, key) };
}

export const MARKS: Readonly<Record<Gloss['origin'], string>> = { original: '', ruling: '†', house: '‡' };
