import { bySide } from '../../core/step.js';
import { chainOf } from './chain.js';
import { evaluate } from './evaluate.js';
import { blankValues, type Mix, type Profile, pure, type SimultaneousGame } from './game.js';
import { solveStage } from './stage.js';

/** Values to start from, and perhaps the choices likely to be played. */
export interface Guess {
  readonly values?: Float64Array;
  readonly profile?: Profile;
}

/** The game with a small chance, `leak`, of stopping level in each round. Unlike the true one, it always has an equilibrium. */
export class DiscountedGame {
  values: Float64Array;
  /** How many times every spot has been solved. */
  sweeps: number = 0;
  private residual: number = 0;
  private readonly mixes: [Mix[], Mix[]];

  constructor(
    private readonly game: SimultaneousGame,
    { values, profile }: Guess,
    private readonly onSweep?: () => void,
  ) {
    this.values = values?.slice() ?? blankValues(game);
    const deals = game.deals.length;
    this.mixes = bySide((side) =>
      Array.from({ length: game.states * deals }, (_, spot) => {
        const menu = game.menu(Math.floor(spot / deals), side);
        const mix = profile?.[side][spot];
        return mix?.choices.every((choice) => menu.includes(choice)) ? mix : pure(menu[0]);
      }),
    );
  }

  get profile(): Profile {
    return [this.mixes[0].slice(), this.mixes[1].slice()];
  }

  /** Solves every spot, and gives how far the values are from agreeing with the results. */
  sweep(leak: number, inPlace: boolean): number {
    const { game, values, mixes } = this;
    const { states, deals } = game;
    let residual = 0;
    for (let state = 0, spot = 0; state < states; state++) {
      let drift = 0;
      for (let deal = 0; deal < deals.length; deal++, spot++) {
        const stage = solveStage(game, values, state, deal, [mixes[0][spot], mixes[1][spot]]);
        mixes[0][spot] = stage.mixes[0];
        mixes[1][spot] = stage.mixes[1];
        drift += deals[deal] * stage.drift;
      }
      const change = drift - leak * values[state];
      residual = Math.max(residual, Math.abs(change));
      if (inPlace) values[state] += change;
    }
    this.residual = residual;
    this.sweeps++;
    this.onSweep?.();
    return residual;
  }

  /** A Newton step: values the strategies, then solves every spot afresh. It takes the new values by `stride`. */
  private step(leak: number, stride: number): number {
    const tolerance = Math.max(5e-16, this.residual ** 2 / 1_000);
    const exact = evaluate(chainOf(this.game, this.mixes), this.values, null, leak, tolerance);
    this.values =
      stride === 1 ? exact : exact.map((value, state) => stride * value + (1 - stride) * this.values[state]);
    return this.sweep(leak, false);
  }

  /** Steps at one leak until the values are within `tolerance` of agreeing with the strategies. */
  settle(leak: number, tolerance: number, mostSteps: number): void {
    let [least, stride] = [Number.POSITIVE_INFINITY, 1];
    for (let steps = 0; steps < mostSteps; steps++) {
      const residual = this.step(leak, stride);
      if (residual <= tolerance) return;
      // Whole steps can go round in a circle.
      stride = residual < 0.9 * least || steps < 3 || stride < 0.2 ? 1 : stride / 2;
      least = Math.min(least, residual);
    }
  }

  /** Steps with a leak that shrinks as fast as the values settle. A large one keeps stalls from upsetting them. */
  descend(from: number, to: number, mostSteps: number): void {
    for (let [steps, leak] = [0, from]; steps < mostSteps; steps++) {
      const residual = this.step(leak, 1);
      if (leak === to && residual <= 1e-13) return;
      leak = Math.max(to, Math.min(leak / (residual < leak ? 4 : 1.2), residual ** 1.5));
    }
  }
}
