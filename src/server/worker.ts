import { randomInt } from 'node:crypto';
import { constants, getPriority, setPriority } from 'node:os';
import { taskHandler } from '../background/task.js';
import { analysisWorker, type Question } from '../tables/analysis-worker.js';

// Moves come before thinking. Only on Linux is a priority the thread's own, and not the whole server's.
if (process.platform === 'linux')
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const answer = analysisWorker((bound) => randomInt(bound));

export default taskHandler((question: Question, onStart: (progress: 'started') => void) => {
  onStart('started');
  return answer(question);
});
