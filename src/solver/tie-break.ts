import { otherSide, type Pair, SIDES, type Side, withSide } from '../core/step.js';
import { chainOf } from './chain.js';
import { untilSteady } from './end-components.js';
import {
  driftAgainst,
  ENDINGS,
  eachOutcome,
  LONGEST_MENU,
  type Mix,
  menuDrifts,
  type Profile,
  pure,
  type SimultaneousGame,
} from './game.js';

const AS_GOOD = 1e-9;

/**
 * The tie-break. Wherever two strategies would never end the game, a side switches to its plainest choice that
 * loses nothing against any reply and can lead to an end; and if neither has one, both take their plainest
 * that loses nothing. Gives back the same strategy if it needs no change.
 */
export function preferEnding(game: SimultaneousGame, values: Float64Array, profile: Profile): Profile {
  const { states, deals } = game;
  const { starts, to } = chainOf(game, profile);
  const ends = new Uint8Array(states + ENDINGS).fill(1, states);
  const ending: [Mix[] | null, Mix[] | null] = [null, null];
  const drifts = new Float64Array(LONGEST_MENU);

  const switches = (state: number, deal: number, side: Side, mustLead: boolean): boolean => {
    const stageIndex = state * deals.length + deal;
    const stage = { game, values, state, deal };
    const other = otherSide(side);
    const mixes: Pair<Mix> = [profile[0][stageIndex], profile[1][stageIndex]];
    const { choices, chances } = mixes[side];
    const now = choices.reduce(
      (sum, choice, index) => sum + chances[index] * driftAgainst(stage, side, choice, mixes[other]),
      0,
    );
    const leads = (choice: number): boolean => {
      let found = false;
      eachOutcome(game, state, deal, withSide(mixes, side, pure(choice)), (node) => {
        found ||= ends[node] === 1;
      });
      return found;
    };
    const holds = (choice: number): boolean => {
      menuDrifts(drifts, stage, other, pure(choice));
      return game
        .menu(state, other)
        .every((_, reply) => (side === 0 ? 1 : -1) * (drifts[reply] - now) > -AS_GOOD);
    };
    const choice = game.menu(state, side).find((each) => (!mustLead || leads(each)) && holds(each));
    if (choice === undefined || (choices.length === 1 && choices[0] === choice)) return false;
    ending[side] ??= [...profile[side]];
    ending[side][stageIndex] = pure(choice);
    return true;
  };
  const endless = (): number[] => [...ends.keys()].filter((state) => !ends[state]);
  const mark = (test: (state: number) => boolean): boolean => {
    const found = endless().filter(test);
    for (const state of found) ends[state] = 1;
    return found.length > 0;
  };
  const markIfItLeadsToEnd = (state: number): boolean => {
    if (ends[state]) return false;
    for (let edge = starts[state]; edge < starts[state + 1]; edge++) ends[state] |= ends[to[edge]];
    return ends[state] === 1;
  };
  const canSwitch = (state: number): boolean =>
    SIDES.some((side) => deals.some((_, deal) => switches(state, deal, side, true)));
  do untilSteady(states, markIfItLeadsToEnd);
  while (mark(canSwitch));
  for (const state of endless())
    for (const deal of deals.keys()) for (const side of SIDES) switches(state, deal, side, false);
  return [ending[0] ?? profile[0], ending[1] ?? profile[1]];
}
