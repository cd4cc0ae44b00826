import { expect, test } from 'vitest';
import { parseScenario } from '../scenario/index.js';
import { withCreatureNotes } from './creature-notes.js';

test('names once the notes of each creature in a fight, and of no other', () => {
  const creatures = [];
  parseScenario(
    `rules: skirmish
sides:
  - fighters: [{ creature: Goblin }]
  - bestiary: [{ name: Asp, notes: [Poison., Swims] }, { name: Newt }, { name: Hag, notes: [Curse] }]
    fighters: [{ creature: Asp }, { creature: Newt }, { creature: Asp }]`,
    { onCreature: (creature) => creatures.push(creature) },
  );
  expect(withCreatureNotes({ notes: [] }, creatures).notes).toEqual([
    { code: 'creature-notes', text: 'These figures leave out the notes on Asp. Poison. Swims.' },
  ]);
});
