import { describe, expect, test } from 'vitest';
import { refusal } from '../../test/support/refusal.js';
import { skirmish, tableFor, wager } from '../../test/support/table.js';
import { exportRecord } from './index.js';

const ATTACK = { action: 'attack', bet: 3 };
const DEFEND = { action: 'defend', bet: 2 };
const piles = (table) => table.view('gm').sides.map(({ tokens }) => tokens);

describe('permissions', () => {
  test.each([
    { type: 'undo' },
    { type: 'settings', settings: { dice: 'typed' } },
    { type: 'player', seat: 0, player: 'computer' },
    { type: 'roll', prompt: 'd-1' },
    { type: 'say', seat: 1, text: 'I give up' },
    { type: 'orders', seat: 1, orders: null },
    { type: 'move', prompt: 's1-1', choice: DEFEND },
    { type: 'move', prompt: 's0-1', choice: DEFEND, seat: 1 },
    { type: 'move', prompt: 's0-1', choice: DEFEND, stat: 20 },
    { type: 'withdraw', prompt: 's1-1' },
    { type: 'change', change: { type: 'roleplay', side: 0, bonus: 2 } },
    { type: 'change', change: { type: 'tokens', side: 0, tokens: 20 } },
    { type: 'change', change: { type: 'stat', side: 0, stat: 20 } },
    { type: 'change', change: { type: 'concede', side: 1 } },
    { type: 'change', change: { type: 'end', result: 'first' } },
    { type: 'change', change: { type: 'reinforce', side: 0, troop: {} } },
  ])('neither the first seat nor a spectator may %j', (command) => {
    const table = tableFor(wager());
    expect(refusal(() => table.run(0, command))).toMatch(/^forbidden/);
    expect(refusal(() => table.run('spectator', command))).toMatch(/^forbidden/);
  });

  test('a seat may concede for itself', () => {
    const table = tableFor(wager());
    table.change({ type: 'concede', side: 0 }, 0);
    expect(table.view(0).result).toBe('second');
  });

  test('only the member who speaks answers for a party, and picks from their own sheet', () => {
    const members = [
      { name: 'Ada', stats: { Wits: 9, Brawn: 15 } },
      { name: 'Bo', stats: { Wits: 11 } },
    ];
    const table = tableFor(wager({}, { members }));
    expect([0, 1, 2].map((seat) => table.view(seat).prompt !== null)).toEqual([true, false, true]);
    expect(refusal(() => table.change({ type: 'concede', side: 0 }, 1))).toMatch(/^forbidden/);
    table.change({ type: 'stat', side: 0, statName: 'wits' }, 0);
    expect(table.view(2).sides[0]).toMatchObject({ statName: 'Wits', stat: 9 });
  });

  test('fighters leave only at their own seat’s word, on its turn', () => {
    const table = tableFor(skirmish([{ weapon: 'dagger' }], [{ weapon: 'axe' }]));
    const flee = (fighter) => ({ type: 'leave', fighters: [fighter], how: 'fled' });
    expect(refusal(() => table.change(flee(1), 0))).toMatch(/not your fighters/);
    expect(refusal(() => table.change(flee(1), 1))).toMatch(/only on their turn/);
    table.change(flee(0), 0);
    expect(table.view(1).result).toBe('second');
  });
});

describe('a sealed pick', () => {
  test('leaves no trace of which it was in another’s view, or in an export', () => {
    const [one, another] = [ATTACK, { action: 'all-in' }].map((choice) => {
      const table = tableFor(wager());
      table.move(0, choice);
      expect(table.view(0).sealed).toMatchObject([{ seat: 0, choice }]);
      return [table.view(1), table.view('gm'), table.view('spectator'), exportRecord(table.match)];
    });
    expect(one).toEqual(another);
    expect(one[0].seats[0].status).toBe('sealed');
  });

  test('is revealed with the other, and the round is rolled', () => {
    const table = tableFor(wager(), { faces: [5, 19] });
    table.move(0, ATTACK);
    table.move(1, DEFEND);
    expect(piles(table)).toEqual([9, 4]);
    expect(table.story('spectator')).toContain('d20 5 + 1 attack = 6, below Dexterity 14');
  });

  test('can be withdrawn, which changes only its own prompt and is never exported', () => {
    const table = tableFor(wager(), { faces: [10, 10] });
    const [own, other] = [0, 1].map((seat) => table.view(seat).prompt.id);
    table.move(0, { action: 'probe', bet: 7 });
    table.run(0, { type: 'withdraw', prompt: own });
    expect(table.view(0).prompt.id).not.toBe(own);
    expect(table.view(1).prompt.id).toBe(other);
    expect(refusal(() => table.run(0, { type: 'move', prompt: own, choice: ATTACK }))).toMatch(/^stale/);
    table.move(0, ATTACK);
    table.move(1, DEFEND);
    expect(JSON.stringify(exportRecord(table.match).inputs)).not.toContain('probe');
  });

  test('survives a bonus, and is voided when its own menu changes', () => {
    const table = tableFor(wager());
    table.move(0, ATTACK);
    table.change({ type: 'roleplay', side: 0, bonus: 2 });
    table.change({ type: 'tokens', side: 1, tokens: 3 });
    expect(table.view(0).sealed).toHaveLength(1);
    table.change({ type: 'tokens', side: 0, tokens: 2 });
    expect(table.view(0)).toMatchObject({ sealed: [], prompt: { kind: 'bet' } });
  });

  test('is voided, not shown, when the table turns to open declarations', () => {
    const table = tableFor(wager());
    table.move(0, ATTACK);
    table.run('gm', { type: 'settings', settings: { declare: 'open' } });
    expect(table.view(1)).toMatchObject({ prompt: null, sides: [{ choice: null }, { choice: null }] });
    table.move(0, DEFEND);
    expect(table.view(1).sides[0].choice).toEqual(DEFEND);
  });

  test('is not shown to the computer', () => {
    const [one, another] = [ATTACK, DEFEND].map((choice) => {
      const turns = [];
      const computer = (turn) => turns.push(turn) && DEFEND;
      tableFor(wager(), { faces: [9, 9], players: ['person', 'computer'], host: { computer } }).move(
        0,
        choice,
      );
      return turns;
    });
    expect(one).toHaveLength(1);
    expect(one).toEqual(another);
  });
});

