import { expect, test } from 'vitest';
import { wager } from '../../../../test/support/games.js';
import {
  advise,
  audit,
  computerPlayer,
  odds,
  seededRandom,
  simulate,
  strategyMap,
} from '../../../analysis/index.js';
import { startWager } from '../game.js';
import { nextVoice } from '../voices.js';
import { scheduleOf } from './schedule.js';

const TUNED = { extends: 'wager-tuned', cap: 6 };
const party = (...stats) => ({ stat: 8, members: stats.map((Wit) => ({ stats: { Wit } })) });
const many = (count) => party(...Array.from({ length: count }, (_, index) => 4 + index));

test('a stat that is handed on can take two laps to come round', () => {
  const members = [
    { Wit: 15, Charm: 5 },
    { Grit: 16, Wit: 6 },
    { Charm: 17, Grit: 7 },
  ].map((stats) => ({ stats }));
  const { turns, loop } = scheduleOf(wager({}, { stat: 10, members }, 12));
  expect([turns.map(([{ stat }]) => stat), loop]).toEqual([[15, 6, 17, 5, 16, 7], 0]);
});

test('members who roll alike cost no more than one speaker, and the side’s stat sets only the pile', () => {
  const scenario = wager(TUNED, party(13, 13, 13), 12);
  expect(scheduleOf(scenario).turns).toHaveLength(1);
  expect(odds(scenario).score).toBe(odds(wager(TUNED, { stat: 13, tokens: 4 }, 12)).score);
});

test('an audit does not take two parties for alike because their sides’ stats are', () => {
  const [first, second] = [party(16, 6), party(9, 12)];
  const worths = (found, side) =>
    found.choices.filter((choice) => choice.side === side).map(({ worth }) => worth);
  const [found, swapped] = [audit(wager(TUNED, first, second)), audit(wager(TUNED, second, first))];
  expect(worths(found, 1)).toEqual(worths(swapped, 0).map((worth) => expect.closeTo(worth, 5)));
  expect(worths(found, 1)).not.toEqual(worths(found, 0).map((worth) => expect.closeTo(worth, 3)));
});

test.each(['declare-first', 'roll-first'])(
  'the map and simulated best play agree with a party’s odds, under %s',
  (order) => {
    const scenario = wager({ ...TUNED, cap: 4, order }, party(18, 2, 9), 8);
    const { score } = odds(scenario);
    const map = strategyMap(scenario);
    expect(map.cells.find(({ piles }) => `${piles}` === '4,4').score).toBeCloseTo(score, 6);
    expect(map.notes.map(({ code }) => code)).toContain('party');
    expect(Math.abs(simulate(scenario, { games: 20_000 }).score - score)).toBeLessThan(0.012);
  },
);

test('the computer solves a party once, and then plays what is advised for each speaker', () => {
  let state = startWager(wager(TUNED, party(18, 3, 9), 8)).state;
  const sweeps = [];
  const player = computerPlayer(seededRandom(1), { onProgress: ({ done }) => sweeps.push(done) });
  for (let round = 1; round <= 4; round++) {
    const { mix } = advise(state).choices[0];
    for (let picks = 0; picks < 10; picks++) {
      const pick = player({ player: 'computer', side: 0, state });
      expect(
        mix.find(({ choice }) => choice.action === pick.action && choice.bet === pick.bet).cost,
      ).toBeLessThan(1e-6);
    }
    state = {
      ...state,
      round: round + 1,
      voices: state.voices.map((voice, side) => nextVoice(state.scenario.sides[side], voice)),
    };
  }
  expect(sweeps.filter((done) => done === 1)).toHaveLength(1);
});

test('twelve against eleven: habits are exact, too large a cap is refused, and the computer says what it does instead', () => {
  const habit = { tactics: { action: 'attack', bet: 2 } };
  const habits = wager({ cap: 8 }, { ...many(12), ...habit }, { ...many(11), ...habit });
  const exact = odds(habits);
  expect(exact.method).toBe('exact');
  expect(Math.abs(simulate(habits, { games: 20_000 }).score - exact.score)).toBeLessThan(0.012);

  const large = wager({ cap: 24 }, many(12), many(11));
  expect(() => odds(large)).toThrow(/A cap of 19 would fit.* every 132 rounds/);
  const notes = [];
  const { state } = startWager({ ...large, sides: large.sides.map((side) => ({ ...side, tokens: 10 })) });
  computerPlayer(seededRandom(1), { onNote: (note) => notes.push(note) })({
    player: 'computer',
    side: 0,
    state,
  });
  expect(notes).toEqual([expect.stringMatching(/mean stat/)]);
});
