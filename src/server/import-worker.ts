import { taskHandler } from '../background/task.js';
import { runImportTask } from './import-task.js';

export default taskHandler(runImportTask);
