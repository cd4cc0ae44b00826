import type { Random } from '../core/dice.js';
import { bySide, type Side } from '../core/step.js';
import type { PlayerOptions } from '../figures/playout.js';
import { carelessMove, SkirmishPlayer } from '../systems/skirmish/analysis/player.js';
import type { SkirmishChoice, SkirmishState } from '../systems/skirmish/state.js';
import { carelessBet, WagerPlayer } from '../systems/wager/analysis/player.js';
import type { WagerChoice } from '../systems/wager/setup.js';
import type { WagerState } from '../systems/wager/state.js';

/** All that a computer player is told. The rules' state holds no sealed pick. */
export interface Turn {
  /** `computer` plays the side's `tactics`; `easy` picks with little thought. */
  readonly player: 'computer' | 'easy';
  readonly side: Side;
  readonly state: WagerState | SkirmishState;
  /** A person is not bound by the habit in the file, so an optimal side then guards against best play. */
  readonly againstPerson?: boolean;
}

/** A player for any number of tables. It draws its mixes from `random`, and remembers what it has solved. */
export function computerPlayer(
  random: Random,
  given: PlayerOptions = {},
): (turn: Turn) => WagerChoice | SkirmishChoice {
  const told = new Set<string>();
  const onNote = (text: string): void => {
    if (!told.has(text)) given.onNote?.(text);
    told.add(text);
  };
  const options: PlayerOptions = { ...given, onNote };
  const gambler = new WagerPlayer(options);
  const commander = new SkirmishPlayer(options);
  return ({ player, side, state, againstPerson }: Turn): WagerChoice | SkirmishChoice => {
    if (state.system === 'skirmish')
      return player === 'easy' ? carelessMove(state, random) : commander.pick(state, againstPerson);
    if (player === 'easy') return carelessBet(state, side, random);
    const { scenario } = state;
    const sides = bySide((each) =>
      againstPerson && each !== side
        ? { ...scenario.sides[each], tactics: 'optimal' as const, deny: [] }
        : scenario.sides[each],
    );
    return gambler.pick({ ...state, scenario: { ...scenario, sides } }, side, random);
  };
}
