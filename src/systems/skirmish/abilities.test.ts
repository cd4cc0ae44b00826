// The clauses on abilities and statuses that the reference cases leave out, and the GM's changes.
import { describe, expect, test } from 'vitest';
import { attack, choices, fight, play } from '../../../test/support/fights.js';
import { refusal } from '../../../test/support/refusal.js';
import { amendSkirmish, stepSkirmish } from './index.js';
import { tacticalChoices } from './menu.js';
import { skirmishBoard } from './view.js';

const FIRST = { initiative: 9 };
const LAST = { initiative: -9 };
const PASS = { action: 'pass' };
const WAIT = { action: 'wait' };
const use = (ability, target) => ({ action: 'use', ability, target });
const reached = (start, ...script) => play(start, ...script).state;
const changed = (start, ...changes) =>
  changes.reduce((state, each) => amendSkirmish(state, each).state, start);
const status = (id, name, has = true) => ({ type: 'status', fighters: [id], status: name, has });
const fighter = (state, id) => skirmishBoard(state, 'gm').fighters[id];
const injuries = (state, id) => fighter(state, id).numbers.injuries;
const takes = (state, name) =>
  choices(state).flatMap(({ ability, target }) => (ability === name ? target : []));
const actor = ({ position }) => position.actor.id;
const result = ({ position }) => position.result;

describe('a status', () => {
  test('is a label, but a tag of its name has none of its effects', () => {
    const rules = { modifiers: { holy: { when: { attacker: 'blessed' }, offence: 1 } } };
    const blow = (sheet) =>
      play(fight(rules, [{ ...FIRST, ...sheet }], [{ statuses: ['blessed'] }]), attack(1), [4]).events[0];
    expect(blow({ statuses: ['blessed'] })).toMatchObject({ hitOn: 3, margin: { total: 1 } });
    expect(blow({ tags: ['blessed'] })).toMatchObject({ hitOn: 4, margin: { total: 1 } });
  });

  test('is read as it stood when the step began', () => {
    const rules = { abilities: { bash: { on: 'hit', gives: 'stunned' } } };
    const struck = reached(fight(rules, [{ abilities: ['bash'] }], [{}]), attack(1), [4]);
    expect([actor(struck), fighter(struck, 1).statuses]).toEqual([1, ['stunned']]);
    // It was given in this step, so it runs only in the next.
    const next = reached(struck, attack(0), [1]);
    expect(fighter(next, 1).statuses).toEqual(['stunned']);
    expect(play(next, attack(1), [1]).events.map(({ type }) => type)).toEqual([
      'attack',
      'idle',
      'expiry',
      'round',
    ]);
  });

  test('runs for one who waited at its later step, and only then', () => {
    const start = fight({ wait: true }, [{ ...FIRST, statuses: ['poisoned'] }], [{}]);
    const waited = reached(start, WAIT);
    expect([injuries(waited, 0), stepSkirmish(waited).kind]).toEqual([0, 'choose']);
    const struck = reached(waited, attack(1), [1]);
    expect([injuries(struck, 0), stepSkirmish(struck).kind]).toEqual([1, 'roll']);
  });

  test('is summed with the others before any injury is taken', () => {
    const start = fight({}, [{ ...FIRST, injuries: 3, statuses: ['poisoned', 'regenerating'] }], [{}]);
    expect(fighter(reached(start, PASS), 0)).toMatchObject({ status: 'standing', numbers: { injuries: 3 } });
  });

  test('does not run once a side has nobody standing', () => {
    const start = fight({}, [{ ...FIRST, injuries: 3, statuses: ['poisoned'] }], [{ injuries: 3 }]);
    expect(result(reached(start, attack(1), [4]))).toBe('first');
  });

  test('is not rolled for by one whom it has put out', () => {
    const start = fight({}, [{ ...FIRST, injuries: 3, statuses: ['poisoned'] }, LAST], [{}]);
    expect(stepSkirmish(reached(start, PASS)).kind).toBe('choose');
  });

  test('that leaves its bearer out counts as a loss for morale', () => {
    const start = fight({}, [{ ...FIRST, abilities: ['sleep'] }], { morale: 7, fighters: [{ count: 3 }] });
    expect(reached(start, use('sleep', 1), [4], PASS).position.testing).toBe(1);
  });
});

