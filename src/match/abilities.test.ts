// Abilities and statuses at a table.
import { describe, expect, test } from 'vitest';
import { refusal } from '../../test/support/refusal.js';
import { skirmish, tableFor } from '../../test/support/table.js';
import { fallbackChoice } from '../table-service/fallback.js';
import { exportRecord, openRecord, parseChoice, stateOf, storyAsMarkdown } from './index.js';

const FIRST = { initiative: 9 };
const PASS = { action: 'pass' };
const TYPED = { settings: { dice: 'typed' } };
const use = (ability, target) => ({ action: 'use', ability, target });
const attack = (target) => ({ action: 'attack', target });
const MIRA = { name: 'Mira', ...FIRST, abilities: ['sleep', 'fireball'] };
const WEN = {
  name: 'Wen',
  ...FIRST,
  abilities: [{ name: 'cure', uses: 2 }, 'bless', 'antidote', 'turn-undead', 'guard'],
};
const HASK = { name: 'Hask', initiative: -9, injuries: 3 };
const ORCS = { name: 'Orc', count: 3 };
const SKELETONS = { name: 'Skeleton', count: 2, tags: ['undead'] };

const offer = (table, name) => table.view(0).prompt.abilities.find((each) => each.name === name);
const left = (table) => table.view(0).fighters[0].abilities[0].left;
const useOn = (table, ability, [target, ...also]) =>
  table.run(0, { type: 'move', prompt: table.view(0).prompt.id, choice: use(ability, target), also });
const roll = (table, ...faces) =>
  table.run('gm', { type: 'rolls', prompt: table.view('gm').prompt.id, faces });
/** The story's lines after the first round's heading. */
const told = (table) =>
  table
    .story()
    .split('\n')
    .slice(3, -1)
    .map((line) => line.trim());

describe('a prompt', () => {
  test('says whom an ability can take and what it would do, and why not the others', () => {
    const foes = [
      ORCS,
      SKELETONS,
      { name: 'Ogre', endurance: 9 },
      { name: 'Shade', hidden: true, tags: ['undead'] },
    ];
    expect(offer(tableFor(skirmish([MIRA], foes)), 'sleep')).toMatchObject({
      label: 'Sleep',
      text: expect.stringContaining('asleep'),
      left: 1,
      most: 6,
      whyNot: null,
      targets: [{ fighters: [1, 2, 3], hint: 'd6, hits on 4+. If hit, it is now asleep' }],
      barred: [
        { fighters: [4, 5], why: 'it doesn’t work if the target is undead' },
        { fighters: [6], why: 'it works only if the target’s endurance is at most 6' },
        { fighters: [7], why: null },
      ],
      all: { label: 'Use sleep on all 3', targets: [1, 2, 3] },
    });
  });

  test('says what help would do, and what has no use left or is barred', () => {
    const wen = { ...WEN, spent: { antidote: 1 } };
    const table = tableFor(skirmish([wen, HASK], [ORCS]));
    expect(offer(table, 'cure').targets).toMatchObject([
      { fighters: [0], isFutile: true },
      { fighters: [1], hint: 'Heals 2 injuries', isFutile: false },
    ]);
    expect(offer(table, 'antidote').whyNot).toBe('No use is left.');
    const surprised = tableFor(
      skirmish([{ ...WEN, tags: ['surprised'] }], [ORCS], { modifiers: { surprise: true } }),
    );
    expect(offer(surprised, 'cure')).toMatchObject({
      whyNot: 'It can take nobody now.',
      barred: [{ why: 'barred by surprise' }],
    });
  });

  test('offers only more fighters, or stopping, once an ability is in use', () => {
    const table = tableFor(skirmish([MIRA], [ORCS]), { faces: [1] });
    table.move(0, use('sleep', 2));
    expect(table.view(0).prompt).toMatchObject({
      labels: ['Use sleep on Orc 1', 'Use sleep on Orc 3', 'Stop there'],
      naming: { ability: 'sleep', named: [2], most: 6 },
      targets: [],
      abilities: [{ left: 0, whyNot: null, barred: [{ fighters: [2], why: 'already named' }] }],
    });
    expect(parseChoice(table.view(0).prompt, 'stop')).toEqual(PASS);
  });

  test.each([
    ['cure wen', use('cure', 0)],
    ['cure wenna', use('cure', 1)],
    ['Turn Undead skeleton 2', use('turn-undead', 6)],
    ['use bless on wen', use('bless', 0)],
    ['turn sk 1', use('turn-undead', 5)],
    ['guard', use('guard', 0)],
    ['attack orc 1', attack(2)],
  ])('takes %s as typed', (text, choice) => {
    expect(
      parseChoice(tableFor(skirmish([WEN, { name: 'Wenna' }], [ORCS, SKELETONS])).view(0).prompt, text),
    ).toEqual(choice);
  });
});

