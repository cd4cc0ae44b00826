import { Chain, componentsOf } from './chain.js';
import type { SimultaneousGame } from './game.js';

/** Where one choice leads, against a known mix. */
export interface Option {
  readonly to: readonly number[];
  readonly chances: readonly number[];
}

/** A game with one side's strategy fixed: by stage, the other's options. */
export interface Decisions extends Pick<SimultaneousGame, 'states' | 'deals' | 'dealsIn' | 'period'> {
  readonly options: readonly (readonly Option[])[];
}

/**
 * A maximal end component is a set of states within which the deciding side can stay for ever, and go
 * where it likes. Gives, by state, the first state of its end component, or −1.
 */
export function endComponentsOf({ states, deals, options }: Decisions): Int32Array {
  let labels: Int32Array = new Int32Array(states);
  const stays = (state: number, { to }: Option): boolean =>
    to.every((node) => labels[node] === labels[state]);
  for (let before = -1; ; ) {
    const chain = new Chain(states);
    const kept = new Uint8Array(states);
    let count = 0;
    for (let state = 0; state < states; state++) {
      const first = state * deals.length;
      const canStay = (_: number, deal: number): boolean =>
        options[first + deal].some((option) => stays(state, option));
      if (labels[state] >= 0 && deals.every(canStay)) {
        kept[state] = 1;
        for (let stageIndex = first; stageIndex < first + deals.length; stageIndex++) {
          for (const option of options[stageIndex]) {
            if (!stays(state, option)) continue;
            count++;
            for (const node of option.to) chain.add(node, 1);
          }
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

/** Visits every index, upward and downward in turn, until a whole pass changes nothing. */
export function untilSteady(count: number, changes: (index: number) => boolean): void {
  for (let changed = true, downward = false; changed; downward = !downward) {
    changed = false;
    for (let step = 0; step < count; step++) changed = changes(downward ? count - 1 - step : step) || changed;
  }
}

/** By node, the best that can be reached from it at all, where an end component offers 0. */
export function bestReachable(
  { states, deals, options }: Decisions,
  components: Int32Array,
  endings: Float64Array,
): Float64Array {
  const bounds = endings.map((value, node) => (node >= states ? value : components[node] < 0 ? -0.5 : 0));
  untilSteady(options.length, (stageIndex) => {
    const state = Math.floor(stageIndex / deals.length);
    const before = bounds[state];
    if (before === 0.5) return false;
    for (const { to } of options[stageIndex])
      for (const node of to) if (bounds[node] > bounds[state]) bounds[state] = bounds[node];
    return bounds[state] > before;
  });
  return bounds;
}
