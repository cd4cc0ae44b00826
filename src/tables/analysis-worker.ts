import type { Advice } from '../analysis/advise.js';
import { adviceAtTable, oddsAtTable } from '../analysis/at-table.js';
import { computerPlayer } from '../analysis/computer.js';
import type { Seating } from '../analysis/table-tactics.js';
import type { Random } from '../core/dice.js';
import { TiltyardError } from '../core/errors.js';
import type { Odds } from '../figures/report.js';
import type { Choice, GameState } from '../match/game.js';
import type { ComputerTurn } from '../match/host.js';
import type { Scenario } from '../scenario/scenario.js';
import type { ServiceErrorCode } from './errors.js';

export type Question =
  | ({ readonly ask: 'choose' } & ComputerTurn)
  | { readonly ask: 'odds' | 'advise'; readonly state: GameState; readonly seating: Seating };

export interface Decision {
  readonly choice: Choice;
  /** The conflict has proved too large to solve as it stands. */
  readonly simplified: boolean;
}

/** An error does not keep its code on the way between threads, so it goes as data. */
export type Reply =
  | { readonly answer: Decision | Odds | Advice }
  | { readonly code: ServiceErrorCode; readonly message: string };

interface Memory {
  readonly scenario: Scenario;
  readonly decide: (turn: ComputerTurn) => Decision;
}

const SCENARIOS_KEPT = 8;

function memoryOf(scenario: Scenario, random: Random): Memory {
  const notes: string[] = [];
  const player = computerPlayer(random, { onNote: (note) => notes.push(note) });
  return { scenario, decide: (turn) => ({ choice: player(turn), simplified: notes.length > 0 }) };
}

/** What runs in a worker. It keeps what it has solved for the scenarios most lately asked about. */
export function analysisWorker(random: Random): (question: Question) => Reply {
  const memories = new Map<string, Memory>();
  const recall = (scenario: Scenario): Memory => {
    const name = JSON.stringify(scenario);
    const memory = memories.get(name) ?? memoryOf(scenario, random);
    memories.delete(name);
    memories.set(name, memory);
    if (memories.size > SCENARIOS_KEPT) memories.delete(memories.keys().next().value as string);
    return memory;
  };
  return (question: Question): Reply => {
    try {
      const { scenario, decide } = recall(question.state.scenario);
      const state = { ...question.state, scenario } as GameState;
      if (question.ask === 'choose') return { answer: decide({ ...question, state }) };
      return { answer: (question.ask === 'odds' ? oddsAtTable : adviceAtTable)(state, question.seating) };
    } catch (error) {
      if (error instanceof TiltyardError) return { code: error.code, message: error.message };
      throw error;
    }
  };
}
