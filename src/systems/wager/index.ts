export { amendWager } from './amend.js';
export { startWager, stepWager, type WagerOutcome, type WagerStep } from './game.js';
export type { Action, WagerRules } from './options.js';
export type { Member, WagerChoice, WagerScenario, WagerSide, WagerTactics } from './setup.js';
export type { WagerChange, WagerEvent, WagerState } from './state.js';
export { describeWagerChoice, describeWagerEvent } from './wording.js';
