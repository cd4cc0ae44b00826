export type { Command } from './command-schema.js';
export { runCommand } from './commands.js';
export type { Change, Choice, GameEvent, GameState } from './game.js';
export { advance, type ComputerTurn, type Host, startMatch, type TableOptions } from './host.js';
export type { Input, Orders, SeatPlayer, Settings } from './inputs.js';
export { type LogEntry, logFor } from './log.js';
export type { Match } from './match.js';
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
export { type Prompt, type View, viewFor } from './view.js';
