import { otherSide, type Pair, SIDES, type Side } from '../core/step.js';
import { untilSteady } from './end-components.js';
import { dealsOf, ENDINGS, pure, type SimultaneousGame, type Strategy } from './game.js';

/** By stage, a choice that keeps a side's win certain, however long it takes; −1 where there is none. */
export type AlmostSureWins = Int32Array;

/** The states from which a side can always keep to safe choices, each with some chance of getting nearer its win. */
export function almostSureWins(game: SimultaneousGame, side: Side): AlmostSureWins {
  const { states, deals, next } = game;
  const onlyTheWin = (): Uint8Array =>
    new Uint8Array(states + ENDINGS).fill(1, states + side, states + side + 1);
  const picks = new Int32Array(states * deals.length);
  let safe = onlyTheWin().fill(1, 0, states);

  /** Whether every reply leaves it within `safe`, and if `nearer` is given, with a chance of reaching that. */
  const holds = (state: number, deal: number, choice: number, nearer?: Uint8Array): boolean =>
    game.menu(state, otherSide(side)).every((reply) => {
      let gains = !nearer;
      for (
        let index = game.outcomes(state, deal, side === 0 ? choice : reply, side === 0 ? reply : choice) - 1;
        index >= 0;
        index--
      ) {
        if (!safe[next[index]]) return false;
        gains ||= nearer?.[next[index]] === 1;
      }
      return gains;
    });
  const pickFor = (state: number, deal: number, nearer?: Uint8Array): boolean => {
    const choice = game.menu(state, side).find((each) => holds(state, deal, each, nearer));
    if (choice !== undefined) picks[state * deals.length + deal] = choice;
    return choice !== undefined;
  };

  for (;;) {
    untilSteady(states, (state) => {
      if (!safe[state] || deals.every((_, deal) => pickFor(state, deal))) return false;
      safe[state] = 0;
      return true;
    });
    const winning = onlyTheWin();
    untilSteady(states, (state) => {
      if (
        winning[state] ||
        !safe[state] ||
        deals.filter((_, deal) => pickFor(state, deal, winning)).length === 0
      )
        return false;
      winning[state] = 1;
      return true;
    });
    if (winning.every((wins, node) => wins === safe[node]))
      return picks.map((pick, stageIndex) => (safe[Math.floor(stageIndex / deals.length)] ? pick : -1));
    safe = winning;
  }
}

/** The same game, but over as soon as a side is sure to win. */
export function cutShort(game: SimultaneousGame, wins: Pair<AlmostSureWins>): SimultaneousGame {
  const { states, deals, period, acyclic, next, chances } = game;
  const winnerAt = (state: number): Side | undefined =>
    SIDES.find((side) => wins[side][state * deals.length] >= 0);
  const winners = Array.from({ length: states }, (_, state) => winnerAt(state));
  return {
    states,
    deals,
    dealsIn: (state: number) => dealsOf(game, state),
    period,
    acyclic,
    next,
    chances,
    menu: (state: number, side: Side) => game.menu(state, side),
    addDrifts:
      game.addDrifts &&
      ((drifts, weight, stage, side, opposing): void => {
        const { values, state } = stage;
        const winner = winners[state];
        if (winner === undefined) game.addDrifts?.(drifts, weight, stage, side, opposing);
        else
          for (const index of game.menu(state, side).keys())
            drifts[index] += weight * (values[states + winner] - values[state]);
      }),
    outcomes(state: number, deal: number, first: number, second: number): number {
      if (winners[state] === undefined) return game.outcomes(state, deal, first, second);
      next[0] = states + winners[state];
      chances[0] = 1;
      return 1;
    },
  };
}

export function withAlmostSureWins(strategy: Strategy, wins: AlmostSureWins): Strategy {
  return strategy.map((mix, stageIndex) => (wins[stageIndex] < 0 ? mix : pure(wins[stageIndex])));
}
