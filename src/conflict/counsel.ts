import type { Advice } from '../analysis/advise.js';
import type { Odds } from '../analysis/report.js';
import { ServiceError } from '../api/errors.js';
import type { AdviceAnswer, OddsAnswer } from '../api/types.js';
import { lengthOf } from '../table/chain.js';
import type { GameState } from '../table/game.js';
import type { ComputerTurn } from '../table/host.js';
import { forbid } from '../table/permissions.js';
import { type Role, requireSeat } from '../table/seats.js';
import type { Conflict } from './conflict.js';
import type { Decision, Question, Reply } from './mind.js';
import { requireOdds } from './view.js';

/** The slow work, done on another thread. It is given the rules' state, which holds no sealed pick. */
export interface Thinker {
  choose(conflict: string, turn: ComputerTurn): Promise<Decision>;
  odds(conflict: string, state: GameState): Promise<Odds>;
  advise(conflict: string, state: GameState): Promise<Advice>;
}

/** A thinker that puts its questions to a worker's `mind`. */
export function thinkerOver(put: (conflict: string, question: Question) => Promise<Reply>): Thinker {
  const ask = async <T>(conflict: string, question: Question): Promise<T> => {
    const reply = await put(conflict, question);
    if ('code' in reply) throw new ServiceError(reply.code, reply.message);
    return reply.answer as T;
  };
  return {
    choose: (conflict, turn) => ask(conflict, { ask: 'choose', ...turn }),
    odds: (conflict, state) => ask(conflict, { ask: 'odds', state }),
    advise: (conflict, state) => ask(conflict, { ask: 'advise', state }),
  };
}

export async function oddsFor({ id, match }: Conflict, role: Role, thinker: Thinker): Promise<OddsAnswer> {
  requireOdds(match, role);
  return { revision: lengthOf(match.inputs), odds: await thinker.odds(id, match.frame.state) };
}

export async function adviceFor(
  { id, match }: Conflict,
  role: Role,
  thinker: Thinker,
): Promise<AdviceAnswer> {
  if (role === 'spectator') forbid('Advice is for those who play.');
  requireOdds(match, role);
  const { state } = match.frame;
  const { choices, notes } =
    match.step.kind === 'choose' ? await thinker.advise(id, state) : { choices: [], notes: [] };
  return {
    revision: lengthOf(match.inputs),
    choices: choices.filter(({ side }) => role === 'gm' || side === requireSeat(state, role).side),
    notes,
  };
}
