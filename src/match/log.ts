import { counted, type Line, line, listed } from '../core/words.js';
import { type Chain, lengthOf } from './chain.js';
import { type GameEvent, systemOf } from './game.js';
import { NOTICES, type Notice, type Settings } from './inputs.js';
import type { LoggedEvent, Match, TableEvent } from './match.js';
import { type Role, seatsOf } from './seats.js';

/** An entry of the log, as one reader may know it. */
export interface LogEntry {
  readonly id: number;
  readonly round: number;
  readonly at: number | null;
  readonly event: GameEvent | TableEvent;
  readonly lines: readonly Line[];
  /** Taken back by a later undo. It stays in the log, so that nothing is rerolled unseen. */
  readonly undone: boolean;
}

export interface LogPage {
  /** Only entries with a smaller id. */
  readonly before?: number;
  /** Only entries with a greater id. `limit` then counts from the oldest of them, and not from the newest. */
  readonly after?: number;
  /** The most to give. Left out, it gives them all. */
  readonly limit?: number;
}

const NEVER_UNDONE: readonly string[] = ['say', 'notice', 'settings', 'undo', 'diverged'];

function canBeUndone({ event }: LoggedEvent): boolean {
  return !NEVER_UNDONE.includes(event.type) && !(event.type === 'orders' && event.standing);
}

/** An entry before it is put into words. Wording is slow, so it is left until an entry is known to be wanted. */
interface Unworded {
  readonly id: number;
  readonly logged: LoggedEvent;
  readonly undone: boolean;
}

function* newestEntries(match: Match, before: number = Number.POSITIVE_INFINITY): Generator<Unworded> {
  let undoneFrom = Number.POSITIVE_INFINITY;
  for (let link: Chain<LoggedEvent> = match.log; link; link = link.earlier) {
    const logged = link.last;
    const id = lengthOf(link);
    if (id < before) yield { id, logged, undone: id >= undoneFrom && canBeUndone(logged) };
    if (logged.event.type === 'undo') undoneFrom = Math.min(undoneFrom, logged.event.since);
  }
}

function worded(match: Match, role: Role, { id, logged, undone }: Unworded): LogEntry {
  // Before a seat arrived, its number may have been that of reinforcements who were then undone.
  const reader = typeof role === 'number' && id < (match.frame.arrivals[role] ?? 0) ? 'spectator' : role;
  return { id, round: logged.round, at: logged.at ?? null, ...tell(match, reader, logged), undone };
}

/** The entries that this role may read, newest first. */
export function* entriesFor(match: Match, role: Role): Generator<LogEntry> {
  for (const entry of newestEntries(match)) yield worded(match, role, entry);
}

/** The same from the start, one at a time, so that a long story is never whole in memory. */
export function* entriesInOrder(match: Match, role: Role): Generator<LogEntry> {
  for (const entry of [...newestEntries(match)].reverse()) yield worded(match, role, entry);
}

/** A page of the entries that this role may read, oldest first. */
export function logFor(match: Match, role: Role, page: LogPage = {}): LogEntry[] {
  const { after, limit = Number.POSITIVE_INFINITY } = page;
  const before = Math.min(
    page.before ?? Number.POSITIVE_INFINITY,
    (after ?? Number.POSITIVE_INFINITY) + limit + 1,
  );
  const entries: LogEntry[] = [];
  for (const entry of newestEntries(match, before)) {
    if (entries.length === limit || entry.id <= (after ?? 0)) break;
    entries.push(worded(match, role, entry));
  }
  return entries.reverse();
}

function tell(match: Match, role: Role, logged: LoggedEvent): Pick<LogEntry, 'event' | 'lines'> {
  if (logged.from === 'table')
    return { event: logged.event, lines: [describeTableEvent(logged, logged.event)] };
  const { state } = logged;
  const system = systemOf(state);
  const event = system.secrets?.eventKnownTo(state, match.frame.state, role, logged.event) ?? logged.event;
  const lines = system.describeEvent(state, event);
  if (role !== 'gm' || !logged.secrets) return { event, lines };
  const secrets = logged.secrets.flatMap((secret) => system.describeEvent(state, secret));
  const { text, detail } = lines[lines.length - 1];
  const told = line(text, ...detail, ...secrets.map((secret) => `In secret: ${secret.text}`));
  return { event, lines: lines.with(-1, told) };
}

function describeSettings({ dice, declare, advice }: Partial<Settings>): string {
  return [
    dice && { typed: 'The GM will enter real dice.', rolled: 'Dice are rolled automatically.' }[dice],
    declare && { open: 'Choices are declared in the open.', secret: 'Choices are made in secret.' }[declare],
    advice !== undefined && `Odds and advice are ${advice ? 'on' : 'off'} for players.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeTableEvent({ state }: LoggedEvent, event: TableEvent): Line {
  const name = (seat: number | null): string => (seat === null ? 'GM' : seatsOf(state)[seat].name);
  switch (event.type) {
    case 'say':
      return line(`${name(event.seat)}: ${event.text}`);
    case 'notice': {
      if (!event.seats) return line(NOTICES[event.notice]);
      const who = listed(event.seats.map(name)) || 'the GM';
      const about: Partial<Record<Notice, string>> = {
        deadline: `The deadline has passed for ${who}.`,
        'called-off': `The attack that ${who} had aimed is called off, so its dice are not needed.`,
        'choose-again': `${who} must choose again.`,
      };
      return line(about[event.notice] ?? NOTICES[event.notice]);
    }
    case 'typed-dice':
      return line('The GM enters real dice.');
    case 'player': {
      const who = { person: 'A person', computer: 'The computer', easy: 'The easy computer' }[event.player];
      return line(`${who} now plays ${name(event.seat)}.`);
    }
    case 'orders': {
      if (!event.orders) return line(`Orders lifted for ${name(event.seat)}.`);
      const { habit, lastRound } = event.orders;
      const until = lastRound === null ? 'until further notice' : `to the end of round ${lastRound}`;
      return line(`Orders for ${name(event.seat)}: ${habit} attacks, ${until}.`);
    }
    case 'settings':
      return line(describeSettings(event.settings));
    case 'undo':
      return line(`The GM takes back ${event.what}.`);
    case 'redo':
      return line(`The GM restores ${event.what}.`);
    case 'cut-off':
      return line(`Stopped after ${counted(event.rounds, 'round')} with no end. It counts as a stalemate.`);
    case 'diverged':
      return line(
        `Round ${event.round} ends differently from when it was played.`,
        'A rule has been corrected since, or the record was edited.',
      );
  }
}
