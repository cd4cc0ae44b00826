import { SIDES } from '../../core/step.js';
import type { System } from '../../core/system.js';
import { spaced } from '../../core/words.js';
import { amendWager } from './amend.js';
import { habitChoice } from './choices.js';
import { startWager, stepWager, whyNotOffered } from './game.js';
import { seatDue, seatsOf, whyForbidden } from './seats.js';
import type { WagerChoice, WagerScenario } from './setup.js';
import type { WagerChange, WagerEvent, WagerState } from './state.js';
import { type BetPrompt, betPrompt, type WagerBoard, wagerBoard } from './view.js';
import { actionTitle, describeWagerEvent, nameChange } from './wording.js';

export interface WagerTypes {
  readonly scenario: WagerScenario;
  readonly state: WagerState;
  readonly choice: WagerChoice;
  readonly change: WagerChange;
  readonly event: WagerEvent;
  readonly board: WagerBoard;
  readonly prompt: BetPrompt;
}

export const WAGER: System<WagerTypes> = {
  start: startWager,
  step: stepWager,
  whyNotOffered,
  changeTypes: ['roleplay', 'stat', 'speaker', 'tokens', 'concede', 'end'],
  amend: amendWager,
  round: ({ round }) => round,
  tally: ({ piles }) => piles,
  copiedBytes: () => 0,

  seats: seatsOf,
  seatDue,
  chooser: seatDue,
  whyForbidden,
  fallbacks: ({ rules }) =>
    Object.keys(rules.actions)
      .sort((one, another) => Number(another === 'defend') - Number(one === 'defend'))
      .map((name) => ({ name, label: actionTitle(name) })),
  fallbackChoice: ({ scenario, piles }, side, action) => habitChoice(scenario.rules, { action }, piles[side]),

  board: (state, _role, declared) => wagerBoard(state, declared),
  withoutOffers: (board) => ({ ...board, canAmend: false }),
  prompt: (_state, _role, ask) => betPrompt(ask),
  rollers: (state) => ({
    rollers: SIDES.map((side) => seatsOf(state)[seatDue(state, side)].name),
    target: null,
  }),

  describeEvent: ({ scenario }, event) => describeWagerEvent(scenario, event),
  namePicks: ({ round }) => `both choices of round ${round}`,
  nameRoll: ({ round }) => `the dice of round ${round}`,
  nameChange: ({ scenario }, change) => nameChange(scenario, change),
  describeFallback: (action) => `Whoever has not chosen plays ${spaced(action)}, with the least bet.`,

  secrets: null,
  turns: null,
  bets: {
    isRevealed: ({ choices }) => choices !== null,
    rollsFirst: ({ rules }) => rules.order === 'roll-first',
    lastRound: ({ rules }) => rules.maxRounds,
  },
};
