import { attemptOdds } from '../../analysis/sweep.js';
import { taskHandler } from '../../background/task.js';
import type { OddsOptions, OnProgress } from '../../figures/report.js';
import type { Scenario } from '../../scenario/scenario.js';

export default taskHandler(([scenario, options]: [Scenario, OddsOptions], onProgress: OnProgress) =>
  attemptOdds(scenario, { ...options, onProgress }),
);