describe('riders', () => {
  const struck = (abilities, faces, target = {}, rules = {}) =>
    reached(fight(rules, [{ ...FIRST, abilities }], [target, {}]), attack(1), faces);
  const onHit = (name, fields) => ({ name, on: 'hit', ...fields });

  test('apply as if all at once, and dead outranks out', () => {
    const riders = [onHit('a', { gives: 'asleep' }), onHit('b', { gives: 'petrified' }), 'venom'];
    expect(fighter(struck(riders, [4]), 1)).toMatchObject({
      status: 'dead',
      statuses: ['asleep', 'petrified', 'poisoned'],
      outBy: ['petrified'],
      numbers: { injuries: 1 },
    });
  });

  test('apply in listed order', () => {
    const [gives, removes] = [onHit('a', { gives: 'drained' }), onHit('b', { removes: 'drained' })];
    expect(fighter(struck([gives, removes], [4]), 1).statuses).toEqual([]);
    expect(fighter(struck([removes, gives], [4]), 1).statuses).toEqual(['drained']);
  });

  test('do nothing to a target whom the injuries put out', () => {
    expect(fighter(struck([onHit('a', { gives: 'petrified' })], [4], { injuries: 3 }), 1).status).toBe('out');
  });

  test('on a benefit apply however it was taken, and those on an injury need one', () => {
    const rolled = struck(['grab', 'venom'], [6], { armour: 'plate' }, { insight: 'personal' });
    const { events } = play(rolled, { action: 'benefit', insights: 1 });
    expect(events[0]).toMatchObject({ gives: ['held'], riders: ['grab'] });
  });

  test('don’t go with an ability', () => {
    const start = fight({}, [{ ...FIRST, abilities: ['venom', 'magic-missile'] }], [{}]);
    expect(play(start, use('magic-missile', 1), [4]).events[0].gives).toEqual([]);
  });

  test('don’t kill with a blow to subdue', () => {
    const start = fight({}, [{ ...FIRST, abilities: [onHit('a', { gives: 'petrified' })] }], [{}]);
    expect(fighter(reached(start, { action: 'subdue', target: 1 }, [4]), 1).status).toBe('standing');
  });
});

describe('an ability against foes', () => {
  test('has its own labels in place of the weapon’s, for the attacker alone', () => {
    const modifiers = {
      own: { when: { attacker: 'club' }, offence: 1 },
      spell: { when: { attacker: 'magic' }, offence: 2 },
    };
    const start = fight({ modifiers }, [{ ...FIRST, weapon: 'club', abilities: ['magic-missile'] }], [{}]);
    expect(play(start, use('magic-missile', 1), [1]).events[0].modifiers).toEqual(['spell']);
  });

  test('takes every benefit as damage, with no heft and no specialist', () => {
    const user = { ...FIRST, weapon: 'club', specialised: true, abilities: ['magic-missile'] };
    const start = fight({ insight: 'personal', heft: true }, [user], [{ armour: 'plate' }]);
    expect(injuries(reached(start, use('magic-missile', 1), [6]), 1)).toBe(3);
  });

  test('with no offence or margin deals nothing, whatever the least', () => {
    const user = { ...FIRST, abilities: [{ name: 'hex', gives: 'drained' }] };
    expect(
      injuries(reached(fight({ modifiers: { 'lucky-blow': true } }, [user], [{}]), use('hex', 1), [6]), 1),
    ).toBe(0);
  });

  test('spends one use, takes each fighter once, and takes the place of every attack', () => {
    const start = fight({}, [{ ...FIRST, attacks: 3, abilities: ['breath'] }], [{ count: 3 }]);
    const begun = reached(start, use('breath', 2), [1]);
    expect(choices(begun)).toEqual([use('breath', 1), use('breath', 3), PASS]);
    const stopped = reached(begun, use('breath', 1), [1], PASS);
    expect([actor(stopped), fighter(stopped, 0).abilities[0].left]).toEqual([1, 2]);
    expect(takes(reached(start, attack(1), [1]), 'breath')).toEqual([]);
  });

  test('is on offer after waiting, with the bonus', () => {
    const start = fight({ wait: true }, [{ ...FIRST, abilities: ['magic-missile'] }], [{}]);
    expect(play(start, WAIT, use('magic-missile', 1), [1]).events[0].margin.total).toBe(2);
  });

  test('is all that a fighter with no target may do, beside passing', () => {
    const start = fight(
      { wait: true, modifiers: { volley: true } },
      [{ ...FIRST, abilities: ['sleep'] }],
      [{}],
    );
    expect(choices(start)).toEqual([PASS, use('sleep', 1)]);
  });
});

