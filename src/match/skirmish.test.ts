import { describe, expect, test } from 'vitest';
import { refusal } from '../../test/support/refusal.js';
import { skirmish, tableFor } from '../../test/support/table.js';

const KNIGHT = { name: 'Knight', weapon: 'dagger', armour: 'leather' };
const names = (items) => items.map(({ name }) => name);
const allAttack = (seat) => ({ type: 'orders', seat, orders: { habit: 'focus', lastRound: 1, wait: false } });

test.each([
  [[{ name: 'Wolf', count: 2 }], ['Wolf', 'Wolf 3–4'], ['Wolf 1', 'Wolf 2', 'Wolf 3', 'Wolf 4']],
  [[{ name: 'wolf' }], ['wolf', 'Wolf 2–3'], ['wolf', 'Wolf 2', 'Wolf 3']],
  [
    [{ name: 'Wolf 1' }, { name: 'Wolf 3' }],
    ['Wolf 1', 'Wolf 3', 'Wolf'],
    ['Wolf 1', 'Wolf 3', 'Wolf 2', 'Wolf 4'],
  ],
])('two more wolves beside %j have names and a seat of their own', (pack, seats, fighters) => {
  const table = tableFor(skirmish([KNIGHT], pack));
  table.change({ type: 'reinforce', side: 1, troop: { name: 'Wolf', count: 2 } });
  expect(names(table.view(0).seats).slice(1)).toEqual(seats);
  expect(names(table.view(0).fighters).slice(1)).toEqual(fighters);
});

describe('a fighter who left', () => {
  const back = (...fighters) => ({ type: 'return', fighters });

  test('is brought back by the GM alone, as hurt as before', () => {
    const table = tableFor(skirmish([{ ...KNIGHT, injuries: 2 }, { name: 'Squire' }], [{ weapon: 'axe' }]));
    table.move(0, { action: 'surrender' });
    expect(table.view('gm').fighters.map(({ canReturn }) => canReturn)).toEqual([true, false, false]);
    expect(refusal(() => table.change(back(0), 0))).toMatch(/^forbidden/);
    expect(refusal(() => table.change(back(1)))).toMatch(/fled or surrendered/);
    table.change(back(0));
    expect(table.view(0).fighters[0]).toMatchObject({ status: 'standing', numbers: { injuries: 2 } });
    expect(table.story()).toContain('Knight returns to the fight.');
  });

  test('reopens the fight that their flight ended, at the next turn', () => {
    const table = tableFor(skirmish([KNIGHT], [{ weapon: 'axe' }]));
    table.move(0, { action: 'flee' });
    expect(table.view('gm')).toMatchObject({ result: 'second', canAmend: false });
    table.change(back(0));
    expect(table.view(1)).toMatchObject({ result: null, round: 1, prompt: { fighter: 1 } });
  });

  test('cannot come back to a fight that the GM has called', () => {
    const table = tableFor(skirmish([KNIGHT, { name: 'Squire' }], [{ weapon: 'axe' }]));
    table.move(0, { action: 'flee' });
    table.change({ type: 'end', result: 'draw' });
    expect(table.view('gm').fighters[0].canReturn).toBe(false);
    expect(refusal(() => table.change(back(0)))).toMatch(/over/);
  });
});

describe('a mob with real dice', () => {
  function mobAboutToRoll(more = {}, rules = {}) {
    const mob = { name: 'Peasant', weapon: 'club', count: 12, ...more };
    const table = tableFor(skirmish([KNIGHT], [mob], rules), { settings: { dice: 'typed' } });
    table.move(0, { action: 'pass' });
    table.run(1, allAttack(1));
    const rolls = (faces) => table.run('gm', { type: 'rolls', prompt: table.view('gm').prompt.id, faces });
    return { table, rolls };
  }

  test('is one entry, which names everyone and is undone as one', () => {
    const { table, rolls } = mobAboutToRoll();
    const { target, run } = table.view('gm').prompt;
    expect([target, run.length, run[11]]).toEqual(['Knight', 12, { name: 'Peasant 12', count: 1 }]);
    rolls([1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 4]);
    expect(table.view(0).round).toBe(2);
    expect(table.story()).toContain('Peasant 12 hits Knight: now bruised.');
    table.run('gm', { type: 'undo' });
    expect(table.view('gm').prompt.run).toHaveLength(12);
  });

  test('may be entered in parts, but never part of one fighter’s dice or with a wrong face', () => {
    const { table, rolls } = mobAboutToRoll({ dice: 2 });
    expect(refusal(() => rolls([1, 2, 3]))).toBe(
      'illegal-roll: Peasant 2 rolls 2 dice, and has only 1 of them.',
    );
    expect(refusal(() => rolls([1, 2, 3, 7]))).toMatch(/1 to 6, not 7/);
    expect(refusal(() => rolls(Array(26).fill(1)))).toMatch(/takes 24 dice, not 26/);
    rolls([1, 2, 3, 1]);
    expect(table.view('gm').prompt.rollers).toEqual(['Peasant 3']);
  });

  test('says so when the fight ends with dice to spare', () => {
    const { table, rolls } = mobAboutToRoll();
    rolls(Array(12).fill(6));
    expect(table.view(0).result).toBe('second');
    expect(table.story().match(/ hits /g)).toHaveLength(2);
    expect(table.story()).toContain('The rest of the dice entered were not needed.');
  });

  test('attacks when told to, where its habit would have waited', () => {
    const { table } = mobAboutToRoll({ weapon: 'unarmed', initiative: -1 }, { wait: true });
    expect(table.view('gm').prompt.rollers).toEqual(['Peasant 1']);
    expect(table.story()).not.toContain('waits');
  });
});

