import { expect, test } from 'vitest';
import { agreeing } from './words.js';

test.each([
  'Mirabel wins',
  'The mob wins',
  'The abbess wins',
  'The Duke of the marches wins',
  'The pirates win',
  'The pirates of the bay win',
  'Hask and Isaude win',
  'The king’s men win',
  'The townsfolk win',
  'Orcs won',
  'Silas won',
  'The Red Lions won',
  'The bowmen won',
])('%s', (sentence) => {
  expect(agreeing(sentence.replace(/ \w+$/, ''), 'win')).toBe(sentence);
});
