import type { Creature } from '../bestiary/creature.js';
import type { Finding } from '../shared-analysis/report.js';

const LONGEST = 400;

/** Adds a note for each creature that has something, such as poison, which the figures know nothing of. */
export function withCreatureNotes<T extends { readonly notes: readonly Finding[] }>(
  figures: T,
  creatures: readonly Creature[],
): T {
  const texts = creatures
    .filter(({ notes }) => notes.length > 0)
    .map(({ name, notes }) => {
      const all = notes.map((note) => note.replace(/\.$/, '')).join('. ');
      return `These figures leave out the notes on ${name}. ${all.length > LONGEST ? `${all.slice(0, LONGEST)}…` : `${all}.`}`;
    });
  const added = [...new Set(texts)].map((text) => ({ code: 'creature-notes', text }));
  return { ...figures, notes: [...figures.notes, ...added] };
}