describe('the board', () => {
  test('has help that is still to land, and the roll that is due', () => {
    const table = tableFor(
      skirmish([{ ...WEN, statuses: ['poisoned'] }, HASK], [{ name: 'Orc', ...FIRST }]),
      TYPED,
    );
    table.move(0, use('cure', 1));
    table.move(2, PASS);
    expect(table.view('spectator')).toMatchObject({
      help: [{ fighter: 0, ability: 'cure', targets: [1] }],
      recovery: { fighter: 0, status: 'poisoned', endsOn: 5 },
      canAmend: false,
    });
    roll(table, 5);
    expect(table.view('spectator')).toMatchObject({ help: [], recovery: null });
  });

  test('leaves out of the turn order one who is idle', () => {
    const table = tableFor(skirmish([MIRA], [{ statuses: ['held'] }, {}]));
    expect(table.view('spectator').turns.map(({ fighter }) => fighter)).toEqual([0, 2]);
  });
});

describe('the story', () => {
  test('gives an ability’s arithmetic, and says what fire ended', () => {
    const troll = { name: 'Troll', endurance: 8, statuses: ['regenerating'] };
    const table = tableFor(skirmish([MIRA], [troll, { name: 'Orc' }]), { faces: [4, 2] });
    useOn(table, 'fireball', [1, 2]);
    expect(told(table)).toEqual([
      'Mira hits Troll with fireball: now battered (3 of 8 injuries). Troll is no longer regenerating.',
      'd6 4, needing 4; 2 fireball = margin +2; 1 hit + 2 margin = 3 injuries; no uses left',
      'Mira misses Orc with fireball.',
      'd6 2, short of 4',
    ]);
  });

  test('tells of a rider, its poison, the rolls against it and the antidote', () => {
    const spider = { name: 'Spider', initiative: 12, abilities: ['venom'] };
    const table = tableFor(skirmish([WEN], [spider]), { faces: [4, 2] });
    table.move(1, attack(0));
    table.move(0, use('antidote', 0));
    expect(told(table).slice(0, -2)).toEqual([
      'Spider hits Wen: now bruised. Wen is now poisoned (venom).',
      'd6 4; 0 offence = margin 0; 1 hit = 1 injury',
      'Wen uses antidote.',
      'no uses left',
      'Wen is poisoned, and takes 1 injury: now battered.',
      '1 injury + 1 poisoned = 2',
      'Wen is still poisoned.',
      'd6 2, short of 5',
      'Wen is no longer poisoned (Wen’s antidote).',
    ]);
  });

  test('says whose status changed a blow', () => {
    const table = tableFor(
      skirmish([{ ...WEN, statuses: ['blessed'] }], [{ name: 'Orc', statuses: ['guarding'] }]),
      { faces: [3] },
    );
    table.move(0, attack(1));
    expect(told(table)).toEqual(['Wen misses Orc (Wen is blessed; Orc is guarding).', 'd6 3, short of 4']);
  });

  test('tells once of help for many, and once of many lost turns', () => {
    const table = tableFor(
      skirmish([WEN, { name: 'Guard', count: 4, initiative: -9 }], [{ ...ORCS, statuses: ['stunned'] }]),
    );
    useOn(table, 'bless', [0, 1, 2, 3, 4]);
    expect(told(table)).toEqual([
      'Wen uses bless on Wen, Guard 1, Guard 2, Guard 3 and Guard 4.',
      'no uses left',
      'Wen and 4 others are now blessed (Wen’s bless).',
      'Orc 1, Orc 2 and Orc 3 are stunned, and have no turn.',
      'Orc 1, Orc 2 and Orc 3 are no longer stunned (it wears off).',
    ]);
  });

  test.each([
    [1, ['Hask heals 2 injuries (Wen’s cure): now bruised.', '3 injuries − 2 healed = 1']],
    [4, ['Wen’s cure comes too late for Hask.']],
  ])('tells how a cure lands after a blow of %i', (face, lines) => {
    const table = tableFor(skirmish([WEN, HASK], [{ name: 'Orc', ...FIRST }]), { faces: [face] });
    table.move(0, use('cure', 1));
    table.move(2, attack(1));
    expect(told(table)).toEqual(expect.arrayContaining(lines));
  });

  test('tells of the GM’s changes, and keeps a name as text', () => {
    const table = tableFor(skirmish([MIRA], [ORCS], { statuses: { '*rage*': {} } }));
    table.change({ type: 'status', fighters: [1, 2], status: 'Asleep', has: true });
    table.change({ type: 'revive', fighters: [1] });
    table.change({ type: 'status', fighters: [2], status: 'asleep', has: false });
    table.change({ type: 'status', fighters: [0], status: '*rage*', has: true });
    table.change({ type: 'uses', fighter: 0, ability: 'sleep', left: 0 });
    table.change({ type: 'sheet', fighters: [0], sheet: { abilities: [{ name: 'turn undead' }] } });
    expect(told(table)).toEqual([
      'The GM rules that Orc 1 and Orc 2 are now asleep, and out.',
      'The GM brings Orc 1 back into the fight.',
      'The GM rules that Orc 2 is no longer asleep.',
      'The GM rules that Mira gains “*rage*”.',
      'The GM rules that Mira’s sleep has no uses left.',
      'The GM changes Mira: abilities (turn undead).',
    ]);
    expect(storyAsMarkdown(table.match.scenario, table.view(0).log)).toContain('\\*rage\\*');
  });
});

