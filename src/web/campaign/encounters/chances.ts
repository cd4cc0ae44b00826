import type { Hard } from '../../../campaign/settings.js';
import type { Odds } from '../../../figures/report.js';
import { LOSS_LABELS } from '../../../figures/wording.js';

interface Chance {
  readonly label: string;
  /** What a goal calls it. */
  readonly measure: string;
  /** Which way it moves as a fight gets harder. */
  readonly harder: 1 | -1;
  /** A wager has only the chance of winning. */
  of(odds: Odds): number | undefined;
}

/** The figures of an encounter, any of which may say what "hard" means. */
export const CHANCES: Readonly<Record<Hard['chance'], Chance>> = {
  win: { label: 'The party wins', measure: 'first', harder: -1, of: ({ first }) => first },
  fall: {
    label: LOSS_LABELS.anyOut,
    measure: 'sides.0.anyOut',
    harder: 1,
    of: ({ sides }) => sides?.[0].anyOut,
  },
  death: {
    label: LOSS_LABELS.anyDead,
    measure: 'sides.0.anyDead',
    harder: 1,
    of: ({ sides }) => sides?.[0].anyDead,
  },
};

/** The most of one creature that a search tries. */
export const MOST_ALIKE = 32;
