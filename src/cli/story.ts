import { once } from 'node:events';
import { entriesInOrder, type LogEntry } from '../match/log.js';
import { type Match, resultOf, roundsOf } from '../match/match.js';
import type { Role } from '../match/seats.js';
import { entryAsMarkdown, entryAsText, storyAsMarkdown, storyAsText } from '../match/story.js';
import { clearProgress, plain } from './output.js';

export type StoryFormat = 'text' | 'markdown' | 'json';

const CHUNK_LENGTH = 65_536;

function* asText(match: Match, log: Iterable<LogEntry>): Generator<string> {
  yield plain(storyAsText(match.scenario, []));
  for (const entry of log) for (const text of entryAsText(entry)) yield plain(`${text}\n`);
}

function* asMarkdown(match: Match, log: Iterable<LogEntry>): Generator<string> {
  yield plain(storyAsMarkdown(match.scenario, []));
  for (const entry of log) yield plain(entryAsMarkdown(entry));
}

function* asJson(match: Match, log: Iterable<LogEntry>): Generator<string> {
  const { system, title, sides } = match.scenario;
  const head = {
    result: resultOf(match),
    rounds: roundsOf(match),
    cutOff: Number(match.frame.cutOff),
    divergedAt: match.divergedAt,
    system,
    title,
    sides: sides.map(({ name, stakes }) => ({ name, stakes })),
  };
  yield `${JSON.stringify(head, null, 2).slice(0, -'\n}'.length)},\n  "log": [`;
  for (const entry of log)
    yield `${entry.id > 1 ? ',' : ''}\n${JSON.stringify(entry, null, 2)}`.replaceAll('\n', '\n    ');
  yield '\n  ]\n}\n';
}

const WRITERS = { text: asText, markdown: asMarkdown, json: asJson };

/** Prints it a piece at a time, since the whole of a long one would take more memory than its match. */
export async function printStory(match: Match, role: Role, format: StoryFormat): Promise<void> {
  clearProgress();
  let chunk = '';
  for (const text of WRITERS[format](match, entriesInOrder(match, role))) {
    chunk += text;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
    chunk = '';
  }
  process.stdout.write(chunk);
}
