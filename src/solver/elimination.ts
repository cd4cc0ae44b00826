import { TiltyardError } from '../core/errors.js';
import { type Chain, componentsOf } from './chain.js';

/** By place: the first column of a span, the one after its last, and where column 0 would lie in the cells. */
interface Spans {
  readonly firsts: Int32Array;
  readonly ends: Int32Array;
  readonly offsets: Int32Array;
}

/** Fewer zeros than this are quicker to multiply than to step over. */
const SHORT_GAP = 4;

function blankSpans(states: number): Spans {
  return { firsts: new Int32Array(states), ends: new Int32Array(states), offsets: new Int32Array(states) };
}

/**
 * A chain with its states eliminated, last first, one component at a time. Nothing is subtracted (Grassmann,
 * Taksar and Heyman's way), so it stays accurate when a game lasts for billions of rounds. A row is stored as two
 * spans, of its earlier and its later columns. They are short if moves lead to states numbered near one another.
 */
export class Elimination {
  /** The states by component, and by state its place in that order. */
  private readonly order: Int32Array;
  private readonly places: Int32Array;
  /** Where each component starts in `order`, and then the end. */
  private readonly breaks: number[] = [];
  private readonly earlier: Spans;
  private readonly later: Spans;
  /** By place, its chance of leaving for an earlier one. */
  private readonly leaving: Float64Array;
  private readonly cells: Float64Array;
  /** The stretches of the earlier spans that hold anything, each as its first column and the one after its last. */
  private readonly runs: number[] = [];
  /** By place, where its stretches start and end in `runs`. */
  private readonly runStarts: Int32Array;
  private readonly runEnds: Int32Array;

  /** `stopChance` is a further weight, from every state, of an ending worth 0. */
  constructor(
    private readonly chain: Chain,
    stopChance: number = 0,
    mostWork: number = Number.POSITIVE_INFINITY,
  ) {
    const { states } = chain;
    const components = componentsOf(chain);
    [this.order, this.places] = [new Int32Array(states), new Int32Array(states)];
    [this.earlier, this.later] = [blankSpans(states), blankSpans(states)];
    this.leaving = new Float64Array(states);
    [this.runStarts, this.runEnds] = [new Int32Array(states), new Int32Array(states)];
    const filled = new Int32Array(states + 1);
    for (const component of components) filled[component + 1]++;
    for (let component = 0; filled[component] < states; component++) {
      this.breaks.push(filled[component]);
      filled[component + 1] += filled[component];
    }
    this.breaks.push(states);
    components.forEach((component, state) => {
      this.places[state] = filled[component]++;
      this.order[this.places[state]] = state;
    });
    this.cells = new Float64Array(this.measure(mostWork));
    const [exits, row] = [new Float64Array(states), new Float64Array(states)];
    for (let index = 1; index < this.breaks.length; index++) {
      for (let place = this.breaks[index] - 1; place >= this.breaks[index - 1]; place--)
        this.eliminate(place, this.breaks[index - 1], stopChance, exits, row);
    }
  }

  private measure(mostWork: number): number {
    const { order, places, breaks, earlier, later } = this;
    const { states, starts, to } = this.chain;
    let [size, work] = [0, 0];
    const keep = ({ firsts, ends, offsets }: Spans, place: number, first: number, end: number): number => {
      const length = Math.max(0, end - first);
      firsts[place] = first;
      ends[place] = first + length;
      offsets[place] = size - first;
      size += length;
      return length;
    };
    for (let index = 1; index < breaks.length; index++) {
      for (let place = breaks[index] - 1; place >= breaks[index - 1]; place--) {
        let [low, lowEnd, high, highEnd] = [place, 0, states, 0];
        for (let edge = starts[order[place]]; edge < starts[order[place] + 1]; edge++) {
          const column = to[edge] < states ? places[to[edge]] : -1;
          if (column > place) {
            high = Math.min(high, column);
            highEnd = Math.max(highEnd, column + 1);
          } else if (column >= breaks[index - 1] && column < place) {
            low = Math.min(low, column);
            lowEnd = Math.max(lowEnd, column + 1);
          }
        }
        for (let column = highEnd - 1; column >= high; column--) {
          const first = earlier.firsts[column];
          const end = earlier.ends[column];
          if (first === end) continue;
          if (end > place + 1) high = Math.min(high, Math.max(first, place + 1));
          if (first >= place) continue;
          low = Math.min(low, first);
          lowEnd = Math.max(lowEnd, Math.min(end, place));
        }
        work += (keep(later, place, high, highEnd) + 100) * (keep(earlier, place, low, lowEnd) + 1);
        if (work > mostWork)
          throw new TiltyardError('too-large', 'This has too many states to compute with.');
      }
    }
    return size;
  }

