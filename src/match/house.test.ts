// House rules at a table.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { refusal } from '../../test/support/refusal.js';
import { tableFor } from '../../test/support/table.js';
import { odds } from '../analysis/index.js';
import { resolveScenario } from '../scenario/index.js';
import { amendSkirmish, describeModifier, startSkirmish } from '../systems/skirmish/index.js';
import { SKIRMISH_RULES } from '../systems/skirmish/options.js';
import { exportRecord, logFor, parseRecord, storyAsText, stringifyRecord } from './index.js';

const HERO = { name: 'Hero', weapon: 'longsword', initiative: 9, endurance: 40 };
const orcs = (count, more = {}) => ({ name: 'Orc', count, ...more });

/** The dice are typed. A side is its list of fighters, or its whole mapping. */
function tableOf(reds, blues, rules = {}, players = []) {
  const sides = [reds, blues].map((given, side) => ({
    name: ['Red', 'Blue'][side],
    ...(Array.isArray(given) ? { fighters: given } : given),
  }));
  const scenario = resolveScenario({ rules: { extends: 'skirmish', ...rules }, sides });
  const table = tableFor(scenario, { settings: { dice: 'typed' }, players });
  const gm = () => table.view('gm');
  const act = (choice) => table.run('gm', { type: 'move', prompt: gm().seatPrompts[0].id, choice });
  const roll = (...faces) => table.run('gm', { type: 'rolls', prompt: gm().prompt.id, faces });
  function strike(target, ...faces) {
    act({ action: 'attack', target });
    roll(...faces);
  }
  function passRound() {
    for (const { round } = gm(); gm().round === round && gm().testing === null; ) act({ action: 'pass' });
  }
  function replays() {
    const replayed = parseRecord(stringifyRecord(exportRecord(table.match)));
    expect([replayed.divergedAt, logFor(replayed, 'gm')]).toEqual([null, logFor(table.match, 'gm')]);
  }
  return Object.assign(table, { gm, act, roll, strike, passRound, replays });
}

describe('changing weapon', () => {
  const CLAWS = { weapons: { claws: { tier: 2, speed: 3, tags: 'natural' } } };
  const offered = (table, seat) => table.view(seat).prompt.choices.flatMap(({ weapon }) => weapon ?? []);

  test('offers no creature’s own weapon, but to that creature', () => {
    const table = tableOf([HERO], [{ creature: 'Wolf' }, { name: 'Cat', weapon: 'claws' }], CLAWS);
    const gear = { weapon: { tier: 5, speed: 1, heft: 0 }, armour: 0 };
    table.change({ type: 'reinforce', side: 1, troop: { weapon: 'dragon-attack', armour: 'scales' }, gear });
    const standard = Object.keys(SKIRMISH_RULES.weapons);
    expect(Object.keys(table.gm().rules.weapons)).toEqual([
      ...standard,
      'claws',
      'wolf-attack',
      'dragon-attack',
    ]);
    expect(offered(table, 0)).toEqual(standard.filter((weapon) => weapon !== 'longsword'));
    expect(refusal(() => table.act({ action: 'change-weapon', weapon: 'claws' }))).toMatch(
      /a creature’s own/,
    );
    while (!table.view(2).prompt) table.act({ action: 'pass' });
    table.act({ action: 'change-weapon', weapon: 'dagger' });
    while (!table.view(2).prompt) table.act({ action: 'pass' });
    expect(offered(table, 2)).toEqual([...standard.filter((weapon) => weapon !== 'dagger'), 'claws']);
  });

  test('leaves a specialist’s bonus and an enchantment with the weapon on the sheet', () => {
    const table = tableOf(
      [{ ...HERO, specialised: true, enchantedWeapon: true }],
      [orcs(1, { endurance: 40 })],
    );
    const onSix = (weapon) => {
      if (weapon) table.act({ action: 'change-weapon', weapon });
      table.passRound();
      return table.view(0).prompt.targets[0].prospect.onSix;
    };
    // A trident has the longsword's tier.
    expect([onSix(), onSix('trident'), onSix('longsword'), onSix('trident')]).toEqual([7, 5, 7, 5]);
    table.change({ type: 'sheet', fighters: [0], sheet: { dice: 2 } });
    expect(onSix()).toBe(5);
    table.change({ type: 'sheet', fighters: [0], sheet: { weapon: 'trident' } });
    expect(onSix()).toBe(7);
    table.replays();
  });

  test('goes by the earlier rulings in a game that was begun under them, however often it is exported', () => {
    for (const file of readdirSync('test/fixtures/rulings').filter((name) => name.endsWith('.record.json'))) {
      const match = parseRecord(fixture(`rulings/${file}`));
      const again = parseRecord(stringifyRecord(exportRecord(match)));
      expect([again.divergedAt, logFor(again, 'gm')]).toEqual([null, logFor(match, 'gm')]);
      expect(exportRecord(again)).toMatchObject({ version: 4, begunIn: 2 });
    }
  });
});

