import * as z from 'zod';
import * as requests from '../tables/requests.js';
import * as answers from './answers.js';

export interface Route {
  readonly method: 'get' | 'post' | 'delete';
  readonly path: string;
  readonly summary: string;
  /** Whose key it takes. `seat` is a seat's or the GM's, and `any` a spectator's too. */
  readonly key: 'none' | 'any' | 'seat' | 'gm';
  /** It needs the host key, if the server has one. */
  readonly hosted?: true;
  /** It may carry an Idempotency-Key. */
  readonly repeatable?: true;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  readonly status?: 201;
  readonly type?: 'text/markdown' | 'text/event-stream';
  readonly answer: z.ZodType;
}

const CONFLICT = '/api/conflicts/:id';

/** Every route. The server is built from this table, and so is its OpenAPI description. */
export const ROUTES = {
  health: {
    method: 'get',
    path: '/api/health',
    summary: 'Whether the server is up',
    key: 'none',
    answer: answers.okShape,
  },
  facts: {
    method: 'get',
    path: '/api/facts',
    summary: 'How the server is set up',
    key: 'none',
    answer: answers.factsShape,
  },
  openapi: {
    method: 'get',
    path: '/api/openapi.json',
    summary: 'This description',
    key: 'none',
    answer: z.looseObject({ openapi: z.string() }),
  },
  create: {
    method: 'post',
    path: '/api/conflicts',
    summary: 'Start a conflict at a new table',
    key: 'none',
    hosted: true,
    body: requests.newConflictShape,
    status: 201,
    answer: answers.linksShape,
  },
  importRecord: {
    method: 'post',
    path: '/api/imports',
    summary: 'Open a record at a new table',
    key: 'none',
    hosted: true,
    body: answers.recordShape,
    status: 201,
    answer: answers.linksShape,
  },
  table: {
    method: 'get',
    path: '/api/table',
    summary: 'The conflicts that a key opens',
    key: 'any',
    answer: answers.tableSummaryShape,
  },
  view: { method: 'get', path: CONFLICT, summary: 'This key’s view', key: 'any', answer: answers.viewShape },
  remove: {
    method: 'delete',
    path: CONFLICT,
    summary: 'Delete the conflict',
    key: 'gm',
    answer: answers.okShape,
  },
  events: {
    method: 'get',
    path: `${CONFLICT}/events`,
    summary: 'This key’s view as server-sent events, starting with the present one',
    key: 'any',
    type: 'text/event-stream',
    answer: z.string().describe('Each event’s data is a View. That of an event named `end` is an Error.'),
  },
  log: {
    method: 'get',
    path: `${CONFLICT}/log`,
    summary: 'Up to 100 log entries, older than `before`',
    key: 'any',
    query: requests.logQueryShape,
    answer: answers.logShape,
  },
  move: {
    method: 'post',
    path: `${CONFLICT}/moves`,
    summary: 'Answer a prompt. Sent again, it does nothing',
    key: 'seat',
    body: requests.moveShape,
    answer: answers.viewShape,
  },
  command: {
    method: 'post',
    path: `${CONFLICT}/commands`,
    summary: 'Narrate, withdraw, leave orders, or do what only the GM can',
    key: 'seat',
    repeatable: true,
    body: requests.conflictCommandShape,
    answer: answers.viewShape,
  },
  seen: {
    method: 'post',
    path: `${CONFLICT}/seen`,
    summary: 'Mark the log as read up to an entry',
    key: 'seat',
    body: requests.seenShape,
    answer: answers.okShape,
  },
  links: {
    method: 'get',
    path: `${CONFLICT}/links`,
    summary: 'Every key',
    key: 'gm',
    answer: answers.linksShape,
  },
  reissue: {
    method: 'post',
    path: `${CONFLICT}/reissue`,
    summary: 'Replace a key',
    key: 'gm',
    body: requests.reissueShape,
    answer: answers.linksShape,
  },
  next: {
    method: 'post',
    path: `${CONFLICT}/next`,
    summary: 'Start the next conflict at this table',
    key: 'gm',
    hosted: true,
    body: requests.nextConflictShape,
    status: 201,
    answer: answers.linksShape,
  },
  record: {
    method: 'get',
    path: `${CONFLICT}/record`,
    summary: 'The record, with no unrevealed pick',
    key: 'gm',
    answer: answers.recordShape,
  },
  markdown: {
    method: 'get',
    path: `${CONFLICT}/markdown`,
    summary: 'The whole log as this key may read it',
    key: 'any',
    type: 'text/markdown',
    answer: z.string(),
  },
  odds: {
    method: 'get',
    path: `${CONFLICT}/odds`,
    summary: 'The odds from here, if the view has `oddsOffered`',
    key: 'any',
    answer: answers.oddsShape,
  },
  advice: {
    method: 'get',
    path: `${CONFLICT}/advice`,
    summary: 'The best play now, if the view has `oddsOffered`',
    key: 'seat',
    answer: answers.adviceShape,
  },
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;
