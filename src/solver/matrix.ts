export interface Equilibrium {
  /** The chances of each row, for the side that wants the most, and of each column. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

const CERTAIN: Equilibrium = { rows: [1], columns: [1] };

/**
 * Solves a zero-sum game whose payoffs are given row by row. These games are a few cells wide and are solved by
 * the hundred thousand, with payoffs that may differ by 1e-12: too slow and too fine for a general LP library.
 */
export function solveMatrix(payoffs: readonly number[], height: number, width: number): Equilibrium {
  if (payoffs.length === 1) return CERTAIN;
  return saddle(payoffs, height, width) ?? simplex(payoffs, height, width);
}

function only(index: number, length: number): number[] {
  const chances = new Array(length).fill(0);
  chances[index] = 1;
  return chances;
}

function saddle(payoffs: readonly number[], height: number, width: number): Equilibrium | null {
  let [safestRow, floor] = [0, Number.NEGATIVE_INFINITY];
  for (let row = 0; row < height; row++) {
    let worst = Number.POSITIVE_INFINITY;
    for (let column = 0; column < width; column++) worst = Math.min(worst, payoffs[row * width + column]);
    if (worst > floor) [safestRow, floor] = [row, worst];
  }
  for (let column = 0; column < width; column++) {
    let row = 0;
    while (row < height && payoffs[row * width + column] <= floor) row++;
    if (row === height) return { rows: only(safestRow, height), columns: only(column, width) };
  }
  return null;
}

/** With every payoff moved to between 1 and 2, the columns' chances are the most weight that keeps each row to 1. */
function simplex(payoffs: readonly number[], height: number, width: number): Equilibrium {
  let [least, most] = [payoffs[0], payoffs[0]];
  for (const payoff of payoffs) {
    least = Math.min(least, payoff);
    most = Math.max(most, payoff);
  }
  const stride = width + 1;
  const table: number[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++)
      table.push(1 + (payoffs[row * width + column] - least) / (most - least));
    table.push(1);
  }
  const goal = table.length;
  for (let column = 0; column <= width; column++) table.push(column < width ? -1 : 0);
  // A label is a column of the game, or the complement (~) of a row.
  const basic: number[] = [];
  const idle: number[] = [];
  for (let row = 0; row < height; row++) basic.push(~row);
  for (let column = 0; column < width; column++) idle.push(column);

  for (let pivots = 0; pivots < 20 * (height + width); pivots++) {
    let entering = 0;
    for (let column = 1; column < width; column++)
      if (table[goal + column] < table[goal + entering]) entering = column;
    if (table[goal + entering] > -1e-15) break;
    let [leaving, room, size] = [-1, Number.POSITIVE_INFINITY, 0];
    for (let row = 0; row < height; row++) {
      const entry = table[row * stride + entering];
      const ratio = Math.max(0, table[row * stride + width]) / entry;
      if (entry > 1e-14 && (ratio < room || (ratio === room && entry > size)))
        [leaving, room, size] = [row, ratio, entry];
    }
    if (leaving < 0) break;
    pivot(table, stride, leaving, entering);
    [basic[leaving], idle[entering]] = [idle[entering], basic[leaving]];
  }

  const rows = new Array(height).fill(0);
  const columns = new Array(width).fill(0);
  basic.forEach((label, row) => {
    if (label >= 0) columns[label] = table[row * stride + width];
  });
  idle.forEach((label, column) => {
    if (label < 0) rows[~label] = table[goal + column];
  });
  return { rows: asChances(rows), columns: asChances(columns) };
}

function pivot(table: number[], stride: number, row: number, column: number): void {
  const start = row * stride;
  const entry = table[start + column];
  table[start + column] = 1;
  for (let cell = start; cell < start + stride; cell++) table[cell] /= entry;
  for (let other = 0; other < table.length; other += stride) {
    const factor = table[other + column];
    if (other === start || factor === 0) continue;
    table[other + column] = 0;
    for (let cell = 0; cell < stride; cell++) table[other + cell] -= factor * table[start + cell];
  }
}

/** Weights that are only rounding are dropped. */
function asChances(weights: readonly number[]): number[] {
  const kept = weights.map((weight) => (weight > 1e-14 ? weight : 0));
  const total = kept.reduce((sum, weight) => sum + weight, 0);
  return total > 0 ? kept.map((weight) => weight / total) : only(0, kept.length);
}