describe('one move that names several', () => {
  test('is one undo, which gives the use back, and one redo', () => {
    const table = tableFor(skirmish([MIRA], [ORCS]), { faces: [4, 1] });
    useOn(table, 'sleep', [3, 1]);
    const { fighters, undo } = table.view('gm');
    expect(fighters.map(({ status }) => status)).toEqual(['standing', 'standing', 'standing', 'out']);
    expect([left(table), undo.text]).toEqual([0, 'Take back the use of sleep by Mira and the roll']);
    table.run('gm', { type: 'undo' });
    expect([left(table), table.view(0).prompt.naming]).toEqual([1, null]);
    table.run('gm', { type: 'redo' });
    expect(table.view('gm').fighters).toEqual(fighters);
  });

  test('takes real dice in one run, survives a reload, and skips one whom the GM removes', () => {
    const table = tableFor(skirmish([MIRA], [{ ...ORCS, count: 4 }]), TYPED);
    useOn(table, 'sleep', [1, 2, 3]);
    expect(table.view('gm').prompt.run.map(({ target }) => target)).toEqual(['Orc 1', 'Orc 2', 'Orc 3']);
    roll(table, 6);
    table.match = openRecord(exportRecord(table.match));
    table.change({ type: 'leave', fighters: [2], how: 'fled' });
    expect(table.view('gm').prompt).toMatchObject({ ability: 'sleep', target: 'Orc 3' });
    expect(table.story()).not.toContain('choose again');
    roll(table, 6);
    expect(table.view(1).prompt.fighter).toBe(4);
  });

  test('does not carry over to the next use', () => {
    const table = tableFor(
      skirmish([{ ...FIRST, abilities: ['breath'] }], [{ count: 2, statuses: ['stunned'] }]),
      { faces: [1, 1] },
    );
    useOn(table, 'breath', [1]);
    table.move(0, use('breath', 1));
    expect(table.view(0).prompt.naming.named).toEqual([1]);
  });

  test.each([
    ['cure', [0, 1], /at most 1 fighter/],
    ['bless', [0, 1, 1], /only once/],
    ['bless', [0, 2], /able to take that fighter/],
  ])('is refused whole for %s on %j', (ability, targets, message) => {
    expect(refusal(() => useOn(tableFor(skirmish([WEN, HASK], [ORCS])), ability, targets))).toMatch(message);
  });
});

