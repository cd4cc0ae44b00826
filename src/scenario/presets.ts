import { SKIRMISH_RULES } from '../skirmish/options.js';
import { WAGER_RULES } from '../wager/options.js';
import type { Rules } from './scenario.js';

export interface Preset {
  readonly name: string;
  readonly summary: string;
  readonly rules: Rules;
}

export const PRESETS: readonly Preset[] = [
  { name: 'wager', summary: 'The original wager, with our rulings.', rules: WAGER_RULES },
  {
    name: 'wager-osr',
    summary: 'The wager with old-school checks: equalling the stat succeeds, and a 20 fails.',
    rules: { ...WAGER_RULES, success: 'at-or-below', twentyFails: true },
  },
  { name: 'skirmish', summary: 'The original skirmish, with every option off.', rules: SKIRMISH_RULES },
  {
    name: 'skirmish-crunchy',
    summary: 'The skirmish with personal insight, extra sixes, heft and waiting.',
    rules: { ...SKIRMISH_RULES, insight: 'personal', extraSixes: true, heft: true, wait: true },
  },
];
