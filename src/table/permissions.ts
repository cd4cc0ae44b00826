import { TiltyardError } from '../core/errors.js';
import type { Change } from './game.js';
import { type Match, openAsks } from './match.js';
import { type Role, requireSeat, seatDue } from './seats.js';

export function forbid(message: string): never {
  throw new TiltyardError('forbidden', message);
}

export function requireGm(role: Role, deed: string): void {
  if (role !== 'gm') forbid(`Only the GM can ${deed}.`);
}

/** The GM may act for any seat, and a player for their own. */
export function requireOwnSeat(role: Role, seat: number): void {
  if (role !== 'gm' && role !== seat) forbid('That is for another seat to do.');
}

/** Refuses a change that this role may not make. The GM may make any. */
export function requireMayChange(match: Match, role: Role, change: Change): void {
  if (role === 'gm') return;
  if (role === 'spectator') forbid('A spectator can only watch.');
  const { state } = match.frame;
  requireSeat(state, role);
  if (
    state.system === 'wager' &&
    (change.type === 'stat' || change.type === 'speaker' || change.type === 'concede')
  ) {
    if (seatDue(state, change.side) !== role) forbid('That is for whoever speaks for the side this round.');
    if (change.type === 'stat' && change.stat !== undefined)
      forbid('Only the GM can enter a stat that is not on the sheet.');
  } else if (state.system === 'skirmish' && change.type === 'leave') {
    const { fighters } = state.position.field;
    if (change.fighters.some((id) => fighters[id]?.troop !== role)) forbid('Those are not your fighters.');
    // Otherwise a player could slip away from a blow already aimed.
    if (!openAsks(match).some(({ seat }) => seat === role))
      forbid('Your fighters can leave only on their turn.');
  } else {
    forbid('Only the GM can make that change.');
  }
}
