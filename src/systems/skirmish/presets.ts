import type { PresetOf } from '../../input/system.js';
import { SKIRMISH_RULES, type SkirmishRules } from './options.js';

export const SKIRMISH_PRESETS: readonly PresetOf<SkirmishRules>[] = [
  { name: 'skirmish', summary: 'The original skirmish, with every option off.', rules: SKIRMISH_RULES },
  {
    name: 'skirmish-crunchy',
    summary: 'The skirmish with personal insight, extra sixes, heft and waiting.',
    rules: { ...SKIRMISH_RULES, insight: 'personal', extraSixes: true, heft: true, wait: true },
  },
];
