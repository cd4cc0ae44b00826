import { otherSide, SIDES, type Side, withSide } from '../../core/step.js';
import { chainOf } from './chain.js';
import {
  driftAgainst,
  ENDINGS,
  eachOutcome,
  type Mix,
  type Profile,
  pure,
  type SimultaneousGame,
} from './game.js';

const AS_GOOD = 1e-9;

/**
 * The tie-break. Wherever two strategies would never end the game, a side switches to its plainest choice that
 * loses nothing against any reply, and that can lead to an end. Gives back the same strategy if it needs no change.
 */
export function hasten(game: SimultaneousGame, values: Float64Array, profile: Profile): Profile {
  const { states, deals } = game;
  const { starts, to } = chainOf(game, profile);
  const ends = new Uint8Array(states + ENDINGS).fill(1, states);
  const hasty: [Mix[] | null, Mix[] | null] = [null, null];

  const hastens = (state: number, deal: number, side: Side): boolean => {
    const spot = state * deals.length + deal;
    const other = otherSide(side);
    const sign = side === 0 ? 1 : -1;
    const mixes = [profile[0][spot], profile[1][spot]] as const;
    const now = mixes[side].choices.reduce(
      (sum, choice, index) =>
        sum +
        mixes[side].chances[index] * driftAgainst(game, values, state, deal, side, choice, mixes[other]),
      0,
    );
    const choice = game.menu(state, side).find((each) => {
      let leads = false;
      eachOutcome(game, state, deal, withSide(mixes, side, pure(each)), (node) => {
        leads ||= ends[node] === 1;
      });
      const holds = (reply: number): boolean =>
        sign * (driftAgainst(game, values, state, deal, other, reply, pure(each)) - now) > -AS_GOOD;
      return leads && game.menu(state, other).every(holds);
    });
    if (choice === undefined) return false;
    hasty[side] ??= [...profile[side]];
    hasty[side][spot] = pure(choice);
    return true;
  };
  const mark = (test: (state: number) => boolean): boolean => {
    const found = [...ends.keys()].filter((state) => !ends[state] && test(state));
    for (const state of found) ends[state] = 1;
    return found.length > 0;
  };
  const leadsToEnd = (state: number): boolean =>
    to.slice(starts[state], starts[state + 1]).some((node) => ends[node]);
  const canHasten = (state: number): boolean =>
    deals.some((_, deal) => SIDES.some((side) => hastens(state, deal, side)));
  while (mark(leadsToEnd) || mark(canHasten));
  return [hasty[0] ?? profile[0], hasty[1] ?? profile[1]];
}
