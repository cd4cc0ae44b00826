export type { ChoicePrompt } from '../core/system.js';
export type { AbilityOffer, BenefitPrompt, Prospect, TurnPrompt } from '../systems/skirmish/prompt.js';
export type { AbilityView, FighterView, InsightView, SkirmishBoard } from '../systems/skirmish/view.js';
export type { BetPrompt, WagerBoard, WagerSideView } from '../systems/wager/view.js';
export type { Command } from './command-schema.js';
export { runCommand } from './commands.js';
export type { DicePrompt, Roll } from './dice.js';
export type { Board, Choice, GameChange, GameEvent, GameState, SeatPrompt } from './game.js';
export { advance, type ComputerTurn, type Host, startMatch, type TableOptions } from './host.js';
export type {
  Author,
  Input,
  InputBody,
  Notice,
  Orders,
  SeatPlayer,
  Settings,
  UnsignedInput,
} from './inputs.js';
export { type LogEntry, type LogPage, logFor } from './log.js';
export { type Match, stateOf, type TableEvent, type VoidingCause } from './match.js';
export { parseChoice } from './parse-choice.js';
export {
  type ConflictRecord,
  exportRecord,
  openRecord,
  parseRecord,
  savedRecord,
  stringifyRecord,
} from './record.js';
export type { Role } from './seats.js';
export { storyAsMarkdown, storyAsText } from './story.js';
export {
  type Prompt,
  type SealedView,
  type SeatView,
  type TableView,
  type UndoView,
  type View,
  viewFor,
} from './view.js';
