import type { Origin } from '../../core/options.js';
import { same } from '../../input/source.js';
import type { PresetOf } from '../../input/system.js';
import { ALL_IN, PLAIN_ACTION, WAGER_RULES, type WagerRules } from './options.js';

/** What an action takes off its die when it meets the one that it beats. */
const COUNTER = -7;

const WAGER_TUNED: WagerRules = {
  ...WAGER_RULES,
  minBet: 2,
  allIn: 'trailing',
  actions: {
    attack: { ...PLAIN_ACTION, presses: true, versus: { probe: COUNTER } },
    defend: { ...PLAIN_ACTION, roll: -1, presses: true, versus: { attack: COUNTER } },
    probe: { ...PLAIN_ACTION, roll: 1, shield: 1, versus: { 'all-out-defence': COUNTER } },
    'all-out-defence': { ...PLAIN_ACTION, roll: 2, shield: 1, versus: { 'all-out-attack': COUNTER } },
    'all-out-attack': { ...PLAIN_ACTION, roll: 1, extra: 1, presses: true, versus: { defend: COUNTER } },
  },
};

export const WAGER_PRESETS: readonly PresetOf<WagerRules>[] = [
  { name: 'wager', summary: 'The original wager, with our rulings.', rules: WAGER_RULES },
  {
    name: 'wager-osr',
    summary: 'The wager with old-school checks: equalling the stat succeeds, and a 20 fails.',
    rules: { ...WAGER_RULES, success: 'at-or-below', twentyFails: true },
  },
  {
    name: 'wager-tuned',
    summary:
      'The wager with house rules under which every choice is worth making: each action beats one other.',
    rules: WAGER_TUNED,
  },
];

/** An action that the original lacks, or gives otherwise, is a house rule. */
export function originOfAction({ actions }: WagerRules, name: string): Origin {
  return name === ALL_IN || same(actions[name], WAGER_RULES.actions[name]) ? 'original' : 'house';
}
