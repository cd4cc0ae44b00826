import { TiltyardError } from '../core/errors.js';
import { lengthOf } from '../match/chain.js';
import { runCommand } from '../match/commands.js';
import { roundOf } from '../match/game.js';
import { advance } from '../match/host.js';
import { forbid, requireGm } from '../match/permissions.js';
import { type Role, requireSeat } from '../match/seats.js';
import { type Conflict, pausedOnlyIfTimed, type TableHost } from './conflict.js';
import { openBets, settled } from './deadline.js';
import { readFallback } from './fallback.js';
import { withNotice } from './notice.js';
import type { ConflictCommand, PostChanges } from './requests.js';
import { conflictCommandShape, readRequest } from './requests.js';
import { asksAnew, gateOf } from './stage.js';

const RECEIPTS_KEPT = 40;
/** Commands that answer a prompt. If any other command of the GM's brings a new prompt, its deadline starts afresh. */
const ANSWERS: readonly ConflictCommand['type'][] = ['move', 'roll', 'rolls'];

/**
 * Checks a command and carries it out. The same conflict comes back if nothing changed.
 * `receipt` is the sender's own id for the command: a second with that id does nothing.
 */
export function act(
  conflict: Conflict,
  role: Role,
  data: unknown,
  host: TableHost,
  receipt?: string,
): Conflict {
  if (role === 'spectator') forbid('A spectator can only watch.');
  const command = readRequest(conflictCommandShape, data);
  const receipts = receipt === undefined ? [] : [`${role}:${receipt}`];
  if (conflict.receipts.includes(receipts[0])) return conflict;
  const next = applyCommand(conflict, role, command, host);
  if (next === conflict) return conflict;
  const kept = [...conflict.receipts, ...receipts].slice(-RECEIPTS_KEPT);
  const isAskedAgain = role === 'gm' && !ANSWERS.includes(command.type) && asksAnew(conflict, next);
  return settled({ ...(isAskedAgain ? withNewWait(next) : next), receipts: kept }, host.now());
}

/** Whoever is due gets their full time again, and is to be called again on Discord. */
function withNewWait(conflict: Conflict): Conflict {
  return { ...conflict, clock: null, told: { ...conflict.told, rank: null, due: [] } };
}

function applyCommand(conflict: Conflict, role: Role, command: ConflictCommand, host: TableHost): Conflict {
  if (command.type === 'post') {
    requireGm(role, 'change how it is played by post');
    const changed = withPost(conflict, command.post, host);
    const { paused, deadline } = changed.post;
    if (paused === conflict.post.paused || !deadline) return changed;
    return withNotice(changed, host, 'gm', paused ? 'paused' : 'resumed');
  }
  if (command.type === 'open-bets') {
    requireGm(role, 'open the bets');
    if (command.round <= conflict.opened) return conflict;
    if (command.round === roundOf(conflict.match.frame.state) && gateOf(conflict))
      return openBets(conflict, host, 'gm');
    throw new TiltyardError('stale-prompt', 'No bets are waiting to be opened in that round.');
  }
  const match = runCommand(conflict.match, role, command, host);
  if (match === conflict.match) return conflict;
  if (command.type === 'move' && gateOf(conflict))
    throw new TiltyardError('stale-prompt', 'Bets open once the GM has given this round’s role-play bonus.');
  if (command.type !== 'undo' && command.type !== 'redo') return { ...conflict, match };
  // After an undo into an earlier round, the GM must open the bets of later rounds again.
  return { ...conflict, match, opened: Math.min(conflict.opened, roundOf(match.frame.state)) };
}

export function withPost(conflict: Conflict, changes: PostChanges, host: TableHost): Conflict {
  const { channel, discordIds = conflict.discordIds, ...settings } = changes;
  const { match } = conflict;
  const post = { ...conflict.post, ...settings };
  if (settings.deadline) {
    const { hours, reminderHours = 0, fallback } = settings.deadline;
    if (reminderHours >= hours)
      throw new TiltyardError(
        'bad-input',
        `The reminder must be less than ${hours} hours before the deadline.`,
      );
    post.deadline = { ...settings.deadline, fallback: readFallback(match.scenario, fallback) };
  }
  for (const seat of Object.keys(changes.discordIds ?? {}))
    if (seat !== 'gm') requireSeat(match.frame.state, Number(seat));
  if (channel) host.requireChannel(channel.name, channel.code);

  const newChannel = channel === undefined ? conflict.channel : (channel?.name ?? null);
  return {
    ...conflict,
    post: pausedOnlyIfTimed(post),
    discordIds,
    channel: newChannel,
    // A new channel is told who is due, but none of the story from before it was picked.
    told:
      newChannel === conflict.channel
        ? conflict.told
        : { entry: lengthOf(match.log), round: 0, rank: null, due: [] },
    clock: post.deadline?.hours === conflict.post.deadline?.hours ? conflict.clock : null,
    // If someone has already bet in this round, its bets count as open.
    opened: match.sealed.some(Boolean) ? roundOf(match.frame.state) : conflict.opened,
  };
}

/** Rolls and moves whatever is due by itself. */
export function carryOn(conflict: Conflict, host: TableHost): Conflict {
  const match = advance(conflict.match, host);
  return match === conflict.match ? conflict : settled({ ...conflict, match }, host.now());
}

/** Notes how far a role has read the log. That changes nobody else's view, so it makes no new version. */
export function markSeen(conflict: Conflict, role: Role, entry: number): Conflict {
  if (role === 'spectator') forbid('Spectators share a link, so it keeps no place in the log.');
  const read = Math.min(entry, lengthOf(conflict.match.log));
  return read > (conflict.seen[role] ?? 0)
    ? { ...conflict, seen: { ...conflict.seen, [role]: read } }
    : conflict;
}
