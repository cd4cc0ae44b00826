export type { SkirmishTypes } from '../systems/skirmish/system.js';
export type {
  BenefitPrompt,
  FighterView,
  InsightView,
  Prospect,
  SkirmishBoard,
  TurnPrompt,
} from '../systems/skirmish/view.js';
export type { WagerTypes } from '../systems/wager/system.js';
export type { BetPrompt, WagerBoard, WagerSideView } from '../systems/wager/view.js';
export type { Chain } from './chain.js';
export type { Command } from './command-schema.js';
export { runCommand } from './commands.js';
export type { DicePrompt, Roll } from './dice.js';
export type { Board, Change, Choice, GameEvent, GameState, GameStep, SeatPrompt } from './game.js';
export { advance, type ComputerTurn, type Host, startMatch, type TableOptions } from './host.js';
export type { Author, Entry, Input, InputBody, Notice, Orders, SeatPlayer, Settings } from './inputs.js';
export { type LogEntry, type LogPage, logFor } from './log.js';
export type {
  Accepted,
  Cause,
  Frame,
  GivenOrders,
  Happening,
  Logged,
  Match,
  Move,
  Sealed,
  TableEvent,
  Undone,
} from './match.js';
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
