import { wrap } from 'comlink';
import type { Question, Reply } from '../../tables/analysis-worker.js';
import { analystOver } from '../../tables/analyst.js';
import { type LocalService, localService } from './local.js';

type Ask = (question: Question) => Promise<Reply>;

let service: LocalService | undefined;

/** The page's one local service, with one worker for computer seats and one for questions, so that odds never hold up a move. */
export function browserService(): LocalService {
  const workers: { moves?: Ask; questions?: Ask } = {};
  service ??= localService(
    analystOver((_conflict, question) => {
      const lane = question.ask === 'choose' ? 'moves' : 'questions';
      workers[lane] ??= wrap<Ask>(
        new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' }),
      );
      return workers[lane](question);
    }),
  );
  return service;
}
