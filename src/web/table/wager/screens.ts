import { counted } from '../../../core/words.js';
import type { WagerView } from '../context.js';
import type { SystemScreens } from '../system-screens.js';
import { WagerBoard } from './board.js';
import { useViewBeforeReveal } from './reveal-delay.js';
import { BonusFirst, OpenDeclarations } from './settings.js';

export const WAGER_SCREENS: SystemScreens<WagerView> = {
  Board: WagerBoard,
  TableSettings: OpenDeclarations,
  PostSettings: BonusFirst,

  useShownView: useViewBeforeReveal,
  promptPlayedOn: ({ seatPrompts, seats }, use) =>
    seatPrompts.find(({ seat }) => seats[seat].side === use && seats[seat].player === 'person'),
  lastRound: ({ rules }) => rules.maxRounds,
  canPlayOn: () => false,
  describeVictory({ sides }, winner) {
    const { start, lowest } = sides[winner];
    return lowest < start
      ? `. The winner began with ${counted(start, 'token')} and fell as low as ${lowest}.`
      : `. The winner never fell below the starting ${counted(start, 'token')}.`;
  },

  hidden: null,
  deadline: {
    period: 'round',
    hint: 'With the least bet. Everyone is told beforehand.',
  },
};
