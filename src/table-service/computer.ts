import type { Side } from '../core/step.js';
import { type Choice, systemOf } from '../match/game.js';
import type { ComputerTurn } from '../match/host.js';
import type { Decision } from './analysis-worker.js';
import { carryOn } from './commands.js';
import type { Conflict, TableHost } from './conflict.js';
import { settled } from './deadline.js';
import { fallbackChoice } from './fallback.js';
import { withNotice } from './notice.js';

/** A turn that the analyst has been asked about, with its choice once that has come. */
interface Asked {
  readonly turn: ComputerTurn;
  choice?: Choice;
}

/** The computer's seats in one conflict. A habit answers at once, and anything else when the analyst has. */
export class ComputerSeats {
  readonly #asked = new Map<Side, Asked>();
  #simplified: 'no' | 'untold' | 'told' = 'no';

  constructor(
    private readonly decide: (turn: ComputerTurn) => Promise<Decision>,
    private readonly onReady: () => void,
  ) {}

  readonly choose = (turn: ComputerTurn): Choice | undefined => {
    const { state, side, player } = turn;
    const mayUseHabit = player === 'computer' && state.scenario.sides[side].deny.length === 0;
    const habitual = mayUseHabit && systemOf(state).turns?.habitualChoice(state, side);
    if (habitual) return habitual;
    const known = this.#asked.get(side);
    if (known?.turn.state === state && known.turn.prompt === turn.prompt && known.turn.player === player) {
      return known.choice;
    }
    const asked: Asked = { turn };
    this.#asked.set(side, asked);
    this.decide(turn)
      .catch((): Decision => ({ choice: fallbackChoice(state, side), simplified: true }))
      .then(({ choice, simplified }) => {
        if (simplified && this.#simplified === 'no') this.#simplified = 'untold';
        asked.choice = choice;
        this.onReady();
      });
    return undefined;
  };

  /** Plays on, first saying so if the computer has had to play more simply than it should. */
  carryOn(conflict: Conflict, host: TableHost): Conflict {
    if (this.#simplified !== 'untold') return carryOn(conflict, host);
    this.#simplified = 'told';
    return carryOn(settled(withNotice(conflict, host, 'host', 'simplified'), host.now()), host);
  }
}