describe('a move', () => {
  test('sent again does nothing, even after the reveal, and any other on its prompt is stale', () => {
    const table = tableFor(wager(), { faces: [5, 19] });
    const move = { type: 'move', prompt: table.view(0).prompt.id, choice: ATTACK };
    table.run(0, move);
    expect(refusal(() => table.run('gm', move))).toMatch(/^stale-prompt/);
    table.move(1, DEFEND);
    const { match } = table;
    table.run(0, move);
    expect(table.match).toBe(match);
    expect(refusal(() => table.run(0, { ...move, choice: DEFEND }))).toMatch(/^stale-prompt/);
  });

  test('with a bet above the pile is refused', () => {
    expect(refusal(() => tableFor(wager()).move(0, { action: 'attack', bet: 8 }))).toBe(
      'illegal-choice: The bet must be a whole number from 1 to 7, not 8.',
    );
  });

  test('may spell its action as a file may', () => {
    const table = tableFor(wager());
    table.move(0, { action: 'All Out Defense', bet: 1 });
    expect(table.view(0).sealed[0].choice.action).toBe('all-out-defence');
  });
});

describe('undo', () => {
  test('across a reveal clears both picks, and what was undone stays in the log', () => {
    const table = tableFor(wager(), { faces: [5, 19] });
    const before = table.view(0).prompt.id;
    table.move(0, ATTACK);
    table.move(1, DEFEND);
    table.run('gm', { type: 'undo' });
    expect(piles(table)).toEqual([7, 6]);
    expect(table.view('gm')).toMatchObject({ round: 1, sealed: [], canUndo: false });
    expect(table.view(0).prompt.id).not.toBe(before);
    expect(table.story()).toContain('[undone] Mirabel: Attack, bet 3.');
    expect(refusal(() => table.run('gm', { type: 'undo' }))).toMatch(/nothing to undo/);
  });

  test('takes back typed dice alone, and a second tap from the same view is stale', () => {
    const table = tableFor(wager(), { settings: { dice: 'typed' } });
    const roll = (faces) => table.run('gm', { type: 'roll', prompt: table.view('gm').prompt.id, faces });
    table.move(0, ATTACK);
    table.move(1, DEFEND);
    expect(refusal(() => roll([21, 3]))).toMatch(/^illegal-roll.*1 to 20, not 21/);
    roll([5, 19]);
    const undo = { type: 'undo', revision: table.view('gm').revision };
    table.run('gm', undo);
    expect(refusal(() => table.run('gm', undo))).toMatch(/^stale-prompt/);
    roll([19, 5]);
    expect(piles(table)).toEqual([4, 9]);
  });
});

describe('the host', () => {
  const mob = () => skirmish([{ name: 'Peasant', weapon: 'club', count: 3 }], [{ weapon: 'axe' }]);

  test('follows a mob’s orders to the end of their last round', () => {
    const table = tableFor(mob(), { faces: [1, 1, 1, 1], players: ['person', 'computer'] });
    table.run(0, { type: 'orders', seat: 0, orders: { habit: 'focus', lastRound: 1 } });
    expect(table.story().match(/Peasant \d misses/g)).toHaveLength(3);
    expect(table.view(0)).toMatchObject({ round: 2, prompt: { kind: 'turn', fighter: 0 } });
  });

  test('gives the computer the reinforcements of its side, and one undo takes back both', () => {
    const table = tableFor(mob(), { players: ['person', 'easy'] });
    table.change({ type: 'reinforce', side: 1, troop: { name: 'Hound' } });
    table.change({ type: 'reinforce', side: 0, troop: { name: 'Smith' } });
    expect(table.view('gm').seats.map(({ player }) => player)).toEqual(['person', 'easy', 'easy', 'person']);
    table.run('gm', { type: 'undo' });
    table.run('gm', { type: 'undo' });
    expect(table.view('gm').seats).toHaveLength(2);
  });

  test('cuts off a game that nobody attends', () => {
    const host = { maxRounds: 3, random: () => 9 };
    const table = tableFor(wager(), { players: ['computer', 'computer'], host });
    expect(table.view('gm')).toMatchObject({ result: 'stalemate', round: 3 });
  });

  test('lets the GM play on from a stalemate', () => {
    const table = tableFor(skirmish([{ armour: 'plate' }], [{ armour: 'plate' }]));
    expect(table.view('gm')).toMatchObject({ result: 'stalemate', canPlayOn: true });
    table.change({ type: 'play-on' });
    expect(table.view(0)).toMatchObject({ result: null, round: 1, prompt: { kind: 'turn' } });
  });
});
