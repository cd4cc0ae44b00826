import { hiddenFrom } from './hidden.js';
import { type Match, ordersOf, playerOf } from './match.js';
import { type Role, seatsOf } from './seats.js';

// What a table says about its own secrets.

export function oddsWithheld({ frame, settings }: Match, role: Role): string | null {
  if (role !== 'gm' && !settings.advice) return 'The GM has not turned on odds and advice.';
  if (hiddenFrom(role === 'gm' ? 'spectator' : role, frame.state).length === 0) return null;
  return `${role === 'gm' ? 'Players get no odds or advice, which' : 'Odds and advice'} would give away a hidden fighter’s numbers.`;
}

/** A habit reads only its opponents' numbers, and optimal play reads everyone's. */
export function computerSeesHidden(match: Match): boolean {
  const { state } = match.frame;
  const hidden = hiddenFrom('spectator', state);
  return (
    hidden.length > 0 &&
    seatsOf(state).some(({ side }, seat) => {
      const isComputer = playerOf(match, seat) !== 'person';
      if (!isComputer && !ordersOf(match, seat)) return false;
      const readsAll = isComputer && state.scenario.sides[side].tactics === 'optimal';
      return hidden.some((fighter) => fighter.side !== side || (readsAll && fighter.troop !== seat));
    })
  );
}