describe('help', () => {
  const HEALER = { abilities: ['cure'] };

  test.each([
    ['reads nothing of the target bars it', { when: { attacker: 'surprised' } }, []],
    ['compares the sides bars it', { when: { outnumbering: 2 } }, []],
    ['reads the target does not', { when: { attacker: 'surprised' }, unless: { target: 'plate' } }, [0, 1]],
    ['reads the target’s allies does not', { unless: { targetAlly: 'leader' } }, [0, 1]],
    ['asks who is outclassed does not', { when: { outclassed: 0 } }, [0, 1]],
  ])('a bar that %s', (_, conditions, expected) => {
    const modifiers = { bar: { ...conditions, barred: true } };
    const start = fight(
      { modifiers },
      [{ ...FIRST, ...HEALER, tags: ['surprised'] }, {}],
      [{ statuses: ['poisoned'] }],
    );
    const isOwnTurn = stepSkirmish(start).kind === 'choose' && actor(start) === 0;
    expect(isOwnTurn ? takes(start, 'cure') : []).toEqual(expected);
  });

  test('is not barred by a status that bars attacks on its bearer', () => {
    const rules = { statuses: { unseen: { attacked: { barred: true } } } };
    const start = fight(rules, [{ ...FIRST, ...HEALER }, { statuses: ['unseen'] }], [{}]);
    expect(takes(start, 'cure')).toEqual([0, 1]);
  });

  test('lands when the step ends, too late for one who fell in it', () => {
    const given = reached(fight({}, [HEALER, { ...LAST, injuries: 3 }], [{}]), use('cure', 1));
    expect(injuries(given, 1)).toBe(3);
    expect(injuries(reached(given, attack(1), [1]), 1)).toBe(1);
    expect(fighter(reached(given, attack(1), [4]), 1).status).toBe('out');
  });

  test('lands after statuses have run, and rolls are made', () => {
    const start = fight({}, [{ ...FIRST, statuses: ['poisoned'], abilities: ['antidote'] }], [{}]);
    const cured = reached(start, use('antidote', 0), [1]);
    expect(fighter(cured, 0)).toMatchObject({ statuses: [], numbers: { injuries: 1 } });
  });

  test('may be given by one who was put out in its own step', () => {
    const start = fight(
      {},
      [{}],
      [
        { ...HEALER, injuries: 3 },
        { ...LAST, injuries: 2 },
      ],
    );
    expect(injuries(reached(start, attack(1), [4], use('cure', 2)), 2)).toBe(0);
  });

  test('is given by a habit to one who is injured and one from out', () => {
    const habit = (ally) => tacticalChoices(fight({}, [{ ...FIRST, ...HEALER }, ally], [{}]));
    expect(habit({ injuries: 1, endurance: 2 })).toEqual([use('cure', 1)]);
    expect(habit({ injuries: 1 })).toEqual([attack(2)]);
  });
});

describe('a stalemate', () => {
  const WALL = { armour: 'plate' };
  test.each([
    ['nothing could injure', {}, 'stalemate'],
    ['only a cure is left', { abilities: ['cure'], injuries: 1 }, 'stalemate'],
    ['a spell is spent', { abilities: ['sleep'], spent: { sleep: 1 } }, 'stalemate'],
    ['a spell can take nobody', { abilities: ['turn-undead'] }, 'stalemate'],
    ['a rider needs an injury', { abilities: ['venom'] }, 'stalemate'],
    ['a spell is left', { abilities: ['sleep'] }, null],
    ['someone is poisoned', { statuses: ['poisoned'] }, null],
    ['a rider could poison', { abilities: [{ name: 'venom', on: 'hit' }] }, null],
    ['one who could injure is held', { weapon: 'longsword', statuses: ['held'] }, null],
  ])('when %s, and so with %j, is %s', (_, sheet, expected) => {
    expect(result(fight({}, [{ ...WALL, ...sheet }], [WALL]))).toBe(expected);
  });

  test('comes once the last use has failed', () => {
    const start = fight({}, [{ ...WALL, ...FIRST, abilities: ['sleep'] }], [WALL]);
    expect(result(reached(start, use('sleep', 1), [1]))).toBe('stalemate');
  });
});