test('a most of 0 makes a fighter immune to all but the exception', () => {
  const ward = { when: { target: 'wight' }, unless: { attacker: 'silver' }, most: 0 };
  const table = tableOf([HERO], [orcs(1, { tags: 'wight' })], { modifiers: { ward } });
  table.strike(1, 6);
  expect(table.story()).toContain('Hero hits Orc (ward): it does not get through.');
  const scoreWith = (tags) =>
    odds(tableOf([{ ...HERO, tags }], [orcs(1, { tags: 'wight' })], { modifiers: { ward } }).match.scenario)
      .first;
  expect([scoreWith([]), scoreWith(['silver'])]).toEqual([0, expect.closeTo(1, 6)]);
  expect(describeModifier(ward)).toMatch(/, no hit injures, unless/);
});

describe('morale', () => {
  const band = (count, more) => tableOf([HERO], { morale: 7, fighters: [orcs(count, more)] });

  test('is tested at the first loss and at half, and not between or after', () => {
    const table = band(6);
    const tested = [1, 2, 3, 4].map((orc) => {
      table.strike(orc, 4);
      const { testing } = table.gm();
      if (testing !== null) table.roll(3, 4);
      table.passRound();
      return testing;
    });
    expect(tested).toEqual([1, null, 1, null]);
    expect(table.story()).toContain('The morale of Blue holds.\n      2d6 3 + 4 = 7, not above morale 7');
  });

  test('that breaks ends the fight, and can be undone and redone', () => {
    const table = band(2, { injuries: 1 });
    table.strike(1, 4);
    expect(table.gm().prompt).toMatchObject({ count: 2, sides: 6, rollers: ['Blue'], target: null });
    expect(refusal(() => table.change({ type: 'injuries', fighter: 2, injuries: 0 }))).toMatch(
      /test of morale/,
    );
    table.roll(4, 4);
    const routed = { result: 'first', sides: [{ fled: false }, { fled: true }] };
    expect(table.gm()).toMatchObject({ ...routed, undo: { text: 'Take back the morale roll of Blue' } });
    expect(table.gm().fighters[2]).toMatchObject({
      status: 'fled',
      canReturn: false,
      numbers: { injuries: 1 },
    });
    table.run('gm', { type: 'undo' });
    expect(table.gm()).toMatchObject({ result: null, testing: 1 });
    table.run('gm', { type: 'redo' });
    expect(table.gm()).toMatchObject(routed);
    table.replays();
  });

  test.each([
    [[6, 6], [6, 6], 'draw'],
    [[6, 6], [1, 1], 'second'],
    [[1, 1], [1, 1], null],
  ])('is rolled by both sides if both must: %j and %j', (first, second, result) => {
    const side = { morale: 7, fighters: [{ ...HERO, endurance: 1 }, {}] };
    const table = tableOf(side, side);
    table.strike(2, 4);
    table.strike(0, 4);
    table.roll(...first);
    expect(table.gm()).toMatchObject({ result: null, testing: 1 });
    table.roll(...second);
    expect(table.gm().result).toBe(result);
  });

  test.each(['flee', 'surrender'])(
    'counts one who chooses to %s as a loss, once the step is over',
    (action) => {
      const table = band(3);
      table.strike(1, 1);
      table.act({ action });
      table.act({ action: 'pass' });
      expect(table.gm().testing).toBeNull();
      table.act({ action: 'pass' });
      expect(table.gm().testing).toBe(1);
    },
  );

  test('counts one whom the GM takes out, unless the GM puts that right first', () => {
    const tested = (...injuries) => {
      const table = band(3);
      for (const each of injuries) table.change({ type: 'injuries', fighter: 1, injuries: each });
      table.strike(2, 1);
      return table.gm().testing;
    };
    expect([tested(4), tested(4, 0)]).toEqual([1, null]);
  });

  test('is not tested for a side that left and was brought back', () => {
    const table = band(1);
    table.strike(1, 1);
    table.act({ action: 'flee' });
    table.change({ type: 'return', fighters: [1] });
    expect(table.gm()).toMatchObject({ result: null, testing: null, round: 2 });
  });

  test('leaves out of a side’s strength those who began out', () => {
    const table = tableOf([HERO], {
      morale: 7,
      fighters: [orcs(4), { name: 'Corpse', count: 4, injuries: 5 }],
    });
    table.strike(1, 4);
    table.roll(1, 1);
    table.passRound();
    table.strike(2, 4);
    expect(table.gm().testing).toBe(1);
  });

  test('is not tested when reinforcements come, but half may then be crossed again', () => {
    const table = band(2);
    table.strike(1, 4);
    table.roll(1, 1);
    table.change({ type: 'reinforce', side: 1, troop: orcs(1) });
    table.passRound();
    expect(table.gm()).toMatchObject({ testing: null, round: 2 });
    table.strike(2, 4);
    expect(table.gm().testing).toBe(1);
  });

  test('has dice of its own, which no run of attacks takes', () => {
    const table = tableOf([{ ...HERO, dice: 2, count: 2 }], { morale: 7, fighters: [orcs(3)] });
    table.strike(2, 4, 1);
    for (const seat of [0, 1])
      table.run('gm', { type: 'orders', seat, orders: { habit: 'focus', lastRound: 1 } });
    expect(table.gm().prompt.run).toEqual([{ name: 'Hero 2', count: 2 }]);
    table.roll(1, 1);
    expect(table.gm().prompt.run).toEqual([{ name: 'Blue', count: 2 }]);
  });
});

