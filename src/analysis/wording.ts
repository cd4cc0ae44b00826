import { counted, grouped } from '../core/words.js';
import { type Lengths, type Odds, TIGHT } from './report.js';

/** A chance as a percentage. It never rounds a possibility to 0% or 100%. */
export function percent(chance: number, places: number = 2): string {
  const least = 10 ** -places;
  if (chance === 0) return '0%';
  // Certainty that has picked up rounding error is still certainty.
  if (chance > 1 - 1e-12) return '100%';
  if (chance * 100 < least / 2) return `<${least.toFixed(places)}%`;
  if (chance * 100 >= 100 - least / 2) return `>${(100 - least).toFixed(places)}%`;
  return `${(chance * 100).toFixed(places)}%`;
}

export function meanRounds(rounds: number): string {
  if (rounds >= 1e12) return rounds.toExponential(2);
  return rounds < 100 ? `${Number(rounds.toFixed(2))}` : grouped(Math.round(rounds));
}

/** How the figures were got. */
export function describeMethod({
  method,
  bounds,
  games,
  seed,
  workingCap,
}: Pick<Odds, 'method' | 'bounds' | 'games' | 'seed' | 'workingCap'>): string {
  const cap = workingCap === undefined ? '' : ` Piles are held to a working cap of ${workingCap}.`;
  if (method === 'exact' || !bounds) return `Exact: computed, not sampled.${cap}`;
  const [low, high] = bounds;
  if (method === 'simulated') {
    const played = counted(games ?? 0, 'game').replace(/^\d+/, (count) => grouped(Number(count)));
    return `Simulated: ${played}, seed ${seed}. The 95% interval on the score is ${low.toFixed(4)} to ${high.toFixed(4)}.${cap}`;
  }
  if (high - low <= TIGHT) return `Solved: optimal play, with the score proved to within 0.000001.${cap}`;
  const range = `${low.toFixed(7)} to ${high.toFixed(7)}, a width of ${(high - low).toPrecision(2)}`;
  return `Solved within bounds: the score is proved to lie from ${range}.${cap}`;
}

export interface LengthBin {
  readonly label: string;
  readonly chance: number;
}

/** The lengths in a few equal bins that cover nearly all games, and one more for the rest. */
export function lengthBins({ chances, longer }: Lengths, most: number = 12): LengthBin[] {
  const listed = chances.reduce((sum, chance) => sum + chance, 0);
  if (listed === 0) return [];
  const reaching = (share: number): number => {
    let sum = 0;
    return chances.findIndex((chance) => {
      sum += chance;
      return sum >= listed * share;
    });
  };
  const [from, to] = [reaching(0.001), reaching(0.98)];
  const width = Math.ceil((to - from + 1) / most);
  const between = (start: number, end?: number): number =>
    chances.slice(start, end).reduce((sum, chance) => sum + chance, 0);
  const bins: LengthBin[] = [];
  let start = from;
  for (; start <= to && (start + width <= chances.length || longer === 0); start += width) {
    const end = start + width - 1;
    const least = start === from ? chances.findIndex((chance) => chance > 0) : start;
    bins.push({ label: least === end ? `${end}` : `${least}–${end}`, chance: between(least, end + 1) });
  }
  const rest = between(start) + longer;
  return rest > 1e-12 ? [...bins, { label: `${start}+`, chance: rest }] : bins;
}
