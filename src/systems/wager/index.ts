export { amendWager } from './amend.js';
export { startWager, stepWager } from './game.js';
export type { Action, WagerRules } from './options.js';
export type { WagerChoice, WagerScenario, WagerSide } from './setup.js';
export type { WagerChange, WagerEvent, WagerState } from './state.js';
export { describeWagerChoice, describeWagerEvent } from './wording.js';
