import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { refusal } from '../../test/support/refusal.js';
import { skirmish, tableFor, wager } from '../../test/support/table.js';
import { exportRecord, logFor, openRecord, savedRecord, storyAsMarkdown, viewFor } from './index.js';

const ATTACK = { action: 'attack', bet: 3 };
const DEFEND = { action: 'defend', bet: 2 };
const UNDO = { type: 'undo' };
const REDO = { type: 'redo' };

const piles = (table) => table.view('gm').sides.map(({ tokens }) => tokens);
const injuries = (table) => table.view('gm').fighters.map(({ numbers }) => numbers.injuries);
const statuses = (table) => table.view('gm').seats.map(({ status }) => status);
const again = (table) => table.view('spectator').seats.map((seat) => seat.again);
const strike = (target) => ({ action: 'attack', target });
const standing = (seat) => ({ type: 'orders', seat, orders: { habit: 'focus', lastRound: null } });

function afterRoundOne(scenario = wager(), faces = []) {
  const table = tableFor(scenario, { faces: [5, 19, ...faces] });
  table.move(0, ATTACK);
  table.move(1, DEFEND);
  return table;
}

/** The knight acts first, then the two wolves. */
const hunt = (faces, rules = {}) =>
  tableFor(
    skirmish(
      [{ name: 'Knight', weapon: 'dagger', armour: 'leather' }],
      [{ name: 'Wolf', weapon: 'club', armour: 'leather', count: 2 }],
      rules,
    ),
    { faces },
  );

describe('a sealed choice', () => {
  test('goes by itself, and the round before it stands', () => {
    const table = afterRoundOne();
    const { id } = table.view(0).prompt;
    table.move(0, DEFEND);
    expect(table.view('gm').undo).toEqual({ text: 'Take back the sealed choice of Mirabel' });
    table.run('gm', UNDO);
    expect([table.view(0).round, piles(table), statuses(table)]).toEqual([2, [9, 4], ['due', 'due']]);
    expect(table.view(0).prompt.id).not.toBe(id);
    expect(again(table)).toEqual(['undo', null]);
    expect(table.story(1)).toMatch(
      /takes back the sealed choice of Mirabel\.\n {2}Mirabel must choose again\.\n$/,
    );
    expect(table.story()).not.toContain('[undone]');
  });

  test('survives the undoing of a bonus for the other side', () => {
    const table = tableFor(wager(), { faces: [5, 19] });
    table.move(0, ATTACK);
    table.change({ type: 'roleplay', side: 1, bonus: 2 });
    expect(table.view('gm').undo.text).toBe('Take back the role-play bonus for Tobb');
    table.run('gm', UNDO);
    expect(table.view(0)).toMatchObject({ sealed: [{ choice: ATTACK }], sides: [{}, { roleplay: 0 }] });
    expect(table.story()).not.toContain('choose again');
    table.move(1, DEFEND);
    expect(piles(table)).toEqual([9, 4]);
  });

  test('takes with it the stat that it came with, and not its words', () => {
    const members = [{ name: 'Ada', stats: { Wits: 9, Brawn: 15 } }];
    const table = tableFor(wager({}, { members }));
    const prompt = table.view(0).prompt.id;
    table.run(0, { type: 'move', prompt, choice: ATTACK, statName: 'Wits', narration: 'A riddle!' });
    table.run('gm', UNDO);
    expect(table.view('gm')).toMatchObject({ sealed: [], undo: null, sides: [{ statName: 'Brawn' }, {}] });
    expect(table.story()).toContain('  Ada: A riddle!');
    table.run('gm', REDO);
    expect(table.view(0)).toMatchObject({ sealed: [{ choice: ATTACK }], sides: [{ statName: 'Wits' }, {}] });
  });

  test('is restored by a redo, still secret from the GM and from an export', () => {
    const table = tableFor(wager());
    table.move(0, { action: 'probe', bet: 7 });
    table.run('gm', UNDO);
    table.run('gm', REDO);
    expect(table.view(0).sealed).toMatchObject([{ choice: { action: 'probe', bet: 7 } }]);
    expect(table.view('gm').sealed).toMatchObject([{ choice: null }]);
    expect(JSON.stringify(exportRecord(table.match).inputs)).not.toContain('probe');
    expect(viewFor(openRecord(exportRecord(table.match)), 0).prompt.kind).toBe('bet');
  });

  test.each([
    ['a change of pile', { type: 'change', change: { type: 'tokens', side: 0, tokens: 2 } }],
    ['open declarations', { type: 'settings', settings: { declare: 'open' } }],
  ])('that is voided by %s is asked for again, in so many words', (_, command) => {
    const table = tableFor(wager());
    table.move(0, ATTACK);
    table.run('gm', command);
    expect(again(table)).toEqual(['change', null]);
    expect(table.story(0)).toContain('Mirabel must choose again.');
    table.move(0, DEFEND);
    expect(again(table)).toEqual([null, null]);
  });

  test('is offered back against a person, and not against the computer', () => {
    const offered = ['person', 'computer'].map((other) => {
      const table = tableFor(wager(), { players: ['person', other], host: { computer: () => undefined } });
      table.move(0, ATTACK);
      return table.view(0).sealed[0].canWithdraw;
    });
    expect(offered).toEqual([true, false]);
  });
});

