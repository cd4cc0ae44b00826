import { TiltyardError } from '../core/errors.js';
import { type Change, systemOf } from './game.js';
import { type Match, openAsks } from './match.js';
import { type Role, requireSeat } from './seats.js';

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
  const isAsked = openAsks(match).some(({ seat }) => seat === role);
  const reason = systemOf(state).whyForbidden(state, role, change, isAsked);
  if (reason) forbid(reason);
}
