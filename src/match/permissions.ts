import { TiltyardError } from '../core/errors.js';
import { type GameChange, systemOf } from './game.js';
import { type Match, openAsks } from './match.js';
import type { Role } from './seats.js';

export function forbid(message: string): never {
  throw new TiltyardError('forbidden', message);
}

export function requireGm(role: Role, action: string): void {
  if (role !== 'gm') forbid(`Only the GM can ${action}.`);
}

/** The GM may act for any seat, and a player for their own. */
export function requireOwnSeat(role: Role, seat: number): void {
  if (role !== 'gm' && role !== seat) forbid('That is for another seat to do.');
}

/** Refuses a change that this role may not make. The GM may make any. */
export function requireMayChange(match: Match, role: Exclude<Role, 'spectator'>, change: GameChange): void {
  if (role === 'gm') return;

  const isAsked = openAsks(match).some(({ seat }) => seat === role);
  const reason = systemOf(match.scenario).whyForbidden(match.frame.state, role, change, isAsked);
  if (reason) forbid(reason);
}
