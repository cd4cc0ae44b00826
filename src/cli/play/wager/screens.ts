import type { TableView } from '../../../match/view.js';
import type { BetPrompt, WagerBoard } from '../../../systems/wager/view.js';
import { setting } from '../amendment.js';
import type { SystemScreens } from '../system-screens.js';
import { boardLines } from './board.js';
import { wagerAmendments } from './gm.js';
import { askBet } from './turn.js';

export const WAGER_SCREENS: SystemScreens<TableView & WagerBoard, BetPrompt> = {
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
