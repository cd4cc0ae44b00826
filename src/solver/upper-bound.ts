import { Chain } from './chain.js';
import { Elimination } from './elimination.js';
import { bestReachable, type Decisions, endComponentsOf, type Option } from './end-components.js';
import { DRAWN, dealsOf } from './game.js';
import { Iteration } from './iteration.js';

/** More than the rounding in one option's drift, for each unit of chance that it moves. */
const ROUNDING = 8e-15;
const MOST_STEPS = 200;

/** One decision: in a plain state there is one for each deal, and in an end component one among all its ways out. */
interface Decision {
  readonly chance: number;
  readonly options: readonly Option[];
  pick: Option;
}

/**
 * By node, a value that the deciding side cannot beat. `estimate` is close to it, and holds the endings' values.
 *
 * With each end component made one state, every policy ends, so policy iteration is sound. Each move earns a tiny bonus,
 * so that at the end no option drifts upward even allowing for rounding: that is the proof.
 * Values only rise on the way, so it gives up, with null, as soon as they are `tooHigh`.
 */
export function provedUpperBound(
  decisions: Decisions,
  estimate: Float64Array,
  tooHigh: (values: Float64Array) => boolean,
): Float64Array | null {
  const { states } = decisions;
  const components = endComponentsOf(decisions);
  const bounds = bestReachable(decisions, components, estimate);
  const byState = decisionsOf(decisions, components);
  const pinned = bounds.map((bound) => Number(bound === -0.5));
  const forced = byState.every((list) => list.every(({ options }) => options.length === 1));
  let bonus = forced ? 0 : 2 * ROUNDING;
  let values = estimate;
  improve(byState, values, pinned, true);

  for (let step = 0; step < MOST_STEPS; step++) {
    const [chain, rewards] = policyChain(byState, components, pinned, bounds, bonus, decisions.period);
    // With nothing to decide there is no check to follow, so it takes the exact way.
    const iterated = forced ? null : new Iteration(chain).solve(values, rewards);
    values = iterated ?? new Elimination(chain).solve((forced ? bounds : values).slice(), rewards);
    // Iteration may leave an end component's states, or a pinned one, a hair out.
    for (let state = 0; state < states; state++) {
      if (components[state] >= 0 && components[state] < state) values[state] = values[components[state]];
      else if (pinned[state]) values[state] = bounds[state];
    }
    // A side that can dawdle for ages piles up bonus. Such a state is simply granted the best in reach.
    let excess = 0;
    for (let state = 0; state < states; state++) excess = Math.max(excess, values[state] - bounds[state]);
    if (!(excess <= 1e-8)) {
      for (let state = 0; state < states; state++)
        if (!(values[state] - bounds[state] < excess / 2)) pinned[state] = 1;
      continue;
    }
    if (tooHigh(values)) return null;
    const outcome = forced ? 'proved' : improve(byState, values, pinned, false);
    if (outcome === 'proved') return values.map((value, node) => Math.min(value, bounds[node]));
    if (outcome === 'blurred') bonus *= 2;
  }
  return bounds;
}

function decisionsOf(decisions: Decisions, components: Int32Array): Decision[][] {
  const { states, options } = decisions;
  const stall: Option = { to: [states + DRAWN], chances: [1] };
  const waysOut = new Map<number, Option[]>();
  return Array.from(components, (component, state): Decision[] => {
    const deals = dealsOf(decisions, state);
    const own = options.slice(state * deals.length, (state + 1) * deals.length);
    if (component < 0)
      return own.map((list, deal) => ({ chance: deals[deal], options: list, pick: list[0] }));
    const ways = waysOut.get(component) ?? [stall];
    waysOut.set(component, ways);
    for (const option of own.flat())
      if (option.to.some((node) => components[node] !== component)) ways.push(option);
    return component === state ? [{ chance: 1, options: ways, pick: stall }] : [];
  });
}

function policyChain(
  byState: readonly Decision[][],
  components: Int32Array,
  pinned: Float64Array,
  bounds: Float64Array,
  bonus: number,
  period?: number,
): [Chain, Float64Array] {
  const states = byState.length;
  const chain = new Chain(states, period);
  const rewards = new Float64Array(states);
  const headOf = (node: number): number => (components[node] >= 0 ? components[node] : node);
  byState.forEach((list, state) => {
    if (list.length === 0) chain.add(components[state], 1);
    else if (pinned[state]) {
      chain.add(states + DRAWN, 1);
      rewards[state] = bounds[state];
    } else {
      for (const { chance, pick } of list) {
        pick.to.forEach((node, index) => {
          if (headOf(node) === state) return;
          chain.add(headOf(node), chance * pick.chances[index]);
          rewards[state] += bonus * chance * pick.chances[index];
        });
      }
    }
    chain.endRow();
  });
  return [chain, rewards];
}

/** Switches each state that can drift upward. `blurred`: one can, but only by the picks that it has. */
function improve(
  byState: readonly Decision[][],
  values: Float64Array,
  pinned: Float64Array,
  always: boolean,
): 'proved' | 'switched' | 'blurred' {
  let [switched, blurred] = [false, false];
  byState.forEach((list, state) => {
    if (pinned[state]) return;
    const here = values[state];
    let total = 0;
    const picks = list.map(({ chance, options }): Option => {
      let [pick, best] = [options[0], Number.NEGATIVE_INFINITY];
      for (const option of options) {
        let drift = 0;
        for (let index = 0; index < option.to.length; index++) {
          const change = values[option.to[index]] - here;
          // Between equal values there is no rounding, and no way to stay for ever outside an end component.
          if (change !== 0) drift += option.chances[index] * (change + ROUNDING);
        }
        if (drift > best) [pick, best] = [option, drift];
      }
      total += chance * best;
      return pick;
    });
    if (total <= 0 && !always) return;
    if (picks.every((pick, index) => pick === list[index].pick)) blurred = true;
    else switched = true;
    picks.forEach((pick, index) => {
      list[index].pick = pick;
    });
  });
  return switched ? 'switched' : blurred ? 'blurred' : 'proved';
}
