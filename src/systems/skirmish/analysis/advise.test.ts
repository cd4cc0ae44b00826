import { describe, expect, test } from 'vitest';
import { casters, spiders } from '../../../../bench/casters.js';
import { compareAdvice, smallFights } from '../../../../bench/small-fights.js';
import * as analysis from '../../../analysis/index.js';
import { rollDice } from '../../../core/dice.js';
import { resolveScenario } from '../../../scenario/index.js';
import { samplingRandom } from '../../../shared-analysis/random.js';
import { amendSkirmish, startSkirmish, stepSkirmish } from '../index.js';
import { choiceFor } from '../menu.js';
import { plansOf } from './plans.js';
import { USUAL_STYLE } from './rules-of-thumb.js';
import { SharedDice, Trials } from './trials.js';

const { advise, computerPlayer, seededRandom, simulate } = analysis;

const fight = (party, foes, more = {}) =>
  resolveScenario({
    rules: 'skirmish-osr',
    sides: [
      { name: 'Party', tactics: 'optimal', fighters: party, ...more },
      { name: 'Foes', tactics: 'random', fighters: foes },
    ],
  });

function trialsOf(scenario) {
  const { position } = startSkirmish(scenario).state;
  return new Trials(position, null, plansOf(scenario), new SharedDice(position, samplingRandom(1)));
}

function scoreByThumb(scenario, games) {
  const trials = trialsOf(scenario);
  let score = 0;
  for (let game = 0; game < games; game++) {
    trials.dice.newGame();
    score += trials.play(null, [USUAL_STYLE, USUAL_STYLE], Number.POSITIVE_INFINITY);
  }
  return score / games;
}

const FIRST = { name: 'Hero', weapon: 'club', armour: 'mail', initiative: 9 };
const ORC = { name: 'Orc', weapon: 'spear', armour: 'leather' };
const RATS = { name: 'Rat', weapon: 'dagger', endurance: 1, count: 7 };
const OGRES = { name: 'Ogre', weapon: 'polearm', armour: 'mail', endurance: 5, count: 4 };

describe('the rules of thumb', () => {
  const firstChoice = (party, foes, more) => {
    const trials = trialsOf(fight(party, foes, more));
    const { ability, target } = choiceFor(trials.start, trials.firstMove([USUAL_STYLE, USUAL_STYLE]));
    return `${ability ?? ''} ${trials.start.field.fighters[target].name}`.trim();
  };
  const having = (...abilities) => ({ ...FIRST, abilities });
  const ally = (more) => ({ ...ORC, name: 'Ally', attacks: 2, ...more });

  test.each([
    ['put the worst foes to sleep first', [having('sleep')], [RATS, OGRES], 'sleep Ogre 1'],
    [
      'cure one who is about to fall',
      [having('cure'), ally({ injuries: 3 })],
      [{ ...ORC, count: 2 }],
      'cure Ally',
    ],
    [
      'keep a cure that would be half wasted',
      [having('cure'), ally({ injuries: 1 })],
      [{ ...ORC, count: 2 }],
      'Orc 1',
    ],
    ['attack if the next blow would undo a cure', [having('cure'), ally({ injuries: 3 })], [OGRES], 'Ogre 1'],
    [
      'give an antidote to the poisoned',
      [having('antidote'), ally({ statuses: ['poisoned'], injuries: 1 })],
      [OGRES],
      'antidote Ally',
    ],
    ['attack in place of guarding', [having('guard')], [ORC], 'Orc'],
    [
      'guard if the weapon can do nothing',
      [having('guard')],
      [{ ...ORC, statuses: ['warded'] }],
      'guard Hero',
    ],
    [
      'aim a spell at the foe whom no weapon harms',
      [having({ name: 'magic-missile', uses: 3 })],
      [ORC, { ...ORC, name: 'Wight', statuses: ['warded'] }],
      'magic-missile Wight',
    ],
    ['go for the foe with venom', [FIRST], [ORC, { ...ORC, name: 'Spider', abilities: ['venom'] }], 'Spider'],
    ['go for the foe with a gaze', [FIRST], [ORC, { ...ORC, abilities: ['gaze'], name: 'Medusa' }], 'Medusa'],
    [
      'leave a paralysed foe for later',
      [FIRST],
      [{ ...ORC, name: 'Stiff', statuses: ['paralysed'] }, ORC],
      'Orc',
    ],
    [
      'leave a regenerating foe for later',
      [FIRST],
      [{ ...ORC, name: 'Troll', statuses: ['regenerating'] }, ORC],
      'Orc',
    ],
  ])('%s', (_, party, foes, choice) => {
    expect(firstChoice(party, foes)).toBe(choice);
  });

  test('keep to `deny`', () => {
    expect(firstChoice([having('sleep')], [OGRES], { deny: ['sleep'] })).toBe('Ogre 1');
  });

  const TROLL = { weapon: 'axe', armour: 'mail', attacks: 2, endurance: 12, statuses: ['regenerating'] };
  const WIGHT = { weapon: 'spear', statuses: ['warded'], abilities: ['drain'] };
  test.each([
    ['rats and ogres', casters(), [RATS, OGRES], 0.4],
    [
      'a wight',
      casters([{ name: 'magic-missile', uses: 3 }]),
      [{ ...ORC, endurance: 2, count: 4 }, WIGHT],
      0.4,
    ],
    [
      'a medusa',
      casters(),
      [
        { ...ORC, armour: 'mail', count: 4 },
        { endurance: 7, abilities: ['gaze'] },
      ],
      0.05,
    ],
    ['two trolls', casters(['fireball']), [{ ...TROLL, count: 2 }], -0.03],
    ['spiders', casters(), spiders(8), -0.03],
  ])('score more than the habit, or as much, for a party against %s', (_, party, foes, lead) => {
    const habit = simulate(fight(party, foes, { tactics: 'focus' }), { games: 2_000 });
    expect(scoreByThumb(fight(party, foes), 2_000) - habit.score).toBeGreaterThan(lead);
  });
});

