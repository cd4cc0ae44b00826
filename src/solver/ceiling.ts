import { Chain } from './chain.js';
import { Elimination } from './elimination.js';
import { evaluate } from './evaluate.js';
import { DRAWN, dealsOf } from './game.js';
import { ceilingsOf, type Decisions, havensOf, type Option } from './havens.js';

/** More than the rounding in one option's drift, for each unit of chance that it moves. */
const ROUNDING = 8e-15;
const MOST_STEPS = 200;

/** One decision: in a plain state there is one for each deal, and in a haven one among all its ways out. */
interface Decision {
  readonly chance: number;
  readonly options: readonly Option[];
  pick: Option;
}

/**
 * By node, a value that the deciding side cannot beat. `estimate` is close to it, and holds the endings' values.
 *
 * With each haven made one state, every policy ends, so policy iteration is sound. Each move earns a tiny bonus,
 * so that at the end no option drifts upward even allowing for rounding: that is the proof.
 */
export function provedCeiling(decisions: Decisions, estimate: Float64Array): Float64Array {
  const { states } = decisions;
  const havens = havensOf(decisions);
  const ceilings = ceilingsOf(decisions, havens, estimate);
  const byState = decisionsOf(decisions, havens);
  const pinned = ceilings.map((ceiling) => Number(ceiling === -0.5));
  const forced = byState.every((list) => list.every(({ options }) => options.length === 1));
  let bonus = forced ? 0 : 2 * ROUNDING;
  let values = estimate;
  improve(byState, values, pinned, true);

  for (let step = 0; step < MOST_STEPS; step++) {
    const [chain, rewards] = policyChain(byState, havens, pinned, ceilings, bonus, decisions.period);
    // With nothing to decide there is no check to follow, so it takes the exact way.
    values = forced
      ? new Elimination(chain).solve(ceilings.slice(), rewards)
      : evaluate(chain, values, rewards, 0);
    // Sweeps may leave a haven's states, or a pinned one, a hair out.
    for (let state = 0; state < states; state++) {
      if (havens[state] >= 0 && havens[state] < state) values[state] = values[havens[state]];
      else if (pinned[state]) values[state] = ceilings[state];
    }
    // A side that can dawdle for ages piles up bonus. Such a state is simply granted the best in reach.
    let excess = 0;
    for (let state = 0; state < states; state++) excess = Math.max(excess, values[state] - ceilings[state]);
    if (!(excess <= 1e-8)) {
      for (let state = 0; state < states; state++)
        if (!(values[state] - ceilings[state] < excess / 2)) pinned[state] = 1;
      continue;
    }
    const outcome = forced ? 'proved' : improve(byState, values, pinned, false);
    if (outcome === 'proved') return values.map((value, node) => Math.min(value, ceilings[node]));
    if (outcome === 'blurred') bonus *= 2;
  }
  return ceilings;
}

function decisionsOf(decisions: Decisions, havens: Int32Array): Decision[][] {
  const { states, options } = decisions;
  const stall: Option = { to: [states + DRAWN], chances: [1] };
  const waysOut = new Map<number, Option[]>();
  return Array.from(havens, (haven, state): Decision[] => {
    const deals = dealsOf(decisions, state);
    const own = options.slice(state * deals.length, (state + 1) * deals.length);
    if (haven < 0) return own.map((list, deal) => ({ chance: deals[deal], options: list, pick: list[0] }));
    const ways = waysOut.get(haven) ?? [stall];
    waysOut.set(haven, ways);
    for (const option of own.flat()) if (option.to.some((node) => havens[node] !== haven)) ways.push(option);
    return haven === state ? [{ chance: 1, options: ways, pick: stall }] : [];
  });
}

function policyChain(
  byState: readonly Decision[][],
  havens: Int32Array,
  pinned: Float64Array,
  ceilings: Float64Array,
  bonus: number,
  period?: number,
): [Chain, Float64Array] {
  const states = byState.length;
  const chain = new Chain(states, period);
  const rewards = new Float64Array(states);
  const headOf = (node: number): number => (havens[node] >= 0 ? havens[node] : node);
  byState.forEach((list, state) => {
    if (list.length === 0) chain.add(havens[state], 1);
    else if (pinned[state]) {
      chain.add(states + DRAWN, 1);
      rewards[state] = ceilings[state];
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
          // Between equal values there is no rounding, and no way to stay for ever outside a haven.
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
