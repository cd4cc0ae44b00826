import { TiltyardError } from '../../core/errors.js';
import type { System } from '../../core/system.js';
import { capitalised } from '../../core/words.js';
import { sheetFaults } from './ability-faults.js';
import { amendSkirmish } from './amend.js';
import { skirmishPrompt } from './ask.js';
import { attackOf } from './blow.js';
import { type SkirmishOutcome, startSkirmish, stepSkirmish } from './game.js';
import { helpsAllies, hiddenFrom, menuKnownTo } from './hidden.js';
import { allInjuries, type Position } from './kernel/position.js';
import { isRecoveryDue, recoverer, recoveryBit, statusesOf } from './kernel/statuses.js';
import { spentBy } from './kernel/uses.js';
import { isNaming, nextNaming, orderedChoice, tacticalChoices, whyNotOffered } from './menu.js';
import { isSecret } from './outcome-events.js';
import { statusNames } from './powers.js';
import type { BenefitPrompt, TurnPrompt } from './prompt.js';
import { HABIT_HINTS } from './prompt-words.js';
import { eventKnownTo } from './redact.js';
import { seatsOf, whyForbidden } from './seats.js';
import type { SkirmishScenario } from './setup.js';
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

function copiedBytes(
  { position: was, shown: earlier }: SkirmishState,
  { position: now, shown }: SkirmishState,
): number {
  const { length } = now.field.fighters;
  return (
    (now.cells === was.cells ? 0 : now.cells.byteLength) +
    (now.insights === was.insights ? 0 : length * (POINTER_BYTES + Uint16Array.BYTES_PER_ELEMENT)) +
    (shown === earlier ? 0 : length * POINTER_BYTES) +
    (now.field === was.field ? 0 : length * FIGHTER_BYTES)
  );
}

/** The side that is testing its morale, the fighter who may be rid of a status, or else the attacker. */
function rollerOf({ sides }: SkirmishScenario, position: Position): string {
  const { testing } = position;
  if (isRecoveryDue(position)) return recoverer(position).name;
  return (testing === null ? position.actor : sides[testing]).name;
}

/** Everyone's injuries, and then the id of each fighter that has statuses or spent uses, and how many. */
function tallyOf(position: Position): number[] {
  const powers = position.field.fighters.flatMap(({ id }) => {
    const spent = Object.values(spentBy(position, id)).reduce((sum, count) => sum + count, 0);
    const statuses = statusNames(position.field.powers, statusesOf(position, id)).length;
    return statuses + spent > 0 ? [id, statuses, spent] : [];
  });
  return [...allInjuries(position), ...powers];
}

/** A table holds new abilities to all that a file must keep to. The bare rules can't, as that takes a package. */
function amendAtTable(state: SkirmishState, change: SkirmishChange): SkirmishOutcome {
  const sheet = change.type === 'sheet' ? change.sheet : change.type === 'reinforce' ? change.troop : {};
  const [fault] = sheetFaults(state.position.field.rules, { abilities: [], statuses: [], ...sheet });
  if (fault) throw new TiltyardError('illegal-change', fault.message);
  return amendSkirmish(state, change);
}

export const SKIRMISH: System<SkirmishTypes> = {
  start: startSkirmish,
  step: stepSkirmish,
  whyNotOffered,
  changeTypes: [
    'injuries',
    'sheet',
    'status',
    'uses',
    'leave',
    'return',
    'revive',
    'reinforce',
    'play-on',
    'end',
  ],
  amend: amendAtTable,
  round: ({ position }) => position.round,
  tally: ({ position }) => tallyOf(position),
  copiedBytes,

  seats: seatsOf,
  seatDue: ({ position }) => position.actor.troop,
  chooser: ({ position }) => position.actor.id,
  whyForbidden,
  fallbacks: () => Object.keys(FALLBACKS).map((name) => ({ name, label: capitalised(name) })),
  // Nobody who is away would want their only spell cast for them.
  fallbackChoice: (state, _side, fallback, subdue) =>
    fallback === 'pass' && !state.blow
      ? { action: 'pass' }
      : orderedChoice(state, { habit: fallback === 'spread' ? 'spread' : 'focus', spend: false }, subdue),

  board: skirmishBoard,
  withoutOffers: (board) => ({
    ...board,
    fighters: board.fighters.map((fighter) => ({ ...fighter, canReturn: false, canRevive: false })),
    canPlayOn: false,
    canAmend: false,
  }),
  prompt: skirmishPrompt,
  rollers: ({ scenario, position, blow }) => ({
    rollers: [rollerOf(scenario, position)],
    target: blow && position.field.fighters[blow.target].name,
    ...(blow?.ability && { ability: blow.ability }),
    ...(isRecoveryDue(position) && { status: position.field.powers.statuses[recoveryBit(position)] }),
  }),

  describeEvent: ({ scenario, position }, event) => describeSkirmishEvent(scenario, position.field, event),
  namePicks: ({ position }, [choice]) => nameTurn(position, choice),
  nameRoll: ({ scenario, position }) =>
    `the ${isRecoveryDue(position) ? 'roll' : position.testing === null ? 'dice' : 'morale roll'} of ${rollerOf(scenario, position)}`,
  nameChange: ({ position }, change) => nameChange(position.field, change),
  describeFallback: (fallback) => `The fighters whose turn it is ${FALLBACKS[fallback]}.`,

  secrets: { hiddenFrom, helpsAllies, menuKnownTo, eventKnownTo, isSecret },
  turns: {
    withAutomatic: (state, automatic) => ({ ...state, table: state.table && { ...state.table, automatic } }),
    orderedChoice,
    nextNaming,
    habitualChoice(state): SkirmishChoice | null {
      const choices = tacticalChoices(state);
      return choices?.length === 1 ? choices[0] : null;
    },
    subduing: (choice) => (choice.action === 'attack' ? { ...choice, action: 'subdue' } : choice),
    continuesTurn: ({ position }, { action }) => action === 'benefit' || isNaming(position),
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
