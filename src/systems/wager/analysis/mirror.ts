// Which of several equally good strategies the solver finds depends on which side is listed first. So a wager is always
// solved with its sides in one fixed order, and the solution is turned round if they were given in the other.
import { bySide, type Pair, type Side } from '../../../core/step.js';
import type { Strategy } from '../../../solver/game.js';
import { startingPile } from '../setup.js';
import type { WagerGame } from './game.js';
import { scheduleOf, type Wager } from './schedule.js';

function reversed<T>([first, second]: Pair<T>): Pair<T> {
  return [second, first];
}

export function withSidesSwapped<W extends Wager>(wager: W): W {
  return { ...wager, sides: reversed(wager.sides), voices: wager.voices && reversed(wager.voices) };
}

/** Negative if the sides are in the fixed order, and positive if not. 0 if they are alike in all that the solver reads. */
export function compareSides(wager: Wager): number {
  const { turns } = scheduleOf(wager);
  const [first, second] = bySide((side: Side) => {
    const { offence, defence, tactics, deny } = wager.sides[side];
    return [
      tactics === 'optimal' ? '1' : `0 ${tactics.action} ${tactics.bet ?? wager.rules.minBet}`,
      ...turns.flatMap((turn) => [turn[side].stat, turn[side].roleplay]),
      startingPile(wager.rules, wager.sides[side]),
      offence,
      defence,
      -deny.length,
      ...deny.toSorted(),
    ];
  });
  const at = first.findIndex((each, index) => each !== second[index]);
  return at < 0 ? 0 : first[at] > second[at] ? -1 : 1;
}

/** The state that has this one's piles the other way round. */
export function mirroredState(game: WagerGame, state: number): number {
  const { piles } = game.transitions;
  const perLayer = game.scenario.rules.cap ** 2;
  return state - (state % perLayer) + (game.stateOf([piles[1][state], piles[0][state]], 1) % perLayer);
}

/** A side's strategy in this game, as it is in the game with the sides swapped. */
export function mirroredStrategy(game: WagerGame, strategy: Strategy): Strategy {
  const [firsts, seconds] = game.transitions.faces[0].map(({ length }) => length);
  const deals = firsts * seconds;
  return strategy.map((_, stage) => {
    const [state, deal] = [Math.floor(stage / deals), stage % deals];
    return strategy[
      mirroredState(game, state) * deals + (deal % firsts) * seconds + Math.floor(deal / firsts)
    ];
  });
}
