import type { Origin } from '../../core/options.js';
import { same } from '../../parsing/source.js';
import type { PresetOf } from '../../parsing/system.js';
import { type Action, ALL_IN, PLAIN_ACTION, WAGER_RULES, type WagerRules } from './options.js';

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

function beating(beaten: string): Action {
  return { ...PLAIN_ACTION, presses: true, versus: { [beaten]: -4 } };
}

/** With no crits and no winnings, piles only shrink, which is what keeps every contest short. */
const WAGER_SLIM: WagerRules = {
  ...WAGER_RULES,
  maxBet: 2,
  critBelow: 1,
  lowerWins: true,
  lossesTo: 'bank',
  allIn: 'nobody',
  actions: { attack: beating('probe'), defend: beating('attack'), probe: beating('defend') },
};

export const WAGER_PRESETS: readonly PresetOf<WagerRules>[] = [
  {
    name: 'wager',
    summary: 'For playing it as written, with our rulings. Careful players can stall.',
    rules: WAGER_RULES,
  },
  {
    name: 'wager-osr',
    summary: 'For the original with old-school checks: equalling the stat succeeds, and a 20 fails.',
    rules: { ...WAGER_RULES, success: 'at-or-below', twentyFails: true },
  },
  {
    name: 'wager-tuned',
    summary:
      'For high stakes: five actions that beat each other, and All In. Tuned for stats of 12, and often over at once if they differ.',
    rules: WAGER_TUNED,
  },
  {
    name: 'wager-slim',
    summary:
      'For most tables: three actions, bets of 1 or 2, and about 5 to 8 rounds at stats from 10 to 18.',
    rules: WAGER_SLIM,
  },
];

/** An action that the original lacks, or gives otherwise, is a house rule. */
export function originOfAction({ actions }: WagerRules, name: string): Origin {
  return name === ALL_IN || same(actions[name], WAGER_RULES.actions[name]) ? 'original' : 'house';
}
