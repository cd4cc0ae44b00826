import type { Gloss } from '../../scenario/glossary.js';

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

export const MARKS: Readonly<Record<Gloss['origin'], string>> = { original: '', ruling: '†', house: '‡' };
