import { expect, test } from 'vitest';
import { refusal } from '../../test/support/refusal.js';
import { skirmish, tableFor, wager } from '../../test/support/table.js';
import { logFor, storyAsMarkdown } from './index.js';
import { escapeMarkdown } from './story.js';

test.each([
  ['*bold* _lean_ `code` ~~gone~~', '\\*bold\\* \\_lean\\_ \\`code\\` \\~\\~gone\\~\\~'],
  ['![a](b) <img src=x> &amp;', '\\!\\[a\\]\\(b\\) \\<img src=x\\> \\&amp;'],
  ['@everyone https://a.example www.a.example', '\\@everyone https\\://a.example www\\.a.example'],
  ['# Head\n- item\n1. item\n    code\n---', '\\# Head\n\\- item\n1\\. item\ncode\n\\---'],
  ['1 + 2 = 3\n+ item\n===', '1 + 2 = 3\n\\+ item\n\\==='],
  ['Well, she said: no.', 'Well, she said: no.'],
])('Markdown keeps %j as text', (text, escaped) => {
  expect(escapeMarkdown(text)).toBe(escaped);
});

test('names, stakes and narration are escaped wherever the Markdown story has them', () => {
  const table = tableFor(wager({}, { name: '<b>', stakes: '<i>', statName: '<u>' }), { faces: [5, 19] });
  table.run(0, { type: 'say', text: 'One\n\n# <s>' });
  table.move(0, { action: 'all-in' });
  table.move(1, { action: 'all-in' });
  const story = storyAsMarkdown(table.match.scenario, logFor(table.match, 'gm'));
  expect(story).not.toMatch(/(?<!\\)</);
  expect(story.match(/^\s*#.*/gm).map((line) => line.trim())).toEqual([
    '# \\<b\\> against Tobb',
    '## Round 1',
  ]);
  expect(story).toContain('- **\\<b\\> wins.** *Stakes: \\<i\\>');
});

test('narration can neither drive a terminal nor pass for the rules’ words', () => {
  const table = tableFor(wager());
  table.run(1, { type: 'say', text: 'Hm\x1b[2J\r\nTobb wins.' });
  expect(table.story()).toContain('  Tobb: Hm [2J\n    | Tobb wins.');
});

test('narration stops at its limit', () => {
  const table = tableFor(wager());
  table.run('gm', { type: 'say', text: 'a'.repeat(10_000) });
  expect(refusal(() => table.run('gm', { type: 'say', text: 'a'.repeat(10_001) }))).toMatch(
    /^over-limit.*10,000/,
  );
});

test('a side with a plural name wins in good grammar', () => {
  const table = tableFor(wager({}, { name: 'The pirates', stakes: 'Rum' }), { faces: [5, 19] });
  table.move(0, { action: 'all-in' });
  table.move(1, { action: 'all-in' });
  expect(table.story()).toMatch(
    /If The pirates win: Rum.*The pirates succeed\..*The pirates gain 6.*The pirates win\./s,
  );
});

test('a fight that is a stalemate from the start is not in round 0', () => {
  expect(tableFor(skirmish([{ armour: 'plate' }], [{ armour: 'plate' }])).view(0).round).toBe(1);
});
