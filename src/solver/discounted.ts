import { bySide, type Pair, type Side } from '../core/step.js';
import { chainOf } from './chain.js';
import { Elimination } from './elimination.js';
import { blankValues, dealsOf, type Mix, type Profile, pure, type SimultaneousGame } from './game.js';
import { Iteration, largestOf, STEADY } from './iteration.js';
import { solveStage } from './stage.js';

/** Early values are so rough that solving each stage to the last place would be wasted. */
const ROUGH_STEPS = 10;
/** Mean lengths, in rounds, from the state that takes longest. Past `STALLING`, only elimination is accurate enough. */
const BRISK = 40;
const STALLING = 1e4;

/** Values to start from, and perhaps the choices likely to be played. */
export interface Guess {
  readonly values?: Float64Array;
  readonly profile?: Profile;
}

/** The game with a small chance, `stopChance`, of stopping level in each round. Unlike the true one, it always has an equilibrium. */
export class DiscountedGame {
  values: Float64Array;
  /** How many times every stage has been solved. */
  sweeps: number = 0;
  private residual: number = 0;
  /** By state, about how many rounds the strategies last valued take. */
  private lengths: Float64Array;
  private readonly mixes: [Mix[], Mix[]];

  constructor(
    private readonly game: SimultaneousGame,
    { values, profile }: Guess,
    private readonly onSweep?: () => void,
  ) {
    this.values = values?.slice() ?? blankValues(game);
    this.lengths = new Float64Array(this.values.length);
    this.mixes = bySide((side) => profile?.[side].slice() ?? []);
  }

  get profile(): Profile {
    return [this.mixes[0].slice(), this.mixes[1].slice()];
  }

  /** Solves every stage, and gives how far the values and mixes are from agreeing. A reply that gains under `tolerance` ends a stage's search. */
  sweep(stopChance: number, { inPlace = false, tolerance = 0, afresh = false }): number {
    const { game, values, mixes } = this;
    const { states } = game;
    let residual = 0;
    for (let state = 0, stageIndex = 0; state < states; state++) {
      const deals = dealsOf(game, state);
      let drift = 0;
      for (let deal = 0; deal < deals.length; deal++, stageIndex++) {
        const guess: Pair<Mix> = [
          this.guess(0, state, stageIndex, afresh),
          this.guess(1, state, stageIndex, afresh),
        ];
        const stage = solveStage({ game, values, state, deal }, guess, tolerance);
        mixes[0][stageIndex] = stage.mixes[0];
        mixes[1][stageIndex] = stage.mixes[1];
        drift += deals[deal] * stage.drift;
        residual = Math.max(residual, stage.doubt);
      }
      const change = drift - stopChance * values[state];
      residual = Math.max(residual, Math.abs(change));
      if (inPlace) values[state] += change;
    }
    this.residual = residual;
    this.sweeps++;
    this.onSweep?.();
    return residual;
  }

  /** Unless `afresh`, what the side last played here, or failing that in the state before, as far as it may. */
  private guess(side: Side, state: number, stageIndex: number, afresh: boolean): Mix {
    const known = this.mixes[side][stageIndex];
    if (known && this.sweeps > 0 && !afresh) return known;
    const menu = this.game.menu(state, side);
    if (afresh) return pure(menu[0]);
    const likely = known ?? this.mixes[side][stageIndex - this.game.deals.length];
    const choices = likely?.choices.filter((choice) => menu.includes(choice)) ?? [];
    return choices.length === 0 ? pure(menu[0]) : { choices, chances: choices.map(() => 1 / choices.length) };
  }

  /** What the present strategies are worth. */
  private evaluate(stopChance: number): Float64Array {
    const chain = chainOf(this.game, this.mixes);
    const iteration = largestOf(this.lengths) < STALLING ? new Iteration(chain, stopChance) : null;
    const lengths = iteration?.lengths(this.lengths, 0.25);
    const longest = lengths ? largestOf(lengths) : STALLING;
    const error = Math.min(this.residual / 10, this.residual ** 2);
    const values =
      longest < STALLING && iteration?.solve(this.values, null, Math.max(STEADY, error / longest));
    if (lengths && values) {
      this.lengths = lengths;
      return values;
    }
    const elimination = new Elimination(chain, stopChance);
    this.lengths = elimination.solve(chain.vector(), chain.vector().fill(1));
    return elimination.solve(blankValues(this.game));
  }

  /** A Newton step: values the strategies, then solves every stage afresh. It takes the new values by `stride`. */
  private step(stopChance: number, stride: number, rough: boolean = false): number {
    const exact = this.evaluate(stopChance);
    this.values =
      stride === 1 ? exact : exact.map((value, state) => stride * value + (1 - stride) * this.values[state]);
    return this.sweep(stopChance, { tolerance: rough ? this.residual / 20 : 0 });
  }

  /** Steps at one stop chance until the values are within `tolerance` of agreeing with the strategies, and says if they got there. */
  settle(stopChance: number, tolerance: number, mostSteps: number): boolean {
    let [least, stride] = [Number.POSITIVE_INFINITY, 1];
    for (let steps = 0; steps < mostSteps; steps++) {
      const residual = this.step(stopChance, stride);
      if (residual <= tolerance) return true;
      // Whole steps can go round in a circle.
      stride = residual < 0.9 * least || steps < 3 || stride < 0.2 ? 1 : stride / 2;
      least = Math.min(least, residual);
    }
    return false;
  }

  /**
   * In a long game, a tiny residual can hide errors that are enough to pick among equally good choices. So it values
   * the strategies once more, and then picks again, starting from the plainest.
   */
  private polish(stopChance: number): void {
    this.values = this.evaluate(stopChance);
    this.sweep(stopChance, { afresh: true });
  }

  /** Steps with a stop chance that shrinks as fast as the values settle. A large one keeps stalls from upsetting them. */
  descend(from: number, to: number, mostSteps: number): void {
    for (let [steps, stopChance] = [0, from]; steps < mostSteps; steps++) {
      const residual = this.step(stopChance, 1, steps < ROUGH_STEPS);
      const brisk = residual < 1e-4 && largestOf(this.lengths) <= BRISK;
      // An error counts once for each round played.
      if (stopChance === to && residual <= (brisk ? 2e-9 : 1e-13)) {
        if (!brisk) this.polish(to);
        return;
      }
      stopChance = Math.max(
        to,
        Math.min(stopChance / (residual < stopChance ? 4 : 1.2), residual ** (brisk ? 3 : 1.5)),
      );
    }
  }
}