describe('a sealed choice that a change made void', () => {
  const members = ['Ada', 'Bo'].map((name) => ({ name, stats: { Wits: 14 } }));
  const party = (options) => tableFor(wager({}, { members }), { faces: [5, 19], ...options });
  const LOWER = { type: 'tokens', side: 0, tokens: 2 };

  test.each([
    { type: 'concede', side: 1 },
    { type: 'end', result: 'draw' },
    LOWER,
    { type: 'speaker', side: 0, member: 1 },
  ])('is sealed again when %j is undone, even in a game that was saved and resumed', (change) => {
    const table = party();
    table.move(0, ATTACK);
    table.change(change);
    expect(JSON.stringify(exportRecord(table.match).inputs)).not.toContain('attack');
    table.match = openRecord(savedRecord(table.match));
    for (const command of [UNDO, REDO, UNDO]) table.run('gm', command);
    expect(table.view(0).sealed).toMatchObject([{ choice: ATTACK }]);
    expect(table.view('gm')).toMatchObject({ sealed: [{ choice: null }] });
    expect(again(table)).toEqual([null, null, null]);
    table.move(2, DEFEND);
    expect(table.story()).toContain('Attack, bet 3');
  });

  test('is not sealed again once choices are declared in the open, and its player is told', () => {
    const table = party();
    table.move(0, ATTACK);
    table.change({ type: 'concede', side: 1 });
    table.run('gm', { type: 'settings', settings: { declare: 'open' } });
    table.run('gm', UNDO);
    expect(table.view(2).sides[0].choice).toBeNull();
    expect(again(table)).toEqual(['undo', null, null]);
  });

  test.each([
    ['a reveal', (table) => [table.move(2, DEFEND), table.run('gm', UNDO)]],
    ['a withdrawal', (table) => table.run(0, { type: 'withdraw', prompt: table.view(0).sealed[0].prompt })],
  ])('is gone for good after a second choice and %s', (_, then) => {
    const table = party();
    table.move(0, ATTACK);
    table.change(LOWER);
    table.move(0, DEFEND);
    then(table);
    table.run('gm', UNDO);
    expect([piles(table)[0], table.view(0).sealed]).toEqual([7, []]);
  });
});

test('a choice made in secret is not redone in the open', () => {
  const table = tableFor(wager());
  table.move(0, ATTACK);
  table.run('gm', UNDO);
  table.run('gm', { type: 'settings', settings: { declare: 'open' } });
  expect(table.view('gm').redo).toBeNull();
  expect(refusal(() => table.run('gm', REDO))).toMatch(/nothing to redo/);
  expect(table.view(1).sides[0].choice).toBeNull();
});

test('a change that names its round is refused in any other', () => {
  const table = afterRoundOne();
  const bonus = (round) => ({ type: 'change', change: { type: 'roleplay', side: 0, bonus: 2 }, round });
  expect(refusal(() => table.run('gm', bonus(1)))).toBe(
    'stale-prompt: That was meant for round 1, and it is now round 2.',
  );
  table.run('gm', bonus(2));
  expect(table.view(0).sides[0].roleplay).toBe(2);
});