test.each([
  ['personal', 0],
  ['shared', null],
])('a %s insight is on the board', (insight, fighter) => {
  const table = tableFor(skirmish([KNIGHT], [{ weapon: 'axe', armour: 'mail' }], { insight }), {
    faces: [6],
  });
  table.move(0, { action: 'attack', target: 1 });
  expect(table.view('gm').canAmend).toBe(false);
  table.move(0, { action: 'benefit', insights: 1 });
  expect(table.view('spectator').insights).toEqual([{ target: 1, fighter, side: 0, count: 1 }]);
});

describe('the story', () => {
  const TROLL = { name: 'Troll', weapon: 'dagger', attacks: 3, initiative: 5 };
  const strike = { action: 'attack', target: 1 };

  test('says which of several attacks it tells, and that a fighter who stops early ends the turn', () => {
    const table = tableFor(skirmish([TROLL], [KNIGHT]), { faces: [1, 1, 1] });
    table.move(0, strike);
    table.move(0, strike);
    table.move(0, { action: 'pass' });
    table.move(1, { action: 'attack', target: 0 });
    table.move(0, { action: 'pass' });
    expect(table.story().match(/^ {2}\S.*/gm)).toEqual([
      '  Troll misses Knight (attack 1 of 3).',
      '  Troll misses Knight (attack 2 of 3).',
      '  Troll ends the turn.',
      '  Knight misses Troll.',
      '  Troll passes.',
    ]);
  });

  test('does not say how many attacks a hidden fighter has', () => {
    const table = tableFor(skirmish([{ ...TROLL, hidden: true }], [KNIGHT]), { faces: [1, 1] });
    table.move(0, strike);
    table.move(0, strike);
    expect(table.story(1)).toContain('Troll misses Knight.\n  Troll misses Knight (attack 2).');
    expect(JSON.stringify(table.view(1).log)).not.toContain('"attacks":3');
  });

  test('tells of only the fields and fighters that a change of sheet changed', () => {
    const table = tableFor(skirmish([KNIGHT], [{ name: 'Wolf', count: 3 }]));
    const sheet = { ...table.view('gm').fighters[1].numbers.sheet, armour: 'mail' };
    for (const fighters of [[1], [1, 2, 3], [1, 2, 3]]) table.change({ type: 'sheet', fighters, sheet });
    expect(table.story().match(/The GM .*/g)).toEqual([
      'The GM changes Wolf 1: mail.',
      'The GM changes Wolf 2 and Wolf 3: mail.',
      'The GM leaves Wolf 1, Wolf 2 and Wolf 3 unchanged.',
    ]);
  });
});

test('orders keep to their seat’s switch for subduing, which no undo changes', () => {
  const pack = [{ name: 'Wolf', weapon: 'axe', count: 2, initiative: 9 }];
  const table = tableFor(skirmish([{ name: 'Knight', injuries: 3 }], pack), { faces: [6, 6, 6, 6] });
  expect(refusal(() => table.run(0, { type: 'subdue', seat: 1, on: true }))).toMatch(/^forbidden/);
  table.run(1, { type: 'subdue', seat: 1, on: true });
  const [{ label, orders }] = table.view(1).prompt.mobOrders;
  expect(label).toBe('All 2 subdue, focused');
  table.run(1, { type: 'orders', seat: 1, orders });
  expect(table.view(0).fighters[0].status).toBe('out');
  table.run('gm', { type: 'undo' });
  expect(table.view(1).seats[1].subdue).toBe(true);
  table.run(1, { type: 'subdue', seat: 1, on: false });
  table.run(1, { type: 'orders', seat: 1, orders: { habit: 'focus', lastRound: null } });
  expect(table.view(0).fighters[0].status).toBe('dead');
});
