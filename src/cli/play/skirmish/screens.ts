import type { Command } from '../../../match/command-schema.js';
import type { BenefitPrompt, TurnPrompt } from '../../../systems/skirmish/prompt.js';
import type { MenuItem } from '../prompts.js';
import type { SystemScreens } from '../system-screens.js';
import { boardLines, type SkirmishView } from './board.js';
import { askFaces } from './dice.js';
import { skirmishAmendments } from './gm.js';
import { askBenefit, askTurn } from './turn.js';

const PLAY_ON: MenuItem<Command> = {
  value: { type: 'change', change: { type: 'play-on' } },
  label: 'Play on',
  hint: 'someone may flee, or change weapon',
};

export const SKIRMISH_SCREENS: SystemScreens<SkirmishView, TurnPrompt | BenefitPrompt> = {
  boardLines,
  askMove: ({ prompt, ...rest }) =>
    prompt.kind === 'turn' ? askTurn({ prompt, ...rest }) : askBenefit({ prompt, ...rest }),
  askFaces,
  amendments: skirmishAmendments,
  settings: () => [],
  reopening({ canPlayOn, fighters, undo }) {
    if (canPlayOn) return { question: 'A stalemate. What now?', offers: [PLAY_ON] };
    // A fight that played itself out ends without a question, whoever fell in it.
    return fighters.some(({ canReturn, canRevive }) => canReturn || (canRevive && undo))
      ? { question: 'It is over.', offers: [] }
      : null;
  },
};
