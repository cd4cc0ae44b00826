import { runTuneJob } from '../../analysis/tune/job.js';
import { taskHandler } from '../../background/task.js';

export default taskHandler(runTuneJob);
