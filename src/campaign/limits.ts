import { LIMITS } from '../core/limits.js';

/** The most that one campaign holds. */
export const CAMPAIGN_LIMITS = {
  entries: { settings: 1, character: 500, creature: LIMITS.creatures, 'rule-set': 200, encounter: 1_000 },
  /** Of all its entries together. */
  bytes: 16_777_216,
  /** Of a file or a request. It leaves room for ids and layout, so that whatever is exported can be imported. */
  fileBytes: 20_971_520,
  /** In its list of fights. Older tables leave the list, and are still followed. */
  fights: 50,
  /** The tables that it follows. Older ones go on by themselves. */
  tables: 1_000,
  /** At one table, the latest conflicts whose effect on the roster an undo can still take back. */
  conflicts: 50,
} as const;
