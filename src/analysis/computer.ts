import type { Random } from '../core/dice.js';
import { otherSide, type Side } from '../core/step.js';
import type { Player, PlayerOptions } from '../shared-analysis/playout.js';
import { analysisOf, type Choice, type State } from './systems.js';
import { withTactics } from './table-tactics.js';

/** All that a computer player is told. The rules' state holds no sealed pick. */
export interface Turn {
  /** `computer` plays the side's `tactics`; `easy` picks with little thought. */
  readonly player: 'computer' | 'easy';
  readonly side: Side;
  readonly state: State;
  /** A person is not bound by the habit in the file, so an optimal side then guards against best play. */
  readonly againstPerson?: boolean;
}

/** A player for any number of tables. It draws its mixes from `random`, and remembers what it has solved. */
export function computerPlayer(random: Random, given: PlayerOptions = {}): (turn: Turn) => Choice {
  const told = new Set<string>();
  const onNote = (text: string): void => {
    if (!told.has(text)) given.onNote?.(text);
    told.add(text);
  };
  const options: PlayerOptions = { ...given, onNote };
  const players: Partial<Record<State['system'], Player<State, Choice>>> = {};
  return ({ player, side, state, againstPerson }: Turn): Choice => {
    const analysis = analysisOf(state);
    if (player === 'easy') return analysis.carelessChoice(state, side, random);
    const computer = players[state.system] ?? analysis.player(options);
    players[state.system] = computer;
    return computer.pick(
      againstPerson ? withTactics(state, otherSide(side), { tactics: 'optimal', deny: [] }) : state,
      side,
      random,
    );
  };
}
