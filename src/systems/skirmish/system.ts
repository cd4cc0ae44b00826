import type { System } from '../../core/system.js';
import { amendSkirmish } from './amend.js';
import { startSkirmish, stepSkirmish, whyNotOffered } from './game.js';
import { SECRETS } from './hidden.js';
import { seatsOf, whyForbidden } from './seats.js';
import type { Habit, SkirmishScenario } from './setup.js';
import type { SkirmishChange, SkirmishChoice, SkirmishEvent, SkirmishState } from './state.js';
import { habitChoice } from './tactics.js';
import { actorOf } from './turns.js';
import {
  type BenefitPrompt,
  type SkirmishBoard,
  skirmishBoard,
  skirmishPrompt,
  type TurnPrompt,
} from './view.js';
import { describeSkirmishEvent, nameChange, nameTurn } from './wording.js';

export interface SkirmishTypes {
  readonly scenario: SkirmishScenario;
  readonly state: SkirmishState;
  readonly choice: SkirmishChoice;
  readonly change: SkirmishChange;
  readonly event: SkirmishEvent;
  readonly board: SkirmishBoard;
  readonly prompt: TurnPrompt | BenefitPrompt;
}

const FALLBACKS: Readonly<Record<string, string>> = {
  focus: 'attack the most hurt',
  spread: 'attack the least hurt',
  pass: 'pass',
};

const POINTER_BYTES = 8;
/** A new field has a new turn order, and may have rebuilt every fighter. */
const FIGHTER_BYTES = 80;

function copiedBytes({ position: was }: SkirmishState, { position: now }: SkirmishState): number {
  const lists =
    Number(now.wounds.injuries !== was.wounds.injuries) +
    Number(now.wounds.insights !== was.wounds.insights) * 2 +
    Number(now.agenda !== was.agenda) * 2;
  return now.field.fighters.length * (lists * POINTER_BYTES + (now.field === was.field ? 0 : FIGHTER_BYTES));
}

export const SKIRMISH: System<SkirmishTypes> = {
  start: startSkirmish,
  step: stepSkirmish,
  whyNotOffered,
  changeTypes: ['injuries', 'sheet', 'leave', 'return', 'reinforce', 'play-on', 'end'],
  amend: amendSkirmish,
  round: ({ position }) => position.round,
  tally: ({ position }) => position.wounds.injuries,
  copiedBytes,

  seats: seatsOf,
  seatDue: ({ position }) => actorOf(position).troop,
  chooser: ({ position }) => actorOf(position).id,
  whyForbidden,
  fallbacks: () => Object.keys(FALLBACKS),
  fallbackChoice: (state, _side, fallback) =>
    fallback === 'pass' && !state.blow
      ? { action: 'pass' }
      : habitChoice(state, fallback === 'spread' ? 'spread' : 'focus'),

  board: skirmishBoard,
  withoutOffers: (board) => ({
    ...board,
    fighters: board.fighters.map((fighter) => ({ ...fighter, canReturn: false })),
    canPlayOn: false,
    canAmend: false,
  }),
  prompt: skirmishPrompt,
  rollers: ({ position, blow }) => ({
    rollers: [actorOf(position).name],
    target: blow && position.field.fighters[blow.target].name,
  }),

  describeEvent: ({ scenario, position }, event) => describeSkirmishEvent(scenario, position.field, event),
  namePicks: ({ position }, [choice]) => nameTurn(position, choice),
  nameRoll: ({ position }) => `the dice of ${actorOf(position).name}`,
  nameChange: ({ position }, change) => nameChange(position.field, change),
  describeFallback: (fallback) => `The fighters whose turn it is ${FALLBACKS[fallback]}.`,

  secrets: SECRETS,
  turns: {
    orderedChoice: (state, { habit, wait }) => habitChoice(state, habit as Habit, wait),
    habitualChoice(state, side): SkirmishChoice | null {
      const { tactics } = state.scenario.sides[side];
      return tactics === 'optimal' ? null : habitChoice(state, tactics);
    },
    continuesTurn: ({ action }) => action === 'benefit',
    untoldRoll: ({ position, blow }) =>
      blow?.faces
        ? { type: 'roll', attacker: actorOf(position).id, target: blow.target, faces: blow.faces }
        : null,
  },
  bets: null,
};
