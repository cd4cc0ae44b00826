import { bySide, otherSide, type Pair, SIDES, type Side } from '../core/step.js';
import { type Memo, type OnProgress, TIGHT } from '../shared-analysis/report.js';
import { almostSureWins, cutShort, withAlmostSureWins } from './almost-sure.js';
import { DiscountedGame, type Guess } from './discounted.js';
import type { Profile, SimultaneousGame, Strategy } from './game.js';
import { guarantee } from './reply.js';
import { preferEnding } from './tie-break.js';

export interface Solved {
  readonly profile: Profile;
  /** By node, an estimate of its value. */
  readonly values: Float64Array;
  /** On the first side's score from the start: what each strategy guarantees against the other side's best reply. */
  readonly bounds: Pair<number>;
}

/** A game with some of another's choices. Two with the same key are the same game. */
export interface Smaller {
  readonly game: SimultaneousGame;
  readonly key: string;
}

export interface SolveOptions {
  readonly guess?: Guess;
  /** It is solved first, as a start. */
  readonly smaller?: Smaller;
  /** Keeps that start by its key, which must then stand for the guess too. */
  readonly memo?: Memo;
  /** How many times it may solve every stage, before it settles for the bounds that it has. */
  readonly mostSweeps?: number;
  /** A side whose strategy and bound in another solution are known to hold in this game too. */
  readonly proved?: { readonly side: Side; readonly solution: Solved };
  /** Any of the equally good strategies will do, so there is no tie-break. */
  readonly boundsOnly?: boolean;
  /** For a game, and a start, that are the same for both sides: one side's strategy as the other would play it. Both then play alike. */
  readonly mirror?: (strategy: Strategy) => Strategy;
  readonly onProgress?: OnProgress;
}

/** Small enough for all but the longest games. */
const STOP_CHANCE = 1e-9;
/** For those. Going on to it costs less than a proof that fails, but it can pick other strategies that are as good. */
const LEAST_STOP_CHANCE = 1e-11;
const GOAL = TIGHT / 2;
/** A mix's chances below the stop chance to these powers are tried without. */
const PRUNINGS: readonly number[] = [0.4, 0.6, 0.8, Number.POSITIVE_INFINITY];

/** The best strategy found for each side so far, with its guarantee. */
class Best {
  readonly strategies: [Strategy, Strategy] = [[], []];
  readonly values: [number, number] = [-1, 1];
  estimate: Float64Array = new Float64Array();
  /** By side, the prunings, with the one that last did best first. */
  private readonly prunings: [readonly number[], readonly number[]] = [PRUNINGS, PRUNINGS];

  constructor(
    private readonly start: number,
    private readonly mirror: SolveOptions['mirror'],
  ) {}

  get width(): number {
    return this.values[1] - this.values[0];
  }

  get tight(): boolean {
    return this.width <= GOAL;
  }

  adopt(side: Side, { profile, bounds }: Solved): void {
    this.strategies[side] = profile[side];
    this.values[side] = bounds[side] - 0.5;
  }

  /** In a symmetric game, what serves one side serves the other. */
  keep(side: Side, strategy: Strategy, value: number = this.values[side]): void {
    this.strategies[side] = strategy;
    this.values[side] = value;
    if (!this.mirror) return;
    this.strategies[otherSide(side)] = this.mirror(strategy);
    this.values[otherSide(side)] = -value;
  }

  /** Keeps a strategy if its guarantee is better, or no more than `allowance` worse. */
  offer(
    game: SimultaneousGame,
    side: Side,
    strategy: Strategy,
    estimate: Float64Array,
    allowance: number = 0,
  ): boolean {
    const sign = side === 0 ? 1 : -1;
    const value = guarantee(game, side, strategy, this.start, estimate, this.values[side] - sign * allowance);
    if (sign * (value - this.values[side]) <= -allowance) return false;
    this.keep(side, strategy, value);
    this.estimate = estimate;
    return true;
  }

  /** A vanishing chance can break a stall that a side needs, so each strategy is tried with and without such chances. */
  offerAll(game: SimultaneousGame, { profile, values }: DiscountedGame, stopChance: number): void {
    const dropped = bySide(() => new Set<number>());
    const orders = [...this.prunings];
    const gapOf = (side: Side): number => Math.abs(this.values[side] - values[this.start]);
    const provedLast = SIDES.toSorted(
      (one, another) => this.strategies[one].length - this.strategies[another].length,
    );
    for (const attempt of PRUNINGS.keys()) {
      for (const side of provedLast) {
        if (this.tight || gapOf(side) < GOAL / 100) continue;
        const power = orders[side][attempt];
        const [strategy, count] = pruned(game, side, profile[side], values, stopChance ** power);
        if (!dropped[side].has(count) && this.offer(game, side, strategy, values))
          this.prunings[side] = [power, ...PRUNINGS.filter((other) => other !== power)];
        dropped[side].add(count);
      }
    }
  }
}