describe('several attacks', () => {
  function afterOne() {
    const table = tableOf([{ ...HERO, attacks: 3 }], [orcs(2)]);
    table.strike(1, 1);
    return table;
  }
  const due = (table) => table.gm().seatPrompts.map(({ fighter, attack }) => [fighter, attack])[0];

  test('are counted, and undone one at a time', () => {
    const table = afterOne();
    expect(table.gm().seatPrompts[0].choices.map(({ action }) => action)).not.toContain('change-weapon');
    table.act({ action: 'attack', target: 2 });
    expect(table.gm().undo.text).toBe('Take back the second attack by Hero on Orc 2');
    table.run('gm', { type: 'undo' });
    expect(due(table)).toEqual([0, 2]);
  });

  test.each([
    [{ type: 'sheet', fighters: [0], sheet: { weapon: 'club' } }, [0, 2]],
    [{ type: 'reinforce', side: 1, troop: orcs(1) }, [0, 2]],
    [{ type: 'sheet', fighters: [0], sheet: { attacks: 1 } }, [1, 1]],
  ])('go on as they should after the GM’s %j', (change, expected) => {
    const table = afterOne();
    table.change(change);
    expect(due(table)).toEqual(expected);
    table.replays();
  });

  test('do not start afresh when the GM ends the fight and reopens it', () => {
    const table = afterOne();
    table.change({ type: 'leave', fighters: [1, 2], how: 'fled' });
    table.change({ type: 'return', fighters: [1, 2] });
    expect(due(table)).toEqual([1, 1]);
  });

  test('ask for new dice if the GM changes the die that was due', () => {
    const table = afterOne();
    table.act({ action: 'attack', target: 1 });
    const { id } = table.gm().prompt;
    table.change({ type: 'sheet', fighters: [0], sheet: { die: 10 } });
    expect(table.gm().prompt).toMatchObject({ sides: 10, id: expect.not.stringMatching(`^${id}$`) });
  });
});

