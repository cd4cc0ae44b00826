import { randomInt } from 'node:crypto';
import { taskHandler } from '../background/task.js';
import { analysisWorker, type Question } from '../table-service/analysis-worker.js';

const answer = analysisWorker((bound) => randomInt(bound));

export default taskHandler((question: Question, onStart: (progress: 'started') => void) => {
  onStart('started');
  return answer(question);
});
