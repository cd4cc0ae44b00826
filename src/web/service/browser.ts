import type { Reply } from '../../table-service/analysis-worker.js';
import { analystOver } from '../../table-service/analyst.js';
import { BackgroundWorker } from '../jobs/background-worker.js';
import { type LocalService, localService } from './local.js';

/** The computer's seats have a worker to themselves, so that odds never hold up a move. */
const [moves, figures] = [new BackgroundWorker(), new BackgroundWorker()];

let service: LocalService | undefined;

/** The page's one local service. */
export function browserService(): LocalService {
  service ??= localService(
    analystOver((_conflict, question) =>
      (question.ask === 'choose' ? moves : figures).call<Reply>((api) => api.analyse(question)),
    ),
  );
  return service;
}
