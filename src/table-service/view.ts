import { bySide } from '../core/step.js';
import { systemOf } from '../match/game.js';
import { entriesFor, type LogEntry, type LogPage, logFor } from '../match/log.js';
import { type Match, resultOf, roundsOf } from '../match/match.js';
import type { Role } from '../match/seats.js';
import { oddsWithheld } from '../match/secrecy.js';
import { entryAsMarkdown, storyAsMarkdown } from '../match/story.js';
import { LATEST_ENTRIES, type View, viewFor } from '../match/view.js';
import type { Work } from '../match/work.js';
import { titleOf } from '../scenario/title.js';
import type { ConflictSummary } from './answers/table.js';
import type { ConflictView } from './answers/view.js';
import type { Conflict } from './conflict.js';
import { deadlineView, latestEnd } from './deadline.js';
import type { PostSettings } from './requests.js';
import { gateOf, stageOf } from './stage.js';
import { isLeftBehind, stoppedOf } from './stopped.js';
import type { ConflictAtTable } from './table.js';

function labelOf({ labels, calendar }: PostSettings, round: number): string | null {
  return labels[round] ?? (calendar && `${calendar.word} ${calendar.from + round - 1}`);
}

function labelled(post: PostSettings, log: readonly LogEntry[]): LogEntry[] {
  return log.map((entry) => {
    const label = entry.event.type === 'round' ? labelOf(post, entry.round) : null;
    if (label === null) return entry;
    const [heading, ...rest] = entry.lines;
    return { ...entry, lines: [{ ...heading, text: `${heading.text} (${label})` }, ...rest] };
  });
}

export function conflictLog({ match, post }: Conflict, role: Role, page?: LogPage): LogEntry[] {
  return labelled(post, logFor(match, role, page));
}

export function* conflictMarkdown({ match, post }: Conflict, role: Role): Work<string> {
  const entries: string[] = [];
  for (const entry of entriesFor(match, role)) {
    entries.push(entryAsMarkdown(labelled(post, [entry])[0]));
    yield;
  }
  return storyAsMarkdown(match.scenario, []) + entries.reverse().join('');
}

/** Why this role may not have the odds, or null if it may. */
export function whyNoOdds(match: Match, role: Role): string | null {
  return role === 'gm' ? null : oddsWithheld(match, role);
}

function noPrompts({ coveredPrompts }: View): Pick<View, 'prompt' | 'seatPrompts' | 'coveredPrompts'> {
  return { prompt: null, seatPrompts: [], coveredPrompts: coveredPrompts && [] };
}

/** The view while bets wait for the GM's bonus: nobody has a prompt, and those who have yet to narrate are due. */
function gated(view: View, conflict: Conflict): View {
  const due = stageOf(conflict)?.due ?? [];
  const seats = view.seats.map((seat, index) =>
    seat.status === 'sealed' ? seat : ({ ...seat, status: due.includes(index) ? 'due' : 'idle' } as const),
  );
  return { ...view, seats, ...noPrompts(view) };
}

/** The view of a conflict that takes no more commands: it offers none, and waits for nobody. */
function closed(view: View): View {
  return {
    ...systemOf(view).withoutOffers(view),
    seats: view.seats.map((seat) => ({ ...seat, status: 'idle', again: null })),
    diceDue: false,
    ...noPrompts(view),
    sealed: [],
    canUndo: false,
    undo: null,
    redo: null,
  };
}

function viewWithoutLog(atTable: ConflictAtTable, role: Role): Omit<ConflictView, 'log'> {
  const { table, conflict } = atTable;
  const { id, match, post, channel, discordIds, channelFault } = conflict;
  const isLive = !isLeftBehind(atTable) && !conflict.full;
  const narrated = isLive ? gateOf(conflict) : null;
  const open = viewFor(match, role, 0);
  const { log: _, ...view } = narrated ? gated(open, conflict) : isLive ? open : closed(open);
  const place = table.conflicts.indexOf(id);
  return {
    id,
    table: table.id,
    version: conflict.version + table.version,
    previous: table.conflicts[place - 1] ?? null,
    next: table.conflicts[place + 1] ?? null,
    stopped: stoppedOf(atTable),
    post,
    fallbacks: systemOf(match.scenario).fallbacks(match.scenario),
    label: labelOf(post, view.round),
    deadline: isLive ? deadlineView(conflict) : null,
    latestEnd: isLive ? latestEnd(conflict) : null,
    gate: narrated && { narrated },
    seen: role === 'spectator' ? null : (conflict.seen[role] ?? 0),
    oddsOffered: whyNoOdds(match, role) === null,
    notices: role === 'gm' ? { channel, discordIds, fault: channelFault } : null,
    ...view,
  };
}

export function conflictView(atTable: ConflictAtTable, role: Role): ConflictView {
  const log = conflictLog(atTable.conflict, role, { limit: LATEST_ENTRIES });
  return { ...viewWithoutLog(atTable, role), log } as ConflictView;
}

/** A battle has hundreds of seats, each with a long view that is seldom wanted twice. */
const MOST_KEPT = 16;

/** Gives each role's `conflictView` as JSON. The log is most of the work, so roles that read the same log share one. */
export function viewTexts(atTable: ConflictAtTable): (role: Role) => string {
  const { conflict } = atTable;
  const [views, logs] = [new Map<Role, string>(), new Map<Role, string>()];
  const once = (texts: Map<Role, string>, role: Role, write: () => string): string => {
    const text = texts.get(role) ?? write();
    if (texts.size < MOST_KEPT || role === 'spectator') texts.set(role, text);
    return text;
  };
  return (role) =>
    once(views, role, () => {
      const reader = systemOf(conflict.match.scenario).secrets ? role : 'spectator';
      const log = once(logs, reader, () =>
        JSON.stringify(conflictLog(conflict, reader, { limit: LATEST_ENTRIES })),
      );
      return `${JSON.stringify(viewWithoutLog(atTable, role)).slice(0, -1)},"log":${log}}`;
    });
}

export function summaryOf({ id, match, updatedAt }: Conflict): ConflictSummary {
  const { scenario } = match;
  return {
    id,
    title: titleOf(scenario),
    system: scenario.system,
    sides: bySide((side) => scenario.sides[side].name),
    round: Math.max(1, roundsOf(match)),
    result: resultOf(match),
    updatedAt,
  };
}
