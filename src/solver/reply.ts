import { otherSide, type Side, withSide } from '../core/step.js';
import type { Option } from './end-components.js';
import {
  dealsOf,
  ENDINGS,
  eachOutcome,
  LONGEST_MENU,
  type Mix,
  menuDrifts,
  pure,
  type SimultaneousGame,
  type Strategy,
} from './game.js';
import { largestOf } from './iteration.js';
import { provedUpperBound } from './upper-bound.js';

/** A choice that falls this far short of another can't be part of a better reply, rounding or not. */
const CLEARLY_WORSE = 1e-13;
/** Admitted at first, since the values that they are judged by are only estimates. */
const NEARLY_BEST = 1e-8;
/** For the rounding in the chances themselves. */
const SLACK = 1e-12;

interface Reply extends Option {
  /** In the menu. */
  readonly place: number;
  /** The same for choices that lead to the same places with the same chances. */
  readonly fingerprint: number;
}

function isKnown(replies: readonly Reply[], fingerprint: number): boolean {
  for (let index = 0; index < replies.length; index++)
    if (replies[index].fingerprint === fingerprint) return true;
  return false;
}

/**
 * The value that a side's strategy guarantees from `start`, against every reply, stalling for ever included.
 * It solves for the best of a few likely replies, then admits any other that could match them, until none can.
 * Once a reply holds the strategy to worse than `wanted`, it stops, and gives the side's worst value.
 */
export function guarantee(
  game: SimultaneousGame,
  side: Side,
  strategy: Strategy,
  start: number,
  estimate: Float64Array,
  wanted: number = side === 0 ? -1 : 1,
): number {
  const { states, deals, period } = game;
  const replier = otherSide(side);
  const sign = replier === 0 ? 1 : -1;
  const options: Reply[][] = strategy.map(() => []);
  const scatter = Float64Array.from({ length: states + ENDINGS }, (_, node) => Math.sin(node * node + 1));
  const places = new Int32Array(states + ENDINGS);
  const [drifts, fingerprints] = [new Float64Array(LONGEST_MENU), new Float64Array(LONGEST_MENU)];
  const rivals = new Int32Array(LONGEST_MENU);
  const offsets = new Int32Array(strategy.length + 1);
  for (const stageIndex of strategy.keys())
    offsets[stageIndex + 1] =
      offsets[stageIndex] + game.menu(Math.floor(stageIndex / deals.length), replier).length;

  const replyOf = (state: number, deal: number, place: number, mix: Mix, fingerprint: number): Reply => {
    const choice = game.menu(state, replier)[place];
    const to: number[] = [];
    const chances: number[] = [];
    eachOutcome(game, state, deal, withSide([mix, mix], replier, pure(choice)), (node, chance) => {
      if (to[places[node]] === node) chances[places[node]] += chance;
      else {
        places[node] = to.push(node) - 1;
        chances.push(chance);
      }
    });
    return { place, fingerprint, to, chances };
  };

  /** By stage and place in the menu, whether the choice is admitted, or is just like one that is. */
  const covered = new Uint8Array(offsets[strategy.length]);

  /** By stage, how far every choice that was not admitted at first fell short of the best. */
  const shortfalls = new Float64Array(strategy.length);

  const admitAt = (stageIndex: number, values: Float64Array, opening: boolean): boolean => {
    const state = Math.floor(stageIndex / deals.length);
    if (!opening && values[state] === 0.5) return false;
    const deal = stageIndex % deals.length;
    const menu = game.menu(state, replier);
    const mix = strategy[stageIndex];
    const known = options[stageIndex];
    const offset = offsets[stageIndex];
    let bar = Number.NEGATIVE_INFINITY;
    menuDrifts(drifts, { game, values, state, deal }, replier, mix);
    for (let index = 0; opening && index < menu.length; index++) if (drifts[index] > bar) bar = drifts[index];
    for (const { place } of known) bar = Math.max(bar, drifts[place]);
    bar -= opening ? NEARLY_BEST : CLEARLY_WORSE;
    let count = 0;
    let nearest = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < menu.length; index++) {
      if (drifts[index] >= bar) {
        if (!covered[offset + index]) rivals[count++] = index;
      } else if (drifts[index] > nearest) nearest = drifts[index];
    }
    if (opening) shortfalls[stageIndex] = bar - nearest;
    // Many choices may differ only in a bet that makes no difference.
    const alike = count > mix.choices.length;
    if (alike) menuDrifts(fingerprints, { game, values: scatter, state, deal }, replier, mix);
    const before = known.length;
    for (let rival = 0; rival < count; rival++) {
      const place = rivals[rival];
      covered[offset + place] = 1;
      const fingerprint = alike ? fingerprints[place] : Number.NaN;
      if (!isKnown(known, fingerprint)) known.push(replyOf(state, deal, place, mix, fingerprint));
    }
    return known.length > before;
  };
  const opening = estimate.map((value) => sign * value);
  for (const stageIndex of strategy.keys()) admitAt(stageIndex, opening, true);
  /** No choice gains on another by more than twice the furthest that a value has moved. */
  const admit = (values: Float64Array): boolean => {
    const gain = 2 * largestOf(values.map((value, node) => value - opening[node]));
    return shortfalls.reduce(
      (admitted, shortfall, stageIndex) =>
        (shortfall <= gain && admitAt(stageIndex, values, false)) || admitted,
      false,
    );
  };

  const dealsIn = (state: number): readonly number[] => dealsOf(game, state);
  const tooHigh = (found: Float64Array): boolean => Math.min(0.5, found[start]) > sign * wanted;
  let values: Float64Array | null = opening;
  do values = provedUpperBound({ states, deals, dealsIn, period, options }, values, tooHigh);
  while (values && admit(values));
  return sign * (values ? Math.min(0.5, values[start] + SLACK) : 0.5);
}
