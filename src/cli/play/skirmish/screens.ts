import type { Command } from '../../../match/command-schema.js';
import type { TableView } from '../../../match/view.js';
import type { BenefitPrompt, SkirmishBoard, TurnPrompt } from '../../../systems/skirmish/view.js';
import type { Offer } from '../prompts.js';
import type { SystemScreens } from '../system-screens.js';
import { boardLines } from './board.js';
import { askFaces } from './dice.js';
import { skirmishAmendments } from './gm.js';
import { askBenefit, askTurn } from './turn.js';

const PLAY_ON: Offer<Command> = {
  value: { type: 'change', change: { type: 'play-on' } },
  label: 'Play on',
  hint: 'someone may flee, or change weapon',
};

export const SKIRMISH_SCREENS: SystemScreens<TableView & SkirmishBoard, TurnPrompt | BenefitPrompt> = {
  boardLines,
  askMove: (prompt, shown, undoing) =>
    prompt.kind === 'turn' ? askTurn(prompt, shown, undoing) : askBenefit(prompt, shown, undoing),
  askFaces,
  amendments: skirmishAmendments,
  settings: () => [],
  reopening({ canPlayOn, fighters }) {
    if (canPlayOn) return { question: 'A stalemate. What now?', offers: [PLAY_ON] };
    return fighters.some(({ canReturn }) => canReturn) ? { question: 'It is over.', offers: [] } : null;
  },
};