/** Drops chances below `least` where the side is not ahead, and so may want to stall. Also gives how many went. */
function pruned(
  game: SimultaneousGame,
  side: Side,
  strategy: Strategy,
  values: Float64Array,
  least: number,
): [Strategy, number] {
  let count = 0;
  const mixes = strategy.map((mix, stageIndex) => {
    const lead = (side === 0 ? 1 : -1) * values[Math.floor(stageIndex / game.deals.length)];
    const chances = mix.chances.filter((chance) => chance >= least);
    if (lead > 1e-9 || chances.length === mix.chances.length || chances.length === 0) return mix;
    count += mix.chances.length - chances.length;
    const total = chances.reduce((sum, chance) => sum + chance, 0);
    return {
      choices: mix.choices.filter((_, index) => mix.chances[index] >= least),
      chances: chances.map((chance) => chance / total),
    };
  });
  return [mixes, count];
}

function stopChanceFor({ boundsOnly }: SolveOptions): number {
  return boundsOnly ? LEAST_STOP_CHANCE : STOP_CHANCE;
}

/** Strategies that are nearly always right, but unproved. */
function roughly(game: SimultaneousGame, options: SolveOptions, onSweep: () => void): DiscountedGame {
  const { guess = {} } = options;
  const stopChance = stopChanceFor(options);
  const discounted = new DiscountedGame(game, guess, onSweep);
  const residual = discounted.sweep(game.acyclic ? 0 : stopChance, {
    inPlace: true,
    tolerance: game.acyclic || guess.profile ? 0 : 0.01,
  });
  if (!game.acyclic && residual > 1e-13)
    discounted.descend(Math.max(stopChance, Math.min(0.1, residual ** 2)), stopChance, 40);
  return discounted;
}

function firstGuess(options: SolveOptions, onSweep: () => void): Guess | undefined {
  const { guess, smaller, memo } = options;
  if (!smaller) return guess;
  const solve = (): Guess => {
    const { values, profile } = roughly(smaller.game, options, onSweep);
    return { values, profile };
  };
  return memo ? memo(smaller.key, smaller.game.states * smaller.game.deals.length, solve) : solve();
}

/** Finds a strategy for each side, and proves bounds on the score from `start`. */
export function solveGame(game: SimultaneousGame, start: number, options: SolveOptions = {}): Solved {
  const { mostSweeps = 600, proved, boundsOnly, mirror, onProgress } = options;
  let sweeps = 0;
  const onSweep = (): void => onProgress?.({ stage: 'Solving', done: ++sweeps, total: null });
  const best = new Best(start, mirror);

  const guess = firstGuess(options, onSweep);
  const direct = roughly(game, { ...options, guess }, onSweep);
  if (proved) best.adopt(proved.side, proved.solution);
  best.offerAll(game, direct, stopChanceFor(options));
  if (!best.tight && !game.acyclic && direct.settle(LEAST_STOP_CHANCE, 2e-15, 6))
    best.offerAll(game, direct, LEAST_STOP_CHANCE);
  if (!best.tight && !game.acyclic) refineSlowly(game, best, mostSweeps - direct.sweeps, onSweep);

  const ending = boundsOnly ? best.strategies : preferEnding(game, best.estimate, best.strategies);
  for (const side of mirror ? [SIDES[0]] : SIDES) {
    const allowance = Math.max(1e-9, GOAL - best.width);
    if (ending[side] !== best.strategies[side])
      best.offer(game, side, ending[side], best.estimate, allowance);
  }
  return {
    profile: best.strategies,
    values: best.estimate,
    bounds: bySide((side) => 0.5 + best.values[side]),
  };
}

/** For a game in which stalling matters: takes out the almost-sure wins, then shrinks the stop chance a little at a time. */
function refineSlowly(whole: SimultaneousGame, best: Best, mostSweeps: number, onSweep: () => void): void {
  const wins = bySide((side) => almostSureWins(whole, side));
  const game = cutShort(whole, wins);
  const discounted = new DiscountedGame(game, {}, onSweep);
  const before = [...best.strategies];
  discounted.sweep(0.1, { inPlace: true });
  for (let step = 2; step <= 28 && !best.tight && discounted.sweeps < mostSweeps; step++) {
    const stopChance = 10 ** (-step / 2);
    discounted.settle(stopChance, Math.max(2e-15, stopChance * 1e-7), 20);
    if (step % 2 === 0 && (step >= 10 || discounted.sweeps >= mostSweeps))
      best.offerAll(game, discounted, stopChance);
  }
  for (const side of SIDES) {
    if (best.strategies[side] !== before[side])
      best.keep(side, withAlmostSureWins(best.strategies[side], wins[side]));
  }
}
