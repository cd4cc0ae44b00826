import type { Side } from '../core/step.js';
import { counted, listed } from '../core/words.js';
import type { SkirmishChoice, SkirmishState } from '../skirmish/state.js';
import { actorOf } from '../skirmish/turns.js';
import { crowd } from '../skirmish/wording.js';
import { type Change, type GameState, roundOf } from './game.js';
import type { Input } from './inputs.js';
import type { Frame } from './match.js';
import { seatDue, seatsOf } from './seats.js';

// Everyone reads these words, so they hold no sealed pick and none of a fighter's numbers.

const MOST_NAMED = 3;

function describeChange(change: Change, state: GameState): string {
  const side = 'side' in change ? state.scenario.sides[change.side].name : '';
  const ids = 'fighters' in change ? change.fighters : 'fighter' in change ? [change.fighter] : [];
  const fighters = state.system === 'skirmish' ? crowd(state.position.field, ids) : '';
  switch (change.type) {
    case 'roleplay':
      return `the role-play bonus for ${side}`;
    case 'stat':
    case 'speaker':
      return `the change of ${change.type} for ${side}`;
    case 'tokens':
      return `the change to the pile of ${side}`;
    case 'concede':
      return `the concession by ${side}`;
    case 'injuries':
    case 'sheet':
      return `the change to ${fighters}`;
    case 'leave':
      return `the ${change.how === 'fled' ? 'flight' : 'surrender'} of ${fighters}`;
    case 'return':
      return `the return of ${fighters}`;
    case 'reinforce':
      return `the arrival of ${change.troop.name}`;
    case 'play-on':
      return 'playing on';
    case 'end':
      return 'the ending';
  }
}

function describeTurn(choice: SkirmishChoice, { position }: SkirmishState): string {
  const { name } = actorOf(position);
  if ('target' in choice) return `the attack by ${name} on ${position.field.fighters[choice.target].name}`;
  return choice.action === 'benefit' ? `the benefit that ${name} took` : `the turn of ${name}`;
}

/** `state` is the one that the input was given in. */
function describeInput(input: Input, state: GameState): string {
  const round = roundOf(state);
  switch (input.type) {
    case 'picks':
      return state.system === 'wager'
        ? `both choices of round ${round}`
        : describeTurn(input.picks[0] as SkirmishChoice, state);
    case 'roll':
      return state.system === 'wager'
        ? `the dice of round ${round}`
        : `the dice of ${actorOf(state.position).name}`;
    case 'change':
      return describeChange(input.change, state);
    case 'player':
      return `the hand-over of ${seatsOf(state)[input.seat].name}`;
    case 'orders':
      return `the orders for ${seatsOf(state)[input.seat].name}`;
    default:
      return 'the last move';
  }
}

/** A benefit is part of its attack. */
function isMove({ input }: Frame): boolean {
  return input?.type === 'picks' && input.picks[0].action !== 'benefit';
}

/** What taking back these frames, and this side's sealed pick, comes to: "the attack by Hask on Troll". */
export function describeUndone({ state }: Frame, taken: readonly Frame[], seal?: Side): string {
  const isNamed = ({ input }: Frame, index: number): boolean =>
    index === 0 || (input?.joined === true && input.type !== 'roll');
  const named = taken
    .filter(isNamed)
    .map(({ input, previous }) => describeInput(input as Input, (previous as Frame).state));
  if (seal !== undefined) named.push(`the sealed choice of ${seatsOf(state)[seatDue(state, seal)].name}`);
  const parts = [...new Set(named)];
  if (parts.length > MOST_NAMED) parts.splice(1, parts.length, counted(parts.length - 1, 'other change'));

  const rest = taken.filter((frame, index) => !isNamed(frame, index));
  const moves = rest.filter(isMove).length;
  if (moves > 0) parts.push(`the ${moves > 1 ? `${moves} moves` : 'move'} that followed`);
  else if (rest.some(({ input }) => input?.type === 'roll')) parts.push('the roll');
  return listed(parts) || 'nothing';
}
