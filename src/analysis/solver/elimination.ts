import { TiltyardError } from '../../core/errors.js';
import { type Chain, componentsOf } from './chain.js';

/**
 * A chain with its states eliminated, last first, one component at a time. Nothing is subtracted (Grassmann,
 * Taksar and Heyman's way), so it stays accurate when a game lasts for billions of rounds. Only the span between
 * a row's first and last entries is stored, which is short if moves lead to states with nearby numbers.
 */
export class Elimination {
  /** The states by component, and by state its place in that order. */
  private readonly order: Int32Array;
  private readonly places: Int32Array;
  /** Where each component starts in `order`, and then the end. */
  private readonly breaks: number[] = [];
  /** By place: its row's span, where column 0 would lie in `cells`, and its chance of leaving for an earlier place. */
  private readonly lows: Int32Array;
  private readonly highs: Int32Array;
  private readonly offsets: Int32Array;
  private readonly leaving: Float64Array;
  private readonly cells: Float64Array;

  /** `leak` is a further weight, from every state, of an ending worth 0. */
  constructor(
    private readonly chain: Chain,
    leak: number = 0,
    mostWork: number = Number.POSITIVE_INFINITY,
  ) {
    const { states } = chain;
    const components = componentsOf(chain);
    [this.order, this.places, this.lows, this.highs, this.offsets] = [0, 1, 2, 3, 4].map(
      () => new Int32Array(states),
    );
    this.leaving = new Float64Array(states);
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
    const exits = new Float64Array(states);
    for (let index = 1; index < this.breaks.length; index++) {
      for (let place = this.breaks[index] - 1; place >= this.breaks[index - 1]; place--)
        this.eliminate(place, this.breaks[index - 1], leak, exits);
    }
  }

  private measure(mostWork: number): number {
    const { order, places, breaks, lows, highs, offsets } = this;
    const { states, starts, to } = this.chain;
    let [size, work] = [0, 0];
    for (let index = 1; index < breaks.length; index++) {
      for (let place = breaks[index] - 1; place >= breaks[index - 1]; place--) {
        let [low, high] = [place, place];
        for (let edge = starts[order[place]]; edge < starts[order[place] + 1]; edge++) {
          const column = to[edge] < states ? places[to[edge]] : -1;
          if (column >= breaks[index - 1] && column < low) low = column;
          if (column > high) high = column;
        }
        for (let later = place + 1; later <= high; later++) if (lows[later] < low) low = lows[later];
        lows[place] = low;
        highs[place] = high;
        offsets[place] = size - low;
        size += high - low + 1;
        work += (high - place + 100) * (place - low + 1);
        if (work > mostWork)
          throw new TiltyardError('too-large', 'This has too many states to compute with.');
      }
    }
    return size;
  }

  private eliminate(place: number, from: number, leak: number, exits: Float64Array): void {
    const { order, places, lows, highs, offsets, cells } = this;
    const { states, starts, to, weights } = this.chain;
    const row = offsets[place];
    let exit = leak;
    for (let edge = starts[order[place]]; edge < starts[order[place] + 1]; edge++) {
      const column = to[edge] < states ? places[to[edge]] : -1;
      if (column < from) exit += weights[edge];
      else cells[row + column] += weights[edge];
    }
    for (let later = highs[place]; later > place; later--) {
      const weight = cells[row + later];
      if (weight === 0) continue;
      exit += weight * exits[later];
      const shift = offsets[later] - row;
      for (let cell = row + lows[later], end = row + later; cell < end; cell++)
        cells[cell] += weight * cells[cell + shift];
    }
    let leaving = exit;
    for (let column = lows[place]; column < place; column++) leaving += cells[row + column];
    this.leaving[place] = leaving;
    if (leaving === 0) return;
    exits[place] = exit / leaving;
    for (let column = lows[place]; column < place; column++) cells[row + column] /= leaving;
  }

  /**
   * Fills in each state's mean total: the `values` of the ending reached, plus `rewards` for each state on the way.
   * A state that can never be left behind is worth `forever`.
   */
  solve(values: Float64Array, rewards: ArrayLike<number> | null = null, forever: number = 0): Float64Array {
    const { order, places, breaks, lows, highs, offsets, cells, leaving } = this;
    const { states, starts, to, weights } = this.chain;
    const totals = new Float64Array(states);
    for (let index = 1; index < breaks.length; index++) {
      const [from, end] = [breaks[index - 1], breaks[index]];
      for (let place = end - 1; place >= from; place--) {
        const state = order[place];
        let total = rewards ? rewards[state] : 0;
        for (let edge = starts[state]; edge < starts[state + 1]; edge++)
          if (to[edge] >= states || places[to[edge]] < from) total += weights[edge] * values[to[edge]];
        for (let later = place + 1; later <= highs[place]; later++)
          total += cells[offsets[place] + later] * totals[later];
        totals[place] = leaving[place] > 0 ? total / leaving[place] : forever;
      }
      for (let place = from; place < end; place++) {
        let total = totals[place];
        for (let column = lows[place]; column < place; column++)
          total += cells[offsets[place] + column] * totals[column];
        totals[place] = values[order[place]] = total;
      }
    }
    return values;
  }
}
