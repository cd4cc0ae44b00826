import { Chain, componentsOf } from './chain.js';
import type { SimultaneousGame } from './game.js';

/** Where one choice leads, against a known mix. */
export interface Option {
  readonly to: readonly number[];
  readonly chances: readonly number[];
}

/** A game with one side's strategy fixed: by spot, the other's options. */
export interface Decisions extends Pick<SimultaneousGame, 'states' | 'deals' | 'dealsIn' | 'period'> {
  readonly options: readonly (readonly Option[])[];
}

/**
 * A haven (a maximal end component) is a set of states within which the deciding side can stay for ever, and go
 * where it likes. Gives, by state, the first state of its haven, or −1.
 */
export function havensOf({ states, deals, options }: Decisions): Int32Array {
  let labels: Int32Array = new Int32Array(states);
  const stays = (state: number, { to }: Option): boolean =>
    to.every((node) => labels[node] === labels[state]);
  for (let before = -1; ; ) {
    const chain = new Chain(states);
    const kept = new Uint8Array(states);
    let count = 0;
    for (let state = 0; state < states; state++) {
      const staying =
        labels[state] < 0
          ? [[]]
          : deals.map((_, deal) =>
              options[state * deals.length + deal].filter((option) => stays(state, option)),
            );
      if (staying.every(({ length }) => length > 0)) {
        kept[state] = 1;
        for (const { to } of staying.flat()) {
          count++;
          for (const node of to) chain.add(node, 1);
        }
      } else labels[state] = -1;
      chain.endRow();
    }
    if (count === before) break;
    before = count;
    labels = componentsOf(chain).map((component, state) => (kept[state] ? component : -1));
  }
  const firsts = new Map<number, number>();
  return labels.map((label, state) => {
    if (label >= 0 && !firsts.has(label)) firsts.set(label, state);
    return firsts.get(label) ?? -1;
  });
}

/** By node, the best that can be reached from it at all, where a haven offers 0. */
export function ceilingsOf(
  { states, deals, options }: Decisions,
  havens: Int32Array,
  endings: Float64Array,
): Float64Array {
  const ceilings = endings.map((value, node) => (node >= states ? value : havens[node] < 0 ? -0.5 : 0));
  for (let raised = true, downward = false; raised; downward = !downward) {
    raised = false;
    for (let step = 0; step < options.length; step++) {
      const spot = downward ? options.length - 1 - step : step;
      const state = Math.floor(spot / deals.length);
      if (ceilings[state] === 0.5) continue;
      for (const { to } of options[spot]) {
        for (const node of to) {
          if (ceilings[node] <= ceilings[state]) continue;
          ceilings[state] = ceilings[node];
          raised = true;
        }
      }
    }
  }
  return ceilings;
}
