import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matrixValue } from '../../test/support/oracle.js';
import { Chain } from './chain.js';
import { figuresOf } from './figures.js';
import { blankValues, pure } from './game.js';
import { solveMatrix } from './matrix.js';
import { guarantee } from './reply.js';
import { solveGame } from './solve.js';

/** A game from one matrix for each state. A cell is a state's number, 'win', 'loss' or 'draw', or a list of [cell, chance]. */
function gameOf(...matrices) {
  const [next, chances] = [new Int32Array(9), new Float64Array(9)];
  const nodeOf = (cell) =>
    typeof cell === 'number' ? cell : matrices.length + ['win', 'loss', 'draw'].indexOf(cell);
  return {
    states: matrices.length,
    deals: [1],
    acyclic: false,
    next,
    chances,
    menu: (state, side) => [...(side === 0 ? matrices[state] : matrices[state][0]).keys()],
    outcomes(state, _deal, row, column) {
      const cell = matrices[state][row][column];
      const ways = Array.isArray(cell) ? cell : [[cell, 1]];
      for (const [index, [to, chance]] of ways.entries())
        [next[index], chances[index]] = [nodeOf(to), chance];
      return ways.length;
    },
  };
}

function expectScore(game, score, start = 0) {
  const solved = solveGame(game, start);
  const [low, high] = solved.bounds;
  expect(low).toBeLessThanOrEqual(score);
  expect(high).toBeGreaterThanOrEqual(score);
  expect(high - low).toBeLessThanOrEqual(1e-6);
  return solved;
}

const coin = (chance) => [
  ['win', chance],
  ['loss', 1 - chance],
];

describe('games with known values', () => {
  test('rock, paper, scissors with ties replayed is even, and mixed in thirds', () => {
    const { profile } = expectScore(
      gameOf([
        [0, 'loss', 'win'],
        ['win', 0, 'loss'],
        ['loss', 'win', 0],
      ]),
      0.5,
    );
    for (const [mix] of profile) expect(mix.chances).toEqual(Array(3).fill(expect.closeTo(1 / 3, 6)));
  });

  test('a game whose value is irrational', () => {
    const game = gameOf([
      [
        [
          [0, 0.5],
          ['win', 0.5],
        ],
        'loss',
      ],
      ['loss', 'win'],
    ]);
    // With a = (1 + v) / 2, v = a / (a + 1), so v² + 2v − 1 = 0.
    expectScore(game, Math.SQRT2 - 1);
  });

  test('the snowball game is worth 1, which no strategy attains', () => {
    // Hide or run, against wait or throw.
    const snowball = gameOf([
      [0, 'win'],
      ['win', 'loss'],
    ]);
    const { bounds, profile } = solveGame(snowball, 0);
    expect(bounds[1]).toBe(1);
    expect(bounds[0]).toBeGreaterThan(1 - 1e-6);
    const running = profile[0][0].chances[profile[0][0].choices.indexOf(1)];
    expect(bounds[0]).toBeLessThanOrEqual(1 - running);
    // Always hiding looks perfect in the limit, and is only a stalemate.
    expect(guarantee(snowball, 0, [pure(0)], 0, blankValues(snowball))).toBeCloseTo(0, 10);
  });

  test('a side that can only lose by acting stalls for a half', () => {
    expectScore(gameOf([[0], [coin(0.4)]]), 0.5);
  });

  test('a side that is ahead does not stall, though waiting a round loses nothing', () => {
    expect(expectScore(gameOf([[0], [coin(0.6)]]), 0.6).profile[0][0].choices).toEqual([1]);
  });

  test('where ending is as good as stalling, it ends', () => {
    expect(expectScore(gameOf([[0], [coin(0.5)]]), 0.5).profile[0][0].choices).toEqual([1]);
  });

  test('a sure win is found, though it takes 10²⁰ rounds and a quick 90% is on offer', () => {
    const ladder = Array.from({ length: 20 }, (_, rung) => [
      [
        [
          [rung === 19 ? 'win' : rung + 1, 0.1],
          [0, 0.9],
        ],
      ],
      [coin(0.9)],
    ]);
    expectScore(gameOf(...ladder), 1);
  });
});

test('the matrix solver agrees with a linear program', () => {
  const cell = fc.integer({ min: -4, max: 4 });
  const matrices = fc
    .integer({ min: 1, max: 7 })
    .chain((width) =>
      fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 7 }),
    );
  fc.assert(
    fc.property(matrices, (matrix) => {
      const { rows, columns } = solveMatrix(matrix.flat(), matrix.length, matrix[0].length);
      const floor = Math.min(
        ...matrix[0].map((_, column) =>
          rows.reduce((sum, chance, row) => sum + chance * matrix[row][column], 0),
        ),
      );
      const ceiling = Math.max(
        ...matrix.map((cells) => columns.reduce((sum, chance, column) => sum + chance * cells[column], 0)),
      );
      expect([floor, ceiling]).toEqual(Array(2).fill(expect.closeTo(matrixValue(matrix), 9)));
    }),
    { seed: 2012, numRuns: 500 },
  );
});

test('elimination keeps its accuracy in a gambler’s ruin that is all but lost', () => {
  const chain = new Chain(59);
  for (let state = 0; state < 59; state++) {
    chain.add(state === 58 ? 59 : state + 1, 0.1);
    chain.add(state === 0 ? 60 : state - 1, 0.9);
    chain.endRow();
  }
  expect(figuresOf(chain, 0).first / (8 / (9 ** 60 - 1))).toBeCloseTo(1, 11);
});
