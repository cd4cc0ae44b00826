import type { Side } from '../core/step.js';
import { counted, listed } from '../core/words.js';
import { type GameState, systemOf } from './game.js';
import type { Input } from './inputs.js';
import type { Frame } from './match.js';
import { seatDue, seatsOf } from './seats.js';

// Everyone reads these words, so they hold no sealed pick and none of a fighter's numbers.

const MOST_NAMED = 3;

/** `state` is the one that the input was given in. */
function describeInput(input: Input, state: GameState): string {
  const system = systemOf(state);
  switch (input.type) {
    case 'picks':
      return system.namePicks(state, input.picks);
    case 'roll':
      return system.nameRoll(state);
    case 'change':
      return system.nameChange(state, input.change);
    case 'player':
      return `the hand-over of ${seatsOf(state)[input.seat].name}`;
    case 'orders':
      return `the orders for ${seatsOf(state)[input.seat].name}`;
    default:
      return 'the last move';
  }
}

function isMove({ input, previous }: Frame): boolean {
  const { state } = previous as Frame;
  return input?.type === 'picks' && !systemOf(state).turns?.continuesTurn(state, input.picks[0]);
}

/** Names what an undo of these frames, and of this side's sealed pick, takes back: "the attack by Hask on Troll". */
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
