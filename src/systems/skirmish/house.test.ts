// The rulings on house rules that the reference cases leave out.
import { describe, expect, test } from 'vitest';
import { attack, choices, fight, play } from '../../../test/support/fights.js';
import { healthStep } from './health.js';
import { amendSkirmish, describeSkirmishEvent } from './index.js';
import { orderedPolicy } from './kernel/habits.js';
import { allInjuries } from './kernel/position.js';
import { attackOn } from './kernel/targets.js';
import { choicesBy, tacticalChoices } from './menu.js';
import { SKIRMISH_RULES } from './options.js';

const habitChoices = (state, habit) => choicesBy(state, orderedPolicy(habit));
const named = (...list) => ({
  modifiers: Object.fromEntries(list.map((each, index) => [`r${index}`, each])),
});
const FIRST = { initiative: 9 };
const WAIT = { action: 'wait' };
const targets = (state) => choices(state).flatMap(({ target }) => target ?? []);

describe('the dice of an attack', () => {
  function pool(options, sheet = {}) {
    const start = fight(options, [{ ...FIRST, ...sheet }], [{ weapon: 'club', die: 20 }]);
    const { count, sides, hitOn, benefitOn } = attackOn(start.position, 1).matchup.dice;
    return [count, sides, hitOn, benefitOn];
  }

  test.each([
    ['are the fighter’s own before the rules’', { die: 8 }, { die: 12 }, [1, 12, 4, 6]],
    ['need at least 1 to hit', named({ hitOn: -9 }), {}, [1, 6, 1, 6]],
    ['need at least the hit number for a benefit', named({ hitOn: 1, benefitOn: -4 }), {}, [1, 6, 5, 5]],
    ['are at least one', named({ dice: -3 }), { dice: 2 }, [1, 6, 4, 6]],
    ['are at most ten', named({ dice: 3 }, { dice: 3 }), { dice: 6 }, [10, 6, 4, 6]],
  ])('%s', (_, options, sheet, expected) => expect(pool(options, sheet)).toEqual(expected));

  test('give a benefit for each die at or above its number', () => {
    const start = fight({ die: 10, benefitOn: 8, extraSixes: true }, [{ ...FIRST, dice: 4 }], [{}]);
    expect(play(start, attack(1), [7, 8, 10, 1]).events[0].dealt.total).toBe(3);
  });
});

describe('the injuries of a hit', () => {
  const blow = (face, options, weapon = 'staff') =>
    play(
      fight(
        { ...options, armour: { coat: 3 } },
        [{ ...FIRST, weapon }],
        [{ weapon: 'club', armour: 'coat', endurance: 40 }],
      ),
      attack(1),
      [face],
    );
  /** A tier of 1 against 3 is a margin of −2, which a modifier then makes up. */
  const withMargin = (margin, ...effects) => ({ ...named({ offence: margin + 2 }, ...effects), heft: true });

  test.each([
    ['gain nothing from `injuries` unless it gets through', -1, 4, [{ injuries: 3 }], 0],
    ['gain all the `injuries`', 0, 4, [{ injuries: 3 }, { injuries: -1 }], 3],
    ['stay at least 1', 1, 4, [{ injuries: -5 }], 1],
    ['are raised to the largest `least` by a benefit', -4, 6, [{ least: 1 }, { least: 3 }], 3],
    ['are not raised without one', -4, 5, [{ least: 3 }], 0],
    ['are cut to the smallest `most`', 5, 4, [{ most: 4 }, { most: 2 }], 2],
    ['meet `most` after `least`', -4, 6, [{ least: 3, most: 2 }], 2],
  ])('%s', (_, margin, face, effects, expected) => {
    const { total, terms } = blow(face, withMargin(margin, ...effects)).events[0].dealt;
    expect(total).toBe(expected);
    expect(
      Math.max(
        0,
        terms.reduce((sum, { value }) => sum + value, 0),
      ),
    ).toBe(expected);
  });

  test('take heft and `injuries` together before the minimum, and the story says so', () => {
    const { state, events } = blow(4, withMargin(0, { injuries: 1 }), 'dagger');
    const [{ text, detail }] = describeSkirmishEvent(state.scenario, state.position.field, events[0]);
    expect(text).toBe('Red hits Blue (r0, r1): now bruised (1 of 40 injuries).');
    expect(detail[0]).toContain('1 hit − 1 heft + 1 r1 = 1 injury');
  });

  test('are not raised by a benefit taken as insight', () => {
    const { state } = blow(6, { ...withMargin(-4, { least: 2 }), insight: 'personal' });
    expect(play(state, { action: 'benefit', insights: 1 }).events[0].dealt.total).toBe(0);
  });
});

