import type { BetPrompt } from '../../../systems/wager/view.js';
import { setting } from '../amendment.js';
import type { SystemScreens } from '../system-screens.js';
import { boardLines, type WagerView } from './board.js';
import { wagerAmendments } from './gm.js';
import { askBet } from './turn.js';

export const WAGER_SCREENS: SystemScreens<WagerView, BetPrompt> = {
  boardLines,
  askMove: askBet,
  askFaces: ({ sides, rollers }, _shown, ask) => ask(`Type two d${sides}: ${rollers.join(', then ')}`),
  amendments: wagerAmendments,
  settings: ({ settings }) => [
    settings.declare === 'open'
      ? setting('Pick in secret', { declare: 'secret' })
      : setting('Declare in the open', { declare: 'open' }),
  ],
  reopening: () => null,
};
