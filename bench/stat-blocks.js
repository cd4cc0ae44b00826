// A chapter of monsters in the four forms, with a paragraph after each.
import assert from 'node:assert/strict';
import { library } from './library.js';

const FORMS = [
  (name) =>
    `${name}\nArmor Class: 4\nHit Dice: 3+1\nAttacks: 3 (2 claws, bite)\nDamage: 1d3/1d3/1d8 + poison\nMove: 120' (40')\nMorale: 9\nXP: 65`,
  (name) => `## ${name}\n- **Hit Dice:** 1d6 hp\n- **Armor Class:** 8 [11]\n- **Attacks:** Weapon (1d4)`,
  (name) => `${name}: HD 2+2; AC 7[12]; Atk 2 bites\n(1d6); Move 15; Save 16`,
  (name) => `${name} (AC 5, HD 1, #AT 1, D 1d8, ML 8)`,
];
const PROSE = `${'It lurks in the reeds by day, and attacks from behind at dusk. '.repeat(12)}Its bite is poisonous.`;

function reading(count) {
  const entries = Array.from({ length: count }, (_, index) => FORMS[index % 4](`Lurker No${index}`));
  const text = entries.join(`\n\n${PROSE}\n\n`);
  return () => assert.equal(library.importCreatures(text).creatures.length, count);
}

export const STAT_BLOCK_CASES = {
  '2,000 stat blocks': { ms: 1_000, setUp: () => reading(2_000) },
  '5,000 stat blocks, beside 500': { times: 12, setUp: () => reading(5_000), beside: () => reading(500) },
};