describe('bars', () => {
  const OSR = { extends: 'skirmish-osr' };

  test('say why a target is out of reach, and prospects hold the modifiers', () => {
    const blues = [{ tags: ['front', 'shield'] }, { tags: 'rear' }];
    expect(tableOf([HERO], blues, OSR).view(0).prompt).toMatchObject({
      targets: [{ fighter: 1, prospect: { hitOn: 5, modifiers: ['shields'] } }],
      barred: [{ fighter: 2, modifiers: ['ranks'] }],
    });
  });

  test('say who has no turn, on the board and in the story', () => {
    const table = tableOf([HERO], [orcs(2, { tags: 'surprised' })], OSR, ['person', 'computer']);
    expect(table.view(0)).toMatchObject({
      turns: [{ fighter: 0 }],
      fighters: [{ barredBy: [] }, { barredBy: ['surprise'] }, { barredBy: ['surprise'] }],
    });
    table.strike(1, 1);
    expect(table.story(0)).toMatch(
      /Orc 1 and Orc 2 have no target, and no turn \(surprise\)\.\n\nRound 2\n$/,
    );
    expect(table.view(0).turns).toHaveLength(3);
  });

  test('leave a round in which nobody has a turn in the story', () => {
    const table = tableOf([HERO], [orcs(1)], { modifiers: { volley: true } }, ['computer', 'computer']);
    for (const seat of [0, 1]) table.run('gm', { type: 'player', seat, player: 'person' });
    expect(
      table
        .view(0)
        .log.slice(0, 3)
        .map(({ round, event }) => [round, event.type]),
    ).toEqual([
      [1, 'round'],
      [1, 'no-turn'],
      [2, 'round'],
    ]);
    table.roll(1);
    table.passRound();
    for (let undos = 0; undos < 3; undos++) table.run('gm', { type: 'undo' });
    expect(table.gm().log.findLast(({ event }) => event.type === 'round').event.round).toBe(2);
    table.replays();
  });

  test('on everyone can’t be played through, but can be changed', () => {
    const rules = { modifiers: { truce: { unless: { attacker: 'traitor' }, barred: true } } };
    const table = tableOf([HERO], [orcs(1)], rules, ['computer', 'computer']);
    expect(refusal(() => table.change({ type: 'play-on' }))).toMatch(/nobody would have a turn/);
    table.run('gm', { type: 'player', seat: 1, player: 'person' });
    table.change({ type: 'sheet', fighters: [1], sheet: { tags: ['Traitor'] } });
    expect(table.gm()).toMatchObject({ result: null, round: 1, seatPrompts: [{ fighter: 1 }] });
    table.replays();
  });

  test('that come while the GM plays on stop the fight, and further changes pass no rounds', () => {
    const rules = { modifiers: { asleep: { when: { attacker: 'asleep' }, barred: true } } };
    const table = tableOf([{ armour: 'plate' }], [{ armour: 'plate' }], rules, ['computer', 'computer']);
    table.change({ type: 'play-on' });
    table.change({ type: 'sheet', fighters: [0, 1], sheet: { tags: ['asleep'] } });
    const { result, round } = table.gm();
    table.change({ type: 'injuries', fighter: 0, injuries: 1 });
    expect([result, table.gm().result, table.gm().round]).toEqual(['stalemate', 'stalemate', round]);
  });

  test('still leave a person the turn, to pass, flee or change weapon', () => {
    const table = tableOf(
      [
        { ...HERO, tags: 'surprised' },
        { name: 'Squire', initiative: -9 },
      ],
      [orcs(1)],
      OSR,
    );
    const { choices, targets, barred } = table.view(0).prompt;
    expect([...new Set(choices.map(({ action }) => action))]).toEqual([
      'pass',
      'flee',
      'surrender',
      'change-weapon',
    ]);
    expect([targets, barred]).toEqual([[], [{ fighter: 2, modifiers: ['surprise'] }]]);
    table.move(0, { action: 'flee' });
    expect(table.gm().fighters[0].status).toBe('fled');
    table.replays();
  });

  test('let a mob that a person plays pass all at once', () => {
    const table = tableOf([{ initiative: -9 }], [orcs(3, { tags: 'surprised' })], OSR);
    const [{ label, orders }] = table.view(1).prompt.mobOrders;
    expect(label).toBe('All 3 pass, if they can’t attack');
    table.run(1, { type: 'orders', seat: 1, orders });
    expect(table.gm()).toMatchObject({ round: 1, seatPrompts: [{ fighter: 0 }] });
  });

  test('on a hidden fighter are told only to those who know it', () => {
    const table = tableOf([HERO], [orcs(1, { tags: ['surprised', 'shield'], hidden: true })], OSR);
    expect(['gm', 1, 0].map((role) => table.view(role).fighters[1].barredBy.length)).toEqual([1, 1, 0]);
    table.strike(1, 1);
    expect(table.story('gm')).toContain('(shields)');
    expect(JSON.stringify(table.view(0).log)).not.toMatch(/surprise|shield|"hitOn":5/);
  });
});