describe('endurance', () => {
  test.each([
    [1, [0, 4, 5]],
    [2, [0, 2, 4, 5]],
    [4, [0, 1, 2, 3, 4, 5]],
    [9, [0, 1, 1, 2, 2, 3, 3, 3, 3, 4, 5]],
  ])('of %i has its steps on the track', (endurance, steps) => {
    expect(steps.map((_, injuries) => healthStep(SKIRMISH_RULES, endurance, injuries))).toEqual(steps);
  });

  test.each([
    ['attack', 3, 'dead'],
    ['subdue', 2, 'out'],
  ])('of 2 limits a blow to %s to %i injuries', (action, injuries, effect) => {
    const start = fight({}, [{ ...FIRST, weapon: 'longsword' }], [{ endurance: 2 }]);
    expect(play(start, { action, target: 1 }, [6]).events[0]).toMatchObject({ injuries, effect });
  });

  test('that the GM changes neither raises nor kills those who are out', () => {
    const start = fight({}, [{}], [{ injuries: 3 }, { injuries: 4 }, { injuries: 5 }, {}]);
    const after = (endurance) =>
      amendSkirmish(start, { type: 'sheet', fighters: [1, 2, 3], sheet: { endurance } }).state.position;
    expect([9, 1].map((endurance) => allInjuries(after(endurance)).slice(1, 4))).toEqual([
      [3, 9, 10],
      [2, 1, 2],
    ]);
  });
});

describe('several attacks', () => {
  const troll = { ...FIRST, weapon: 'longsword', attacks: 3 };

  test('may wait only before the first, and then all gain the +1', () => {
    const start = fight({ wait: true }, [troll], [{ endurance: 40 }]);
    expect(choices(play(start, attack(1), [1]).state)).toEqual([attack(1)]);
    const { state } = play(start, WAIT, attack(1), [1], attack(1), [1]);
    expect(play(state, attack(1), [1]).events[0].margin.total).toBe(4);
  });

  test('are lost when no target is left', () => {
    const ranks = [{ tags: 'front' }, { tags: 'rear' }];
    const { state } = play(fight({ modifiers: { ranks: true } }, [troll], ranks), attack(1), [4]);
    expect(state.position.actor.id).toBe(2);
  });

  test('are all made by a fighter who fell in the same step', () => {
    const start = fight({}, [{ ...troll, attacks: 1, endurance: 40 }], [troll]);
    const { state } = play(start, attack(1), [6], attack(0), [1], attack(0), [1]);
    expect([state.position.actor.id, state.position.made, state.position.result]).toEqual([1, 2, null]);
  });
});