describe('real dice', () => {
  function typedHunt() {
    const table = hunt([]);
    table.run('gm', { type: 'settings', settings: { dice: 'typed' } });
    return table;
  }
  const enter = (table, faces) =>
    table.run('gm', { type: 'rolls', prompt: table.view('gm').prompt.id, faces });

  test('that are due for an attack on someone who then leaves are called off, in so many words', () => {
    const table = typedHunt();
    table.move(0, strike(1));
    table.change({ type: 'sheet', fighters: [1], sheet: { armour: 'mail' } });
    expect(table.story()).not.toContain('called off');
    table.change({ type: 'leave', fighters: [1], how: 'fled' });
    expect(table.story()).toMatch(
      /The attack that Knight had aimed is called off.*\n {2}Knight must choose again/,
    );
    expect(again(table)).toEqual(['change', null]);
    table.run('gm', UNDO);
    expect(table.view('gm').prompt).toMatchObject({ kind: 'dice', target: 'Wolf 1' });
  });

  test.each([
    ['all were needed', 0, [4, 2]],
    ['the first ended the fight', 3, [6, 2]],
  ])('that are undone are offered again, when %s', (_, injuries, faces) => {
    const table = tableFor(
      skirmish([{ name: 'Knight', injuries, initiative: -5 }], [{ name: 'Wolf', weapon: 'club', count: 2 }]),
      { players: ['person', 'computer'], settings: { dice: 'typed' } },
    );
    expect(table.view('gm').prompt.undoneFaces).toEqual([]);
    enter(table, faces);
    expect(table.view('gm').result).toBe(injuries ? 'second' : null);
    table.run('gm', UNDO);
    expect(viewFor(openRecord(savedRecord(table.match)), 'gm').prompt.undoneFaces).toEqual(faces);
    enter(table, [1]);
    expect(table.view('gm').prompt.undoneFaces).toEqual([]);
  });
});

test('reinforcements who get the seat number of undone ones get nothing else of theirs', () => {
  const table = hunt([]);
  const join = (troop) => table.change({ type: 'reinforce', side: 1, troop });
  join({ name: 'Assassin', hidden: true });
  const { arrived } = table.view('gm').seats[2];
  table.run('gm', { type: 'subdue', seat: 2, on: true });
  table.change({ type: 'sheet', fighters: [3], sheet: { armour: 'plate' } });
  table.run('gm', UNDO);
  table.run('gm', UNDO);
  join({ name: 'Isaude' });
  expect(table.view(2).seats[2].subdue).toBe(false);
  expect(table.view(2).seats[2].arrived).toBeGreaterThan(arrived);
  expect([table.story('gm').includes('plate'), table.story(2).includes('plate')]).toEqual([true, false]);
});

describe('an amendment of several changes', () => {
  const changes = [
    { type: 'sheet', fighters: [1, 2], sheet: { armour: 'plate' } },
    { type: 'injuries', fighter: 1, injuries: 2 },
    { type: 'injuries', fighter: 2, injuries: 2 },
  ];

  test('is undone and redone whole', () => {
    const table = hunt([]);
    const before = table.view('gm').fighters;
    table.run('gm', { type: 'changes', changes });
    const after = table.view('gm').fighters;
    table.run('gm', UNDO);
    expect(table.view('gm')).toMatchObject({ fighters: before, undo: null });
    table.run('gm', REDO);
    expect(table.view('gm').fighters).toEqual(after);
    table.run('gm', UNDO);
    expect(table.view('gm')).toMatchObject({ fighters: before, undo: null });
  });

  test('is refused whole if a part is, and is the GM’s alone', () => {
    const table = hunt([]);
    const faulty = [...changes, { type: 'injuries', fighter: 9, injuries: 1 }];
    expect(refusal(() => table.run('gm', { type: 'changes', changes: faulty }))).toMatch(/^illegal-change/);
    expect(refusal(() => table.run(0, { type: 'changes', changes }))).toMatch(/^forbidden/);
    expect(injuries(table)).toEqual([0, 0, 0]);
  });
});

describe('standing orders', () => {
  test('of a player are passed over, and stay', () => {
    const table = hunt([]);
    table.change({ type: 'injuries', fighter: 0, injuries: 1 });
    table.run(1, standing(1));
    expect(table.view('gm').undo.text).toBe('Take back the change to Knight');
    table.run('gm', UNDO);
    expect(injuries(table)).toEqual([0, 0, 0]);
    expect(table.view(1).seats[1].orders).toMatchObject({ habit: 'focus' });
    expect(table.story()).toContain('\n  Orders for Wolf');
  });

  test('do not roll again at once what was undone: the player is asked, and then they go on', () => {
    const table = hunt([1, 4, 4, 1, 1]);
    table.move(0, strike(1));
    table.run(1, standing(1));
    expect(table.view('gm').undo.text).toBe(
      'Take back the attack by Wolf 1 on Knight and the move that followed',
    );
    table.run('gm', UNDO);
    expect(table.view(1)).toMatchObject({ round: 1, prompt: { fighter: 1 }, seats: [{}, { again: 'undo' }] });
    expect(injuries(table)).toEqual([0, 0, 0]);
    table.move(1, strike(0));
    expect(table.view(0)).toMatchObject({ round: 2, prompt: { fighter: 0 } });
  });

  test('for one round are a move, which goes with all its attacks', () => {
    const table = hunt([1, 4, 4]);
    table.move(0, strike(1));
    table.run(1, { type: 'orders', seat: 1, orders: { habit: 'focus', lastRound: 1 } });
    table.run('gm', UNDO);
    expect(table.view(1)).toMatchObject({ prompt: { fighter: 1 }, seats: [{}, { orders: null }] });
    expect(injuries(table)).toEqual([0, 0, 0]);
  });

  test('end when the seat is handed over, and come back if that is undone', () => {
    const table = hunt([]);
    table.run(1, standing(1));
    table.run('gm', { type: 'player', seat: 1, player: 'computer' });
    expect(table.view(1).seats[1].orders).toBeNull();
    table.run('gm', UNDO);
    expect(table.view(1).seats[1]).toMatchObject({ player: 'person', orders: { habit: 'focus' } });
  });
});