test('a hidden side’s test of morale shows only whether it held', () => {
  const table = tableOf([HERO], { morale: 9, fighters: [orcs(2, { hidden: true })] });
  table.strike(1, 4);
  table.roll(5, 3);
  expect(table.view(0).sides[1].morale).toBeNull();
  expect(table.view(0).log.at(-1)).toMatchObject({
    event: { faces: null, morale: null },
    lines: [{ text: 'The morale of Blue holds.', detail: [] }],
  });
});

test('a tag that is nothing once respelt is refused, since its record could not be opened', () => {
  const table = tableOf([HERO], [orcs(1)]);
  expect(refusal(() => table.change({ type: 'sheet', fighters: [0], sheet: { tags: ['_'] } }))).toMatch(
    /empty/,
  );
});

const fixture = (path) => readFileSync(`test/fixtures/${path}`, 'utf8');

test('reinforcements that leave out some traits get the defaults', () => {
  const { scenario: old } = JSON.parse(fixture('stored/0.1.0/skirmish-finished.record.json'));
  const [troop] = old.sides[0].fighters;
  expect([old.rules.die, troop.attacks, old.sides[0].morale]).toEqual([undefined, undefined, undefined]);
  const full = resolveScenario(old);
  const [whole] = full.sides[0].fighters;
  const reinforced = (troop) =>
    amendSkirmish(startSkirmish(full).state, { type: 'reinforce', side: 0, troop }).state.position;
  expect(reinforced(troop)).toEqual(reinforced(whole));
  const views = (troop) => {
    const table = tableFor(full, { host: { random: (bound) => bound - 1 } });
    table.change({ type: 'reinforce', side: 0, troop });
    return ['gm', 0, 'spectator'].map(table.view);
  };
  expect(views(troop)).toEqual(views(whole));
});

test('a stored record that uses house rules tells the story that it told when it was played', () => {
  const match = parseRecord(fixture('house/guardroom.record.json'));
  const events = logFor(match, 'gm').map(({ event }) => event);
  expect(match.divergedAt).toBeNull();
  expect(events).toMatchObject(JSON.parse(fixture('house/guardroom.events.json')));
  expect(storyAsText(match.scenario, logFor(match, 'gm'))).toMatch(/surprise.*shields.*breaks/s);
});
