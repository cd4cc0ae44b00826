import { attemptOdds } from '../../analysis/sweep.js';
import { taskHandler } from '../../background/task.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { OddsOptions, OnProgress } from '../../shared-analysis/report.js';

export default taskHandler(([scenario, options]: [Scenario, OddsOptions], onProgress: OnProgress) =>
  attemptOdds(scenario, { ...options, onProgress }),
);