test('rolls to end statuses are typed in a row, and undone as one', () => {
  const table = tableFor(
    skirmish([{ initiative: -9 }], [{ ...ORCS, count: 2, statuses: ['held', 'poisoned'] }]),
    TYPED,
  );
  const { run, target } = table.view('gm').prompt;
  expect([target, ...run.map(({ name, status }) => `${name} ${status}`)]).toEqual([
    null,
    'Orc 1 held',
    'Orc 1 poisoned',
    'Orc 2 held',
    'Orc 2 poisoned',
  ]);
  roll(table, 4, 4, 3, 5);
  expect(table.view('gm').fighters.map(({ statuses }) => statuses)).toEqual([[], ['poisoned'], ['held']]);
  table.run('gm', { type: 'undo' });
  expect(table.view('gm').prompt.undoneFaces).toEqual([4, 4, 3, 5]);
});

describe('what is played for someone', () => {
  const caster = (abilities) => tableFor(skirmish([{ ...FIRST, abilities }], [ORCS]), TYPED);
  function ordered(abilities, orders, subdue = false) {
    const table = caster(abilities);
    table.run(0, { type: 'subdue', seat: 0, on: subdue });
    table.run(0, { type: 'orders', seat: 0, orders: { habit: 'focus', lastRound: null, ...orders } });
    return table.view('gm').ability;
  }

  test('by orders follows the habit, unless they say to keep limited uses', () => {
    expect(ordered(['sleep', 'gaze'], {})).toBe('sleep');
    expect(ordered(['sleep', 'gaze'], { spend: false })).toBe('gaze');
  });

  test('by orders to subdue is nothing that could kill', () => {
    expect(ordered(['fireball', 'gaze', 'sleep'], {}, true)).toBe('sleep');
  });

  test('at a missed deadline spends no use, but finishes one that was begun', () => {
    const table = caster(['sleep']);
    expect(fallbackChoice(stateOf(table.match), 0)).toEqual(attack(1));
    table.move(0, use('sleep', 1));
    roll(table, 1);
    expect(fallbackChoice(stateOf(table.match), 0)).toEqual(use('sleep', 2));
  });

  test('for a whole mob spends uses only if its label says so', () => {
    const { mobOrders } = tableFor(skirmish([{ ...MIRA, count: 2 }], [ORCS])).view(0).prompt;
    expect(mobOrders.map(({ label, orders }) => [label, orders.spend])).toEqual([
      ['All 2 attack, focused', false],
      ['All 2 attack, spread', false],
      ['All 2 use abilities where they help', true],
    ]);
  });
});

test.each([
  ['a status', ({ rules }) => delete rules.statuses.stunned.endsOn],
  ['a spent use', ({ rules }) => delete rules.abilities.fireball.uses],
])('a replay that differs only in %s says so', (_, edit) => {
  const wall = { endurance: 6, statuses: ['stunned'] };
  const rules = { abilities: { sleep: { gives: 'blessed' } } };
  const table = tableFor(
    skirmish(
      [MIRA, MIRA].map((each, at) => ({ ...each, name: `Mira ${at}` })),
      [wall],
      rules,
    ),
    { faces: [4, 1] },
  );
  table.move(0, use('sleep', 2));
  table.move(1, use('fireball', 2));
  const record = structuredClone(exportRecord(table.match));
  expect(openRecord(record).divergedAt).toBeNull();
  edit(record.scenario);
  expect(openRecord(record).divergedAt).toBe(1);
});

test.each([
  [{ name: 'cuer' }, /Did you mean "cure"/],
  [{ name: 'cure', targets: 99 }, /from 1 to 12/],
  [{ name: 'cure', margin: 1 }, /can’t have "margin"/],
])('the GM can’t put %j on a sheet', (ability, message) => {
  const table = tableFor(skirmish([MIRA], [ORCS]));
  expect(
    refusal(() => table.change({ type: 'sheet', fighters: [0], sheet: { abilities: [ability] } })),
  ).toMatch(message);
});
