import { describe, expect, test } from 'vitest';
import { attack, choices, fight, play } from '../../../test/support/fights.js';
import { amendSkirmish, describeSkirmishEvent } from './index.js';
import { diceOf } from './roll.js';

const actions = (state) => choices(state).map(({ action }) => action);

function dealt(margin, faces, { heft = 0, options = {}, ...sheet } = {}) {
  const gear = { weapons: { blade: { tier: 4, speed: 9, heft } }, armour: { coat: 4 - margin } };
  const state = fight(
    { ...gear, ...options },
    [{ weapon: 'blade', dice: faces.length, ...sheet }],
    [{ armour: 'coat' }],
  );
  return play(state, attack(1), faces).events[0].dealt.total;
}

describe('an attack', () => {
  const MARGINS = [-3, -2, -1, 0, 1, 2, 3, 4];
  test.each([
    [1, [0, 0, 0, 0, 0, 0, 0, 0]],
    [3, [0, 0, 0, 0, 0, 0, 0, 0]],
    [4, [0, 0, 0, 1, 2, 3, 4, 5]],
    [5, [0, 0, 0, 1, 2, 3, 4, 5]],
    [6, [0, 0, 1, 2, 3, 4, 5, 6]],
  ])('with a %i follows the margin table', (face, injuries) => {
    expect(MARGINS.map((margin) => dealt(margin, [face]))).toEqual(injuries);
  });

  test('by a specialist adds one injury an attack, and only to a 6', () => {
    expect([[5], [6]].map((faces) => dealt(-2, faces, { specialised: true }))).toEqual([0, 1]);
    expect(dealt(0, [6, 6], { specialised: true, options: { extraSixes: true } })).toBe(4);
    expect(dealt(0, [6, 6], { specialised: true })).toBe(3);
  });

  test('with heft never changes what gets through', () => {
    const options = { heft: true };
    expect([-1, 0].map((margin) => dealt(margin, [4], { heft: 1, options }))).toEqual([0, 2]);
    expect([0, 1, 2].map((margin) => dealt(margin, [4], { heft: -1, options }))).toEqual([1, 1, 2]);
  });

  test('shows its arithmetic', () => {
    const { state, events } = play(
      fight({}, [{ weapon: 'dagger', strong: true }], [{ weapon: 'club', armour: 'mail' }]),
      attack(1),
      [6],
    );
    expect(describeSkirmishEvent(state.scenario, state.position.field, events[0])).toEqual([
      {
        text: 'Red hits Blue: now battered.',
        detail: ['d6 6; 2 offence − 2 defence = margin 0; 1 hit + 1 benefit = 2 injuries'],
      },
    ]);
  });
});

test('four dice fall into the classes known from Blades in the Dark', () => {
  const [miss, hit, six, ...sixes] = diceOf({ count: 4, sides: 6, hitOn: 4, benefitOn: 6 })
    .classes()
    .map(({ weight }) => weight);
  expect([miss, hit, six, sixes.reduce((sum, weight) => sum + weight)]).toEqual([81, 544, 500, 171]);
});

describe('a round', () => {
  const swordsman = [{ weapon: 'longsword' }];

  test('lets a fighter put out in its own step strike back, but not wait', () => {
    const { state } = play(fight({ wait: true }, swordsman, swordsman), attack(1), [4]);
    expect(actions(state)).toEqual(['attack']);
    expect(play(state, attack(0), [4]).state.position.result).toBe('draw');
  });

  test('with listed ties gives it no such turn', () => {
    expect(play(fight({ ties: 'listed' }, swordsman, swordsman), attack(1), [4]).state.position.result).toBe(
      'first',
    );
  });

  test('gives a waiter a later turn with +1, once', () => {
    const { state } = play(
      fight({ wait: true }, [{ weapon: 'spear' }], swordsman),
      { action: 'wait' },
      attack(0),
      [1],
    );
    expect(actions(state)).toEqual(['attack']);
    expect(play(state, attack(1), [1]).events[0].margin.total).toBe(3);
  });

  test('has reinforcements act from the next one', () => {
    const start = fight({}, [{ weapon: 'spear' }], swordsman);
    const troop = { ...start.scenario.sides[0].fighters[0], name: 'Scout', weapon: 'dagger' };
    const { state } = play(
      amendSkirmish(start, { type: 'reinforce', side: 0, troop }).state,
      attack(1),
      [1],
      attack(2),
      [1],
    );
    expect([state.position.round, state.position.actor.name]).toEqual([2, 'Scout']);
  });
});

describe('insight', () => {
  const marginAfterInsight = (insight) =>
    play(
      fight({ insight }, [{ weapon: 'club', count: 2 }], [{ weapon: 'longsword', armour: 'plate' }]),
      attack(2),
      [6],
      { action: 'benefit', insights: 1 },
      attack(2),
      [1],
    ).events[0].margin.total;

  test('serves the side only if it is shared', () => {
    expect(['personal', 'shared'].map(marginAfterInsight)).toEqual([-2, -1]);
  });

  test('keeps clubs against plate from being a stalemate', () => {
    const armoured = [{ weapon: 'club', armour: 'plate' }];
    expect(
      ['off', 'personal'].map((insight) => fight({ insight }, armoured, armoured).position.result),
    ).toEqual(['stalemate', null]);
  });
});

test('a blow to subdue puts out but never kills', () => {
  const start = fight({}, [{ weapon: 'longsword', initiative: 9 }], [{}]);
  expect(
    ['attack', 'subdue'].map((action) => play(start, { action, target: 1 }, [6]).events[0].effect),
  ).toEqual(['dead', 'out']);
});
