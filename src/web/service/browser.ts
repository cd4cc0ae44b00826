import { wrap } from 'comlink';
import { thinkerOver } from '../../tables/counsel.js';
import type { Question, Reply } from '../../tables/mind.js';
import { localService } from './local.js';
import type { Service } from './service.js';

type Mind = (question: Question) => Promise<Reply>;

/** The local service, with one worker for computer seats and one for questions, so that odds never hold up a move. */
export function browserService(): Service {
  const minds: { moves?: Mind; questions?: Mind } = {};
  return localService(
    thinkerOver((_conflict, question) => {
      const lane = question.ask === 'choose' ? 'moves' : 'questions';
      minds[lane] ??= wrap<Mind>(
        new Worker(new URL('./mind.worker.ts', import.meta.url), { type: 'module' }),
      );
      return minds[lane](question);
    }),
  );
}
