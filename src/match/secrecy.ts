import { systemOf } from './game.js';
import { type Match, ordersOf, playerOf } from './match.js';
import { type Role, seatsOf } from './seats.js';

// What a table says about its own secrets.

function hiddenFrom({ frame: { state } }: Match, role: Role): readonly number[] {
  return systemOf(state).secrets?.hiddenFrom(state, role) ?? [];
}

export function oddsWithheld(match: Match, role: Role): string | null {
  if (role !== 'gm' && !match.settings.advice) return 'The GM has not turned on odds and advice.';
  if (hiddenFrom(match, role === 'gm' ? 'spectator' : role).length === 0) return null;
  return `${role === 'gm' ? 'Players get no odds or advice, which' : 'Odds and advice'} would give away a hidden fighter’s numbers.`;
}

/**
 * Whether the computer, or a seat's orders, choose by numbers that are hidden from that seat.
 * A habit reads only the numbers of its opponents and of those whom it could help, and optimal play reads everyone's.
 */
export function computerSeesHidden(match: Match): boolean {
  const { state } = match.frame;
  const hidden = hiddenFrom(match, 'spectator');
  return (
    hidden.length > 0 &&
    seatsOf(state).some(({ side }, seat, seats) => {
      const isComputer = playerOf(match, seat) !== 'person';
      if (!isComputer && !ordersOf(match, seat)) return false;
      const isOptimal = isComputer && state.scenario.sides[side].tactics === 'optimal';
      const readsAll = isOptimal || systemOf(state).secrets?.helpsAllies(state, seat);
      return hidden.some((other) => seats[other].side !== side || (readsAll && other !== seat));
    })
  );
}
