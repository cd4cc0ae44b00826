import { type Calculator, calculatorIn } from '../remote.js';
import type { GoalWork } from './worker.js';

export function goalCalculator(): Calculator<GoalWork> {
  return calculatorIn(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'goals' }));
}