test('approximate advice on abilities costs little against the solver’s, and much less than focus does', () => {
  const library = { ...analysis, resolveScenario, startSkirmish, stepSkirmish };
  const found = compareAdvice(library, smallFights(library, 8, 3, { maxStates: 5_000, powers: true }));
  expect(found.cost).toBeLessThan(0.01);
  expect(found.cost).toBeLessThan(found.focus / 2);
  expect(found.scoreOff).toBeLessThan(0.03);
});

describe.each([
  ['solved', {}],
  ['simulated', { approximate: true, quick: true }],
])('advice that is %s', (method, options) => {
  test('says when to spend a use, and when to keep it', () => {
    const scenario = fight([{ ...FIRST, abilities: ['cure', 'sleep', 'guard'] }], [{ ...ORC, count: 2 }]);
    const advice = advise(scenario, options);
    expect(advice.method).toBe(method);
    expect(advice.choices[0].mix[0].choice).toMatchObject({ action: 'use', ability: 'sleep' });
    expect(advice.choices[0].mix[0].label).toBe('Use sleep, starting with Orc 1');
    expect(advice.notes.slice(0, 2).map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Keep cure: using it now costs [\d.]+ points\.$/),
      expect.stringMatching(/^Use sleep now: the best other choice costs [\d.]+ points\.$/),
    ]);
  });

  test('says whom to name next, and when to stop', () => {
    const rage = {
      name: 'rage',
      aim: 'allies',
      targets: 3,
      uses: 1,
      gives: 'poisoned',
      removes: 'paralysed',
    };
    const party = [
      { ...FIRST, abilities: [rage], endurance: 2 },
      { ...ORC, name: 'Stiff', count: 2, attacks: 3, endurance: 4, statuses: ['paralysed'] },
    ];
    let { state } = startSkirmish(fight(party, [{ ...ORC, attacks: 2, endurance: 9 }]));
    const advised = () => advise(state, options).choices[0].mix[0].choice;
    ({ state } = stepSkirmish(state).resolve([{ action: 'use', ability: 'rage', target: 1 }]));
    expect(advised()).toEqual({ action: 'use', ability: 'rage', target: 2 });
    ({ state } = stepSkirmish(state).resolve([advised()]));
    expect(advised()).toEqual({ action: 'pass' });
  });
});

test('the search tells alike fighters apart by their statuses', () => {
  const { state } = startSkirmish(fight([FIRST], [{ ...ORC, count: 2, endurance: 2 }]));
  const held = amendSkirmish(state, { type: 'status', fighters: [1], status: 'paralysed', has: true }).state;
  const { mix } = advise(held, { approximate: true, quick: true }).choices[0];
  expect(mix.map(({ choice }) => choice.target)).toEqual([2, 1]);
  expect(mix[1].cost).toBeGreaterThan(mix[1].error);
});

test('among many different targets, each ability and the weapon are tried', () => {
  const foes = Array.from({ length: 40 }, (_, index) => ({ ...ORC, name: `Orc ${index}` }));
  const party = [
    { ...FIRST, abilities: ['magic-missile', 'sleep', 'fireball'] },
    { ...ORC, count: 36 },
  ];
  const { mix } = advise(fight(party, foes), { quick: true }).choices[0];
  const tried = mix.filter(({ error }) => error < 1).map(({ choice }) => choice.ability ?? choice.action);
  expect(new Set(tried)).toEqual(new Set(['attack', 'magic-missile', 'sleep', 'fireball']));
});

test('the easy computer uses abilities, and only on those whom they are of use on', () => {
  const random = seededRandom(4);
  const computer = computerPlayer(random);
  const used = new Set();
  for (let game = 0; game < 10; game++) {
    let { state } = startSkirmish(fight(casters(['sleep', 'guard']), spiders(6)));
    for (let step = stepSkirmish(state); step.kind !== 'over'; step = stepSkirmish(state)) {
      const pick = step.dice ? null : computer({ player: 'easy', side: step.menus[0].side, state });
      if (pick?.ability === 'cure') expect(state.position.cells[pick.target]).toBeGreaterThan(1);
      if (pick) used.add(pick.ability ?? pick.action);
      ({ state } = step.resolve(pick ? [pick] : rollDice(step.dice, random)));
    }
  }
  expect(used).toEqual(new Set(['attack', 'sleep', 'bless', 'cure']));
});
