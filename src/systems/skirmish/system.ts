import type { System } from '../../core/system.js';
import { capitalised } from '../../core/words.js';
import { amendSkirmish } from './amend.js';
import { skirmishPrompt } from './ask.js';
import { attackOf } from './blow.js';
import { startSkirmish, stepSkirmish } from './game.js';
import { eventKnownTo, hiddenFrom, menuKnownTo } from './hidden.js';
import { orderedPolicy } from './kernel/habits.js';
import { allInjuries, type Position } from './kernel/position.js';
import { isRecoveryDue, recoverer } from './kernel/statuses.js';
import { choicesBy, tacticalChoices, whyNotOffered } from './menu.js';
import type { BenefitPrompt, TurnPrompt } from './prompt.js';
import { HABIT_HINTS } from './prompt-words.js';
import { seatsOf, whyForbidden } from './seats.js';
import type { Habit, SkirmishScenario } from './setup.js';
import type { SkirmishChange, SkirmishChoice, SkirmishEvent, SkirmishState } from './state.js';
import { type SkirmishBoard, skirmishBoard } from './view.js';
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

const FALLBACKS: Readonly<Record<string, string>> = { ...HABIT_HINTS, pass: 'pass' };

const POINTER_BYTES = 8;
/** A new field has a new turn order, and may have rebuilt every fighter. */
const FIGHTER_BYTES = 80;

function copiedBytes({ position: was }: SkirmishState, { position: now }: SkirmishState): number {
  const { length } = now.field.fighters;
  return (
    (now.cells === was.cells ? 0 : now.cells.byteLength) +
    (now.insights === was.insights ? 0 : length * (POINTER_BYTES + Uint16Array.BYTES_PER_ELEMENT)) +
    (now.field === was.field ? 0 : length * FIGHTER_BYTES)
  );
}

/** The side that is testing its morale, the fighter who may be rid of a status, or else the attacker. */
function rollerOf({ sides }: SkirmishScenario, position: Position): string {
  const { testing } = position;
  if (isRecoveryDue(position)) return recoverer(position).name;
  return (testing === null ? position.actor : sides[testing]).name;
}

export const SKIRMISH: System<SkirmishTypes> = {
  start: startSkirmish,
  step: stepSkirmish,
  whyNotOffered,
  changeTypes: ['injuries', 'sheet', 'status', 'uses', 'leave', 'return', 'reinforce', 'play-on', 'end'],
  amend: amendSkirmish,
  round: ({ position }) => position.round,
  tally: ({ position }) => allInjuries(position),
  copiedBytes,

  seats: seatsOf,
  seatDue: ({ position }) => position.actor.troop,
  chooser: ({ position }) => position.actor.id,
  whyForbidden,
  fallbacks: () => Object.keys(FALLBACKS).map((name) => ({ name, label: capitalised(name) })),
  fallbackChoice: (state, _side, fallback) =>
    fallback === 'pass' && !state.blow
      ? { action: 'pass' }
      : choicesBy(state, orderedPolicy(fallback === 'spread' ? 'spread' : 'focus'))[0],

  board: skirmishBoard,
  withoutOffers: (board) => ({
    ...board,
    fighters: board.fighters.map((fighter) => ({ ...fighter, canReturn: false })),
    canPlayOn: false,
    canAmend: false,
  }),
  prompt: skirmishPrompt,
  rollers: ({ scenario, position, blow }) => ({
    rollers: [rollerOf(scenario, position)],
    target: blow && position.field.fighters[blow.target].name,
  }),

  describeEvent: ({ scenario, position }, event) => describeSkirmishEvent(scenario, position.field, event),
  namePicks: ({ position }, [choice]) => nameTurn(position, choice),
  nameRoll: ({ scenario, position }) =>
    `the ${position.testing === null ? 'dice' : 'morale roll'} of ${rollerOf(scenario, position)}`,
  nameChange: ({ position }, change) => nameChange(position.field, change),
  describeFallback: (fallback) => `The fighters whose turn it is ${FALLBACKS[fallback]}.`,

  secrets: { hiddenFrom, menuKnownTo, eventKnownTo },
  turns: {
    withAutomatic: (state, automatic) => ({ ...state, table: state.table && { ...state.table, automatic } }),
    orderedChoice: (state, { habit, wait }) => choicesBy(state, orderedPolicy(habit as Habit, wait))[0],
    habitualChoice(state): SkirmishChoice | null {
      const choices = tacticalChoices(state);
      return choices?.length === 1 ? choices[0] : null;
    },
    subduing: (choice) => (choice.action === 'attack' ? { ...choice, action: 'subdue' } : choice),
    continuesTurn: ({ action }) => action === 'benefit',
    untoldRoll: ({ position, blow }) =>
      blow?.faces
        ? {
            type: 'roll',
            attacker: position.actor.id,
            target: blow.target,
            faces: blow.faces,
            die: attackOf(position, blow).matchup.dice.sides,
          }
        : null,
  },
  bets: null,
};
