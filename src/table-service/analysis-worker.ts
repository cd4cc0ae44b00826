import { LRUCache } from 'lru-cache';
import type { Advice } from '../analysis/advise.js';
import { TableFigures } from '../analysis/at-table.js';
import { computerPlayer } from '../analysis/computer.js';
import type { Seating } from '../analysis/table-tactics.js';
import type { Random } from '../core/dice.js';
import { TiltyardError } from '../core/errors.js';
import type { Choice, GameState } from '../match/game.js';
import type { ComputerTurn } from '../match/host.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Odds } from '../shared-analysis/report.js';
import type { ServiceErrorCode } from './errors.js';

export type Question =
  | ({ readonly ask: 'choose' } & ComputerTurn)
  | { readonly ask: 'odds' | 'estimate' | 'advise'; readonly state: GameState; readonly seating: Seating };

export interface Decision {
  readonly choice: Choice;
  /** The conflict has proved too large to solve as it stands. */
  readonly simplified: boolean;
}

/** An error does not keep its code on the way between threads, so it goes as data. */
export type Reply =
  | { readonly answer: Decision | Odds | Advice }
  | { readonly code: ServiceErrorCode; readonly message: string };

interface Cached {
  readonly scenario: Scenario;
  readonly decide: (turn: ComputerTurn) => Decision;
  readonly figures: TableFigures;
}

const SCENARIOS_KEPT = 8;

function newCached(scenario: Scenario, random: Random): Cached {
  const notes: string[] = [];
  const player = computerPlayer(random, { onNote: (note) => notes.push(note) });
  const decide = (turn: ComputerTurn): Decision => ({ choice: player(turn), simplified: notes.length > 0 });
  return { scenario, decide, figures: new TableFigures() };
}

/** What runs in a worker. It keeps what it has solved for the scenarios most lately asked about. */
export function analysisWorker(random: Random): (question: Question) => Reply {
  const cache = new LRUCache<string, Cached>({ max: SCENARIOS_KEPT });
  const cachedFor = (scenario: Scenario): Cached => {
    const name = JSON.stringify(scenario);
    const cached = cache.get(name) ?? newCached(scenario, random);
    cache.set(name, cached);
    return cached;
  };
  return (question: Question): Reply => {
    try {
      const { scenario, decide, figures } = cachedFor(question.state.scenario);
      const state = { ...question.state, scenario } as GameState;
      if (question.ask === 'choose') return { answer: decide({ ...question, state }) };
      return { answer: figures[question.ask](state, question.seating) };
    } catch (error) {
      if (error instanceof TiltyardError) return { code: error.code, message: error.message };
      throw error;
    }
  };
}
