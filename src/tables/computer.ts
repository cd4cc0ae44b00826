import type { Side } from '../core/step.js';
import { type Choice, systemOf } from '../match/game.js';
import type { ComputerTurn } from '../match/host.js';
import type { Decision } from './analysis-worker.js';
import { carryOn } from './commands.js';
import type { Conflict, TableHost } from './conflict.js';
import { settled } from './deadline.js';
import { fallbackChoice } from './fallback.js';
import { withNotice } from './notice.js';

interface Thought {
  readonly turn: ComputerTurn;
  choice?: Choice;
}

/** The computer's seats in one conflict. A habit answers at once, and anything else when its thinking is done. */
export class ComputerSeats {
  readonly #think: (turn: ComputerTurn) => Promise<Decision>;
  readonly #onReady: () => void;
  readonly #thoughts = new Map<Side, Thought>();
  #stumped: 'no' | 'untold' | 'told' = 'no';

  constructor(think: (turn: ComputerTurn) => Promise<Decision>, onReady: () => void) {
    this.#think = think;
    this.#onReady = onReady;
  }

  readonly choose = (turn: ComputerTurn): Choice | undefined => {
    const { state, side, player } = turn;
    const mayUseHabit = player === 'computer' && state.scenario.sides[side].deny.length === 0;
    const habitual = mayUseHabit && systemOf(state).turns?.habitualChoice(state, side);
    if (habitual) return habitual;
    const known = this.#thoughts.get(side);
    if (known?.turn.state === state && known.turn.prompt === turn.prompt && known.turn.player === player) {
      return known.choice;
    }
    const thought: Thought = { turn };
    this.#thoughts.set(side, thought);
    this.#think(turn)
      .catch((): Decision => ({ choice: fallbackChoice(state, side), simplified: true }))
      .then(({ choice, simplified }) => {
        if (simplified && this.#stumped === 'no') this.#stumped = 'untold';
        thought.choice = choice;
        this.#onReady();
      });
    return undefined;
  };

  /** Plays on, first saying so if the computer has had to play more simply than it should. */
  carryOn(conflict: Conflict, host: TableHost): Conflict {
    if (this.#stumped !== 'untold') return carryOn(conflict, host);
    this.#stumped = 'told';
    return carryOn(settled(withNotice(conflict, host, 'host', 'simplified'), host.now()), host);
  }
}