describe('redo', () => {
  test('brings back the same dice, step by step, with no die rolled', () => {
    const table = afterRoundOne(wager(), [19, 5]);
    table.move(0, DEFEND);
    table.move(1, DEFEND);
    const { frame } = table.match;
    table.run('gm', UNDO);
    table.run('gm', UNDO);
    expect(table.view('gm')).toMatchObject({
      undo: null,
      redo: { text: 'Restore both choices of round 1 and the roll' },
    });
    table.run('gm', REDO);
    expect(piles(table)).toEqual([9, 4]);
    table.run('gm', REDO);
    expect(table.match.frame.state).toEqual(frame.state);
    expect(refusal(() => table.run('gm', REDO))).toBe('illegal-change: There is nothing to redo.');
  });

  test('is the GM’s, outlasts talk, and ends when someone chooses afresh', () => {
    const table = afterRoundOne();
    table.run('gm', UNDO);
    expect(table.view(0)).toMatchObject({ undo: null, redo: null });
    expect(refusal(() => table.run(0, REDO))).toMatch(/^forbidden/);
    table.run(1, { type: 'say', text: 'Unfair!' });
    expect(table.view('gm').redo).not.toBeNull();
    table.move(0, DEFEND);
    expect(table.view('gm').redo).toBeNull();
  });

  test('from a view that is out of date is refused', () => {
    const table = afterRoundOne();
    const { revision } = table.view('gm');
    table.run('gm', UNDO);
    expect(refusal(() => table.run('gm', { ...REDO, revision }))).toMatch(/^stale-prompt/);
  });
});

describe('the story', () => {
  test('gives a round that is played again a live heading', () => {
    const table = afterRoundOne(wager(), [19, 5]);
    table.run('gm', UNDO);
    table.move(0, ATTACK);
    table.move(1, DEFEND);
    const headings = storyAsMarkdown(table.match.scenario, logFor(table.match, 'gm')).match(/^## .*/gm);
    expect(headings).toEqual(['## Round 1', '## ~~Round 2~~', '## Round 1', '## Round 2']);
    expect(table.story()).toContain('Mirabel and Tobb must choose again.');
  });

  test('keeps, struck out, a 6 that was undone before its benefit was chosen', () => {
    const table = hunt([6], { insight: 'personal' });
    table.move(0, strike(1));
    table.run('gm', UNDO);
    expect(table.story(1)).toContain('[undone] Knight hits Wolf 1, with a benefit to choose.\n      d6 6');
  });

  test('does not show a hidden fighter’s undone dice', () => {
    const troll = { name: 'Troll', weapon: 'dagger', dice: 2, hidden: true };
    const table = tableFor(skirmish([troll], [{ weapon: 'axe', armour: 'mail' }], { insight: 'personal' }), {
      faces: [6, 2],
    });
    table.move(0, strike(1));
    table.run('gm', UNDO);
    expect(table.story('gm')).toContain('2d6 6 2');
    expect(JSON.stringify(table.view(1).log)).not.toMatch(/d6|"faces":\[/);
  });
});

test('a resumed record never reuses a prompt’s id', () => {
  const table = tableFor(wager());
  const used = [];
  for (const _ of [1, 2]) {
    used.push(table.view(0).prompt.id);
    table.move(0, ATTACK);
    table.run(0, { type: 'withdraw', prompt: used.at(-1) });
  }
  for (const record of [savedRecord, exportRecord]) {
    const { id } = viewFor(openRecord(record(table.match)), 0).prompt;
    expect(id).toBe(table.view(0).prompt.id);
    expect(used).not.toContain(id);
  }
});

const RELEASED = JSON.parse(readFileSync('test/fixtures/undone/0.1.0.json', 'utf8'));

test.each(Object.keys(RELEASED))(
  'the undos that release 0.1.0 recorded in a %s replay as they did',
  (system) => {
    const { record, view } = RELEASED[system];
    expect(viewFor(openRecord(record), 'gm', 1e6)).toMatchObject(view);
  },
);
