import { expect, test } from 'vitest';
import { seededRandom } from '../index.js';
import { Chain } from './chain.js';
import { Elimination } from './elimination.js';
import { blankValues } from './game.js';
import { Iteration, largestOf } from './iteration.js';

const STATES = 300;

/** Each state moves a few places either way, and ends with a chance of `ending`, unless it is `stuck`. */
function walk(seed, ending, stuck = -1) {
  const random = seededRandom(seed);
  const chain = new Chain(STATES);
  for (let state = 0; state < STATES; state++) {
    if (state === stuck) chain.add(state, 1);
    else {
      for (let move = 0; move < 5; move++)
        chain.add(Math.max(0, Math.min(STATES - 1, state + random(21) - 10)), (1 - ending) / 5);
      chain.add(STATES + random(3), ending);
    }
    chain.endRow();
  }
  return chain;
}

const furthestApart = (one, another) => largestOf(one.map((value, node) => value - another[node]));

test.each([
  [1, 0.5, 0],
  [2, 0.05, 1e-3],
  [3, 0.002, 0],
])('iteration agrees with elimination (seed %i, ending %f, stop chance %f)', (seed, ending, stopChance) => {
  const chain = walk(seed, ending);
  const [iteration, elimination] = [new Iteration(chain, stopChance), new Elimination(chain, stopChance)];
  const values = iteration.solve(blankValues(chain), null);
  expect(furthestApart(values, elimination.solve(blankValues(chain)))).toBeLessThan(1e-12);
  const lengths = iteration.lengths(chain.vector(), 1e-11);
  expect(furthestApart(lengths, elimination.solve(chain.vector(), chain.vector().fill(1)))).toBeLessThan(
    1e-7,
  );
});

test('it gives no length for a chain that may never end', () => {
  for (const chain of [walk(4, 0), walk(5, 0.1, 150)])
    expect(new Iteration(chain).lengths(chain.vector(), 1e-11)).toBeNull();
});