describe('conditions', () => {
  const applied = (state, target) => play(state, attack(target), [4]).events[0].modifiers;

  test.each([
    ['its weapon', 'War Pick'],
    ['its armour', 'MAIL'],
    ['its own tag', 'half_orc'],
    ['its weapon’s tag', 'Armor piercing'],
    ['any of a list', ['elf', 'Half Orc']],
  ])('know a fighter by %s, however it is spelt', (_, attacker) => {
    const weapons = { 'war-pick': { tier: 1, speed: 9, tags: ['armour_Piercing'] } };
    const reds = [{ weapon: 'war pick', armour: 'mail', tags: ['Half-Orc'] }];
    const rules = {
      weapons,
      ...named({ when: { attacker }, offence: 1 }, { when: { target: attacker }, offence: 1 }),
    };
    expect(applied(fight(rules, reds, [{}]), 1)).toEqual(['r0']);
  });

  test('need all of `when`, and fail only on all of `unless`', () => {
    const [yes, no] = [{ attacker: 'club' }, { target: 'plate' }];
    const rules = named(
      { when: { ...yes, ...no }, offence: 1 },
      { unless: { ...yes, ...no }, offence: 1 },
      { unless: yes, offence: 1 },
      { when: {}, unless: {}, offence: 1 },
    );
    expect(applied(fight(rules, [{ ...FIRST, weapon: 'club' }], [{}]), 1)).toEqual(['r1', 'r3']);
  });

  test('count as an ally only someone else who is standing', () => {
    const rules = named({ when: { attackerAlly: 'leader' }, offence: 1 });
    const leader = { ...FIRST, tags: 'leader' };
    const allies = [{}, { tags: 'leader', injuries: 4 }, { tags: 'leader' }];
    expect(allies.map((ally) => applied(fight(rules, [leader, ally], [{}]), 2))).toEqual([[], [], ['r0']]);
  });

  test('judge `outclassed` by the sheets, whatever waiting and modifiers add', () => {
    const rules = { wait: true, ...named({ offence: 5 }, { when: { outclassed: 2 }, offence: 1 }) };
    const against = (armour) => play(fight(rules, [{ ...FIRST, weapon: 'club' }], [{ armour }]), WAIT).state;
    expect(['mail', 'plate'].map((armour) => applied(against(armour), 1))).toEqual([['r0'], ['r0', 'r1']]);
  });

  test('are read as the step began, and for a fighter who waits as its later step did', () => {
    const rules = { wait: true, ...named({ when: { attackerInjuries: 1 }, offence: 1 }) };
    const { state } = play(fight(rules, [{}], [{}]), attack(1), [4]);
    expect([applied(state, 0), applied(play(state, WAIT).state, 0)]).toEqual([[], ['r0']]);
  });

  test('keep a bar all step, though the front rank falls in it', () => {
    const reds = [
      { ...FIRST, weapon: 'longsword', count: 2 },
      { weapon: 'longsword', initiative: 8 },
    ];
    const start = fight({ modifiers: { ranks: true } }, reds, [{ tags: 'front' }, { tags: 'rear' }]);
    const { state, events } = play(start, attack(3), [4]);
    expect(events[1]).toEqual({ type: 'no-turn', fighters: [1], modifiers: ['ranks'] });
    expect([state.position.actor.id, targets(state)]).toEqual([2, [4]]);
  });
});

