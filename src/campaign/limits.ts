import { LIMITS } from '../core/limits.js';

/** The most that one campaign holds. */
export const CAMPAIGN_LIMITS = {
  entries: { settings: 1, character: 500, creature: LIMITS.creatures, 'rule-set': 200, encounter: 1_000 },
  /** Of all its entries together. */
  bytes: 16_777_216,
  /** Of a file or a request. It leaves room for ids and layout, so that whatever is exported can be imported. */
  fileBytes: 20_971_520,
  /** Older ones leave its list, and stay at their tables. */
  fights: 50,
} as const;
