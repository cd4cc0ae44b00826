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
import { provedUpperBound } from './upper-bound.js';

/** A choice that falls this far short of another can't be part of a better reply, rounding or not. */
const CLEARLY_WORSE = 1e-13;
/** Admitted at first, since the values that they are judged by are only estimates. */
const NEARLY_BEST = 1e-8;
/** For the rounding in the chances themselves. */
const SLACK = 1e-12;

interface Reply extends Option {
  readonly choice: number;
  /** The same for choices that lead to the same places with the same chances. */
  readonly fingerprint: number;
}

function isKnown(replies: readonly Reply[], fingerprint: number): boolean {
  for (const reply of replies) if (reply.fingerprint === fingerprint) return true;
  return false;
}

/**
 * The value that a side's strategy guarantees from `start`, against every reply, stalling for ever included.
 * It solves for the best of a few likely replies, then admits any other that could match them, until none can.
 */
export function guarantee(
  game: SimultaneousGame,
  side: Side,
  strategy: Strategy,
  start: number,
  estimate: Float64Array,
): number {
  const { states, deals, period } = game;
  const replier = otherSide(side);
  const sign = replier === 0 ? 1 : -1;
  const options: Reply[][] = strategy.map(() => []);
  const scatter = Float64Array.from({ length: states + ENDINGS }, (_, node) => Math.sin(node * node + 1));
  const places = new Int32Array(states + ENDINGS);
  const [drifts, fingerprints] = [new Float64Array(LONGEST_MENU), new Float64Array(LONGEST_MENU)];

  const replyOf = (state: number, deal: number, choice: number, mix: Mix, fingerprint: number): Reply => {
    const to: number[] = [];
    const chances: number[] = [];
    eachOutcome(game, state, deal, withSide([mix, mix], replier, pure(choice)), (node, chance) => {
      if (to[places[node]] === node) chances[places[node]] += chance;
      else {
        places[node] = to.push(node) - 1;
        chances.push(chance);
      }
    });
    return { choice, fingerprint, to, chances };
  };

  const admit = (values: Float64Array, opening: boolean): boolean => {
    let admitted = false;
    strategy.forEach((mix, stageIndex) => {
      const [state, deal] = [Math.floor(stageIndex / deals.length), stageIndex % deals.length];
      if (!opening && values[state] === 0.5) return;
      const menu = game.menu(state, replier);
      const known = options[stageIndex];
      let bar = Number.NEGATIVE_INFINITY;
      menuDrifts(drifts, { game, values, state, deal }, replier, mix);
      for (let index = 0; opening && index < menu.length; index++) bar = Math.max(bar, drifts[index]);
      for (const { choice } of known) bar = Math.max(bar, drifts[menu.indexOf(choice)]);
      bar -= opening ? NEARLY_BEST : CLEARLY_WORSE;
      const rivals: number[] = [];
      for (let index = 0; index < menu.length; index++)
        if (drifts[index] >= bar && !known.some(({ choice }) => choice === menu[index])) rivals.push(index);
      // Many choices may differ only in a bet that makes no difference.
      const alike = rivals.length > mix.choices.length;
      if (alike) menuDrifts(fingerprints, { game, values: scatter, state, deal }, replier, mix);
      for (const index of rivals) {
        const fingerprint = alike ? fingerprints[index] : Number.NaN;
        if (isKnown(known, fingerprint)) continue;
        known.push(replyOf(state, deal, menu[index], mix, fingerprint));
        admitted = true;
      }
    });
    return admitted;
  };

  const dealsIn = (state: number): readonly number[] => dealsOf(game, state);
  let values: Float64Array = estimate.map((value) => sign * value);
  admit(values, true);
  do values = provedUpperBound({ states, deals, dealsIn, period, options }, values);
  while (admit(values, false));
  return sign * Math.min(0.5, values[start] + SLACK);
}