describe('a stalemate', () => {
  const KNIGHT = { armour: 'plate', tags: 'knight' };
  const result = (options, reds = [KNIGHT]) => fight(options, reds, [{ armour: 'plate' }]).position.result;
  const only = (attacker, effects) => ({ when: { attacker }, ...effects });

  test.each([
    ['is broken by `least`', named({ least: 1 }), null],
    ['is not, if no benefit can be rolled', { benefitOn: 7, ...named({ least: 1 }) }, 'stalemate'],
    ['is broken by `offence`', named({ offence: 2 }), null],
    ['is not broken by `injuries`', named({ injuries: 5 }), 'stalemate'],
    ['holds if nobody can hit', { hitOn: 7, ...named({ offence: 9 }) }, 'stalemate'],
    ['holds if everyone is barred', named({ offence: 9, barred: true }), 'stalemate'],
    ['is broken by insight', { insight: 'personal' }, null],
    ['is not, if no benefit can be rolled', { insight: 'personal', benefitOn: 7 }, 'stalemate'],
  ])('%s', (_, options, expected) => expect(result(options)).toBe(expected));

  test('counts shared insight from a standing ally who may attack and can roll a benefit', () => {
    // The scout can learn but never injure, and the others can injure but never learn.
    const rules = (insight, more = {}) => ({
      insight,
      benefitOn: 7,
      ...named(only('scout', { offence: -9, ...more })),
    });
    const scout = { tags: 'scout', die: 8, armour: 'plate' };
    expect([
      result(rules('shared'), [KNIGHT, scout]),
      result(rules('personal'), [KNIGHT, scout]),
      result(rules('shared'), [KNIGHT, { ...scout, injuries: 4 }]),
      result(rules('shared'), [KNIGHT, { ...scout, die: 6 }]),
      result(rules('shared', { barred: true }), [KNIGHT, scout]),
    ]).toEqual([null, 'stalemate', 'stalemate', 'stalemate', 'stalemate']);
  });

  test('is put off by `firstRounds` until that round is over, unless its labels fit nobody', () => {
    const early = (attacker) => named({ when: { attacker, firstRounds: 2 }, dice: -1 });
    const round = [attack(1), [1], attack(0), [1]];
    const start = fight(early('knight'), [KNIGHT], [{ armour: 'plate' }]);
    expect(play(start, ...round).state.position.result).toBeNull();
    expect(play(start, ...round, ...round).state.position).toMatchObject({ result: 'stalemate', round: 2 });
    expect(result(early('ghost'))).toBe('stalemate');
  });

  test('is read afresh after a step', () => {
    const rules = named({ unless: { targetInjuries: 1 }, when: { attacker: 'knight' }, offence: 3 });
    const start = fight(rules, [{ ...KNIGHT, ...FIRST }], [{ armour: 'plate' }]);
    expect(play(start, attack(1), [4]).state.position.result).toBe('stalemate');
  });

  test('comes after the test of morale', () => {
    const blues = { morale: 7, fighters: [{ endurance: 1 }, { armour: 'plate' }] };
    const { state } = play(fight({}, [{ ...KNIGHT, ...FIRST }], blues), attack(1), [4]);
    expect(
      [
        [4, 4],
        [3, 4],
      ].map((faces) => play(state, faces).state.position.result),
    ).toEqual(['first', 'stalemate']);
  });
});

describe('a habit', () => {
  const hero = [{ ...FIRST, weapon: 'club' }];
  const aims = (state, habit) => habitChoices(state, habit).map(({ target }) => target);

  test('counts the injuries that are left, not those taken', () => {
    const state = fight({}, hero, [
      { endurance: 9, injuries: 5 },
      { endurance: 2 },
      { endurance: 3, injuries: 0 },
    ]);
    expect([aims(state, 'focus'), aims(state, 'spread')]).toEqual([[2], [1]]);
  });

  test('that can injure nobody keeps to those it could learn from', () => {
    const blues = [
      { armour: 'plate', tags: 'blur' },
      { armour: 'plate', tough: true },
    ];
    const rules = (insight) => ({ insight, ...named({ when: { target: 'blur' }, benefitOn: 1 }) });
    expect(['off', 'personal'].map((insight) => aims(fight(rules(insight), hero, blues), 'focus'))).toEqual([
      [1],
      [2],
    ]);
  });

  test('waits by the margins against its targets alone, modifiers included', () => {
    const blues = [{ armour: 'mail', tags: 'front' }, { tags: 'rear' }];
    const first = (more) =>
      habitChoices(fight({ wait: true, modifiers: { ranks: true, ...more } }, hero, blues), 'focus');
    expect([first({}), first({ keen: { offence: 1 } })]).toEqual([[WAIT], [attack(1)]]);
  });

  test('of `random` picks among those it can injure, or else among all, and may be a fighter’s own', () => {
    const own = [{ ...hero[0], tactics: 'random' }];
    const picks = (blues) => tacticalChoices(fight({}, own, blues)).map(({ target }) => target);
    expect(picks([{}, { armour: 'plate' }, { injuries: 2 }])).toEqual([1, 3]);
    expect(picks([{ armour: 'plate', count: 2 }])).toEqual([1, 2]);
  });
});
