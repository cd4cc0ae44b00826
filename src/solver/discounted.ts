import { bySide, type Side } from '../core/step.js';
import { chainOf } from './chain.js';
import { Elimination } from './elimination.js';
import { bySweeps } from './evaluate.js';
import { blankValues, dealsOf, type Mix, type Profile, pure, type SimultaneousGame } from './game.js';
import { solveStage } from './stage.js';

/** Early values are so rough that solving each spot to the last place would be wasted. */
const HASTY_STEPS = 10;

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
  /** Whether the strategies last valued end the game soon, from every state. */
  private brisk: boolean = false;
  private readonly mixes: [Mix[], Mix[]];

  constructor(
    private readonly game: SimultaneousGame,
    { values, profile }: Guess,
    private readonly onSweep?: () => void,
  ) {
    this.values = values?.slice() ?? blankValues(game);
    this.mixes = bySide((side) => profile?.[side].slice() ?? []);
  }

  get profile(): Profile {
    return [this.mixes[0].slice(), this.mixes[1].slice()];
  }

  /** Solves every spot, and gives how far the values and mixes are from agreeing. A reply that gains under `tolerance` ends a spot's search. */
  sweep(leak: number, { inPlace = false, tolerance = 0 }): number {
    const { game, values, mixes } = this;
    const { states } = game;
    let residual = 0;
    for (let state = 0, spot = 0; state < states; state++) {
      const deals = dealsOf(game, state);
      let drift = 0;
      for (let deal = 0; deal < deals.length; deal++, spot++) {
        const stage = solveStage(
          game,
          values,
          state,
          deal,
          [this.guess(0, state, spot), this.guess(1, state, spot)],
          tolerance,
        );
        mixes[0][spot] = stage.mixes[0];
        mixes[1][spot] = stage.mixes[1];
        drift += deals[deal] * stage.drift;
        residual = Math.max(residual, stage.doubt);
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

  /** What the side last played here, or failing that in the state before, as far as it may. */
  private guess(side: Side, state: number, spot: number): Mix {
    const known = this.mixes[side][spot];
    if (known && this.sweeps > 0) return known;
    const menu = this.game.menu(state, side);
    const likely = known ?? this.mixes[side][spot - this.game.deals.length];
    const choices = likely?.choices.filter((choice) => menu.includes(choice)) ?? [];
    return choices.length === 0 ? pure(menu[0]) : { choices, chances: choices.map(() => 1 / choices.length) };
  }

  /** A Newton step: values the strategies, then solves every spot afresh. It takes the new values by `stride`. */
  private step(leak: number, stride: number, hasty: boolean = false): number {
    const tolerance = Math.max(5e-16, Math.min(this.residual / 100, this.residual ** 2 / 10));
    const chain = chainOf(this.game, this.mixes);
    const swept = bySweeps(chain, this.values, null, leak, tolerance);
    const exact = swept ?? new Elimination(chain, leak).solve(blankValues(this.game));
    this.brisk = swept !== null && tolerance < 1e-9;
    this.values =
      stride === 1 ? exact : exact.map((value, state) => stride * value + (1 - stride) * this.values[state]);
    return this.sweep(leak, { tolerance: hasty ? this.residual / 20 : 0 });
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
      const residual = this.step(leak, 1, steps < HASTY_STEPS);
      // An error counts once for each round played.
      if (leak === to && residual <= (this.brisk ? 2e-9 : 1e-13)) return;
      leak = Math.max(to, Math.min(leak / (residual < leak ? 4 : 1.2), residual ** (this.brisk ? 3 : 1.5)));
    }
  }
}
