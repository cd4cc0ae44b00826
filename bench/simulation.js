// Simulated fights at the size of a real party, beside a loop that is written for one such fight and nothing else.
import assert from 'node:assert/strict';
import { library } from './library.js';

const { resolveScenario, simulate } = library;

const GAMES = 20_000;

const PARTY = [
  { name: 'Fighter', weapon: 'longsword', armour: 'plate', tags: ['shield'], endurance: 11 },
  { name: 'Cleric', weapon: 'axe', armour: 'mail', tags: ['shield'], endurance: 8 },
  { name: 'Thief', weapon: 'shortsword', armour: 'leather', endurance: 6 },
  { name: 'Mage', weapon: 'dagger', endurance: 6 },
];
const orcs = (count) => ({ name: 'Orc', weapon: 'spear', armour: 'leather', endurance: 2, count });

export const against = (foes, { rules = {}, party = PARTY, tactics = 'random', morale = null } = {}) =>
  resolveScenario({
    rules: { extends: 'skirmish-osr', ...rules },
    sides: [{ fighters: party }, { fighters: foes, tactics, morale }],
  });

/** The party's chance against so many orcs who strike at random, with the order of a round and every margin written in. */
function plainLoop(count, games) {
  const endurance = [11, 8, 6, 6];
  const [hitOn, theirMargin, ourMargin] = [
    [5, 5, 4, 4],
    [-1, 0, 1, 2],
    [2, 1, 1, 0],
  ];
  const [hurt, standing] = [new Int32Array(4), new Int32Array(4)];
  let wins = 0;
  for (let game = 0; game < games; game++) {
    for (let member = 0; member < 4; member++) {
      hurt[member] = 0;
      standing[member] = member;
    }
    let [party, left, dealt] = [4, count, 0];
    while (party > 0 && left > 0) {
      // The mage and the thief, then the orcs, and then the cleric and the fighter.
      for (let member = 3; member >= 0; member--) {
        for (let orc = 0; member === 1 && orc < left && party > 0; orc++) {
          const place = (Math.random() * party) | 0;
          const target = standing[place];
          const die = 1 + ((Math.random() * 6) | 0);
          if (die >= hitOn[target]) hurt[target] += 1 + theirMargin[target] + (die === 6 ? 1 : 0);
          if (hurt[target] >= endurance[target]) standing[place] = standing[--party];
        }
        if (hurt[member] >= endurance[member] || left === 0) continue;
        const die = 1 + ((Math.random() * 6) | 0);
        if (die >= 4) dealt += 1 + ourMargin[member] + (die === 6 ? 1 : 0);
        if (dealt >= 2) {
          left--;
          dealt = 0;
        }
      }
    }
    if (party > 0) wins++;
  }
  return wins / games;
}

const simulating = (scenario) => () => simulate(scenario, { games: GAMES }).first;

function besideThePlainLoop(count) {
  return {
    times: 6,
    gain: 5,
    setUp: () => simulating(against([orcs(count)])),
    beside() {
      // Four standard errors of the difference.
      assert.ok(Math.abs(plainLoop(count, GAMES) - simulating(against([orcs(count)]))()) < 0.02);
      return () => plainLoop(count, GAMES);
    },
  };
}

const WARBAND = [
  { name: 'Chief', weapon: 'longsword', armour: 'mail', endurance: 6, tags: ['shield', 'front'] },
  { ...orcs(4), tags: ['front'] },
  { name: 'Archer', weapon: 'bow', endurance: 2, count: 3, tags: ['rear'] },
];
const BEASTS = [
  { name: 'Ghoul', weapon: 'dagger', armour: 'leather', attacks: 3, count: 4 },
  { name: 'Bear', weapon: 'axe', armour: 'mail', attacks: 2, endurance: 8, count: 2 },
];
const crunchy = (insight) => ({
  rules: { insight, wait: true, extraSixes: true, heft: true },
  party: PARTY.with(0, { ...PARTY[0], attacks: 2, dice: 2 }),
});

export const SIMULATION_CASES = {
  '20,000 simulated fights: four against 6 orcs, beside a plain loop': besideThePlainLoop(6),
  '20,000 simulated fights: four against 9 orcs, beside a plain loop': besideThePlainLoop(9),
  '20,000 simulated fights: four against 12 orcs, beside a plain loop': besideThePlainLoop(12),
  '20,000 simulated fights: four against a warband of 8, with ranks and morale': {
    gain: 5,
    setUp: () => simulating(against(WARBAND, { tactics: 'focus', morale: 9 })),
  },
  '20,000 simulated fights: four against 6 beasts, with personal insight, waiting and several attacks': {
    gain: 3,
    setUp: () => simulating(against(BEASTS, crunchy('personal'))),
  },
  '20,000 simulated fights: four against 12, with shared insight, waiting and several attacks': {
    gain: 3,
    setUp: () => simulating(against([...BEASTS, orcs(6)], { ...crunchy('shared'), tactics: 'spread' })),
  },
};
