import { randomInt } from 'node:crypto';
import { lowerPriority } from '../background/priority.js';
import { taskHandler } from '../background/task.js';
import { analysisWorker, type Question } from '../tables/analysis-worker.js';

lowerPriority();

const answer = analysisWorker((bound) => randomInt(bound));

export default taskHandler((question: Question, onStart: (progress: 'started') => void) => {
  onStart('started');
  return answer(question);
});