  /** `row` is room to work in, which is left as it is found: all zeros. */
  private eliminate(
    place: number,
    from: number,
    stopChance: number,
    exits: Float64Array,
    row: Float64Array,
  ): void {
    const { order, places, later, cells, runs, runStarts, runEnds } = this;
    const { firsts, ends, offsets } = this.earlier;
    const { states, starts, to, weights } = this.chain;
    let exit = stopChance;
    for (let edge = starts[order[place]]; edge < starts[order[place] + 1]; edge++) {
      const column = to[edge] < states ? places[to[edge]] : -1;
      if (column < from) exit += weights[edge];
      else row[column] += weights[edge];
    }
    for (let next = later.ends[place] - 1; next >= later.firsts[place]; next--) {
      const weight = row[next];
      if (weight === 0) continue;
      row[next] = 0;
      cells[later.offsets[place] + next] = weight;
      exit += weight * exits[next];
      for (let run = runStarts[next], last = runEnds[next], shift = offsets[next]; run < last; run += 2)
        for (let column = runs[run], end = runs[run + 1]; column < end; column++)
          row[column] += weight * cells[column + shift];
    }
    const [first, end, shift] = [firsts[place], ends[place], offsets[place]];
    let leaving = exit;
    for (let column = first; column < end; column++) leaving += row[column];
    this.leaving[place] = leaving;
    row[place] = 0;
    if (leaving === 0) return;
    exits[place] = exit / leaving;
    runStarts[place] = runs.length;
    for (let column = first, reach = -1; column < end; column++) {
      if (row[column] === 0) continue;
      cells[column + shift] = row[column] / leaving;
      row[column] = 0;
      if (column > reach) runs.push(column, column + 1);
      else runs[runs.length - 1] = column + 1;
      reach = column + SHORT_GAP;
    }
    runEnds[place] = runs.length;
  }

  /**
   * Fills in each state's mean total: the `values` of the ending reached, plus `rewards` for each state on the way.
   * A state that can never be left behind is worth `forever`.
   */
  solve(values: Float64Array, rewards: ArrayLike<number> | null = null, forever: number = 0): Float64Array {
    const { order, places, breaks, earlier, later, cells, leaving, runs } = this;
    const { states, starts, to, weights } = this.chain;
    const totals = new Float64Array(states);
    for (let index = 1; index < breaks.length; index++) {
      const [from, end] = [breaks[index - 1], breaks[index]];
      for (let place = end - 1; place >= from; place--) {
        const state = order[place];
        let total = rewards ? rewards[state] : 0;
        for (let edge = starts[state]; edge < starts[state + 1]; edge++)
          if (to[edge] >= states || places[to[edge]] < from) total += weights[edge] * values[to[edge]];
        for (let column = later.firsts[place]; column < later.ends[place]; column++)
          total += cells[later.offsets[place] + column] * totals[column];
        totals[place] = leaving[place] > 0 ? total / leaving[place] : forever;
      }
      for (let place = from; place < end; place++) {
        let total = totals[place];
        for (let run = this.runStarts[place]; run < this.runEnds[place]; run += 2)
          for (let column = runs[run]; column < runs[run + 1]; column++)
            total += cells[earlier.offsets[place] + column] * totals[column];
        totals[place] = values[order[place]] = total;
      }
    }
    return values;
  }

  /**
   * Each state's mean visits, given the chance of starting in each. This is `solve` run backwards. `onStuck` hears the
   * chance of reaching each set of states that is never left, where one pass through them is counted.
   */
  visits(inflow: readonly number[], onStuck: (state: number, chance: number) => void): Float64Array {
    const { order, places, breaks, earlier, later, cells, leaving, runs } = this;
    const { states, starts, to, weights } = this.chain;
    const masses = Float64Array.from(order, (state) => inflow[state]);
    const visits = new Float64Array(states);
    for (let index = breaks.length - 1; index > 0; index--) {
      const [from, end] = [breaks[index - 1], breaks[index]];
      for (let place = end - 1; place >= from; place--)
        for (let run = this.runStarts[place]; run < this.runEnds[place]; run += 2)
          for (let column = runs[run]; column < runs[run + 1]; column++)
            masses[column] += cells[earlier.offsets[place] + column] * masses[place];
      for (let place = from; place < end; place++) {
        const state = order[place];
        if (leaving[place] === 0 && masses[place] > 0) onStuck(state, masses[place]);
        visits[state] = masses[place] / (leaving[place] || 1);
        for (let column = later.firsts[place]; column < later.ends[place]; column++)
          masses[column] += cells[later.offsets[place] + column] * visits[state];
        for (let edge = starts[state]; edge < starts[state + 1]; edge++)
          if (to[edge] < states && places[to[edge]] < from)
            masses[places[to[edge]]] += weights[edge] * visits[state];
      }
    }
    return visits;
  }
}
