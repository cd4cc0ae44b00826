import { lowerPriority } from '../background/priority.js';
import { taskHandler } from '../background/task.js';
import { runImportTask } from './import-task.js';

lowerPriority();

export default taskHandler(runImportTask);