describe('the GM', () => {
  const revive = (...fighters) => ({ type: 'revive', fighters });
  const sheet = (id, fields) => ({ type: 'sheet', fighters: [id], sheet: fields });

  test('gives a status that counts at once', () => {
    const start = fight({}, [FIRST], [{}]);
    expect(play(changed(start, status(0, 'blessed')), attack(1), [3]).events[0].hit).toBe(true);
    const stunned = changed(start, status(0, 'stunned'));
    expect([actor(stunned), fighter(stunned, 0).statuses]).toEqual([1, []]);
    expect(result(changed(start, status(1, 'asleep')))).toBe('first');
  });

  test('wakes a sleeper, who has its real injuries', () => {
    const start = fight({}, [FIRST], [{ injuries: 1, statuses: ['asleep'] }, {}]);
    for (const change of [status(1, 'asleep', false), revive(1)])
      expect(fighter(changed(start, change), 1)).toMatchObject({
        status: 'standing',
        numbers: { injuries: 1 },
      });
  });

  test('revives one who is dead twice over, even after the fight is won', () => {
    const start = changed(
      fight({}, [FIRST], [{ injuries: 5 }, {}]),
      status(1, 'petrified'),
      status(2, 'asleep'),
    );
    expect([result(start), fighter(start, 1).canRevive]).toEqual(['first', true]);
    const revived = changed(start, revive(0, 1));
    expect(fighter(revived, 1)).toMatchObject({ status: 'standing', statuses: [], numbers: { injuries: 3 } });
    expect([result(revived), actor(revived)]).toEqual([null, 0]);
  });

  test('restores a use, which ends a stalemate', () => {
    const wall = { armour: 'plate' };
    const stuck = fight({}, [{ ...wall, abilities: ['sleep'], spent: { sleep: 1 } }], [wall]);
    expect(takes(changed(stuck, { type: 'uses', fighter: 0, ability: 'sleep', left: 1 }), 'sleep')).toEqual([
      1,
    ]);
  });

  test.each([
    [status(0, 'cursed'), /no status "cursed"/],
    [status(0, 'held', false), /don’t have/],
    [revive(0), /out or dead/],
    [{ type: 'uses', fighter: 0, ability: 'guard', left: 1 }, /no ability "guard" with a number/],
    [{ type: 'uses', fighter: 0, ability: 'cure', left: 2 }, /0 to 1/],
  ])('is refused %j', (change, message) => {
    expect(refusal(() => changed(fight({}, [{ abilities: ['cure', 'guard'] }], [{}]), change))).toMatch(
      message,
    );
  });

  test('waits for a roll to end a status', () => {
    const due = reached(fight({}, [{ ...FIRST, statuses: ['poisoned'] }], [{}]), PASS);
    expect(refusal(() => changed(due, status(0, 'poisoned', false)))).toMatch(/Roll it first/);
  });

  test('changes a sheet, which keeps spent uses by name and gives its new statuses', () => {
    const start = fight(
      {},
      [{ ...FIRST, abilities: ['cure'], spent: { cure: 1 }, statuses: ['drained'] }],
      [{}],
    );
    const abilities = [{ name: 'bless' }, { name: 'cure', uses: 3 }];
    expect(
      fighter(changed(start, status(0, 'blessed'), sheet(0, { abilities, statuses: ['warded'] })), 0),
    ).toMatchObject({
      abilities: [{ left: 1 }, { left: 2 }],
      statuses: ['blessed', 'warded'],
    });
  });

  test('brings in reinforcements with their abilities, statuses and spent uses', () => {
    const troop = {
      name: 'Drake',
      count: 1,
      injuries: 0,
      abilities: [{ name: 'breath' }],
      spent: { breath: 1 },
    };
    const joined = changed(fight({}, [{}], [{}]), {
      type: 'reinforce',
      side: 1,
      troop: { ...troop, statuses: ['warded'] },
    });
    expect(fighter(joined, 2)).toMatchObject({ abilities: [{ left: 2 }], statuses: ['warded'] });
  });

  describe('in the middle of an ability', () => {
    const start = fight({}, [{ ...FIRST, abilities: ['breath', 'bless'] }, { count: 2 }], [{ count: 3 }]);
    const begun = reached(start, use('breath', 3), [1]);

    test('leaves it going, with whom it has named', () => {
      const reordered = changed(
        begun,
        sheet(0, { abilities: [{ name: 'cure' }, { name: 'breath' }] }),
        status(4, 'asleep'),
      );
      expect(choices(reordered)).toEqual([use('breath', 5), PASS]);
    });

    test('ends the turn by taking the ability away', () => {
      expect(actor(changed(begun, sheet(0, { abilities: [] })))).not.toBe(0);
    });

    test('calls off an aim that no longer holds, and no use is spent', () => {
      const off = changed(reached(start, use('breath', 3)), status(3, 'asleep'));
      expect([takes(off, 'breath'), fighter(off, 0).abilities[0].left]).toEqual([[4, 5], 3]);
    });

    test('stuns a helper, and those already named are helped', () => {
      const { state, events } = amendSkirmish(reached(start, use('bless', 1)), status(0, 'stunned'));
      expect(events.map(({ type }) => type)).toEqual(['status', 'use', 'expiry', 'help']);
      expect([1, 2].map((id) => fighter(state, id).statuses)).toEqual([['blessed'], []]);
    });
  });

  test('ends a fight by a change, and help that was given still lands', () => {
    const given = reached(fight({}, [{ abilities: ['cure'], injuries: 2 }], [{}]), use('cure', 0));
    const won = changed(given, { type: 'leave', fighters: [1], how: 'fled' });
    expect([result(won), injuries(won, 0)]).toEqual(['first', 0]);
  });
});
