import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context } from 'hono';
import type { Facts } from '../api/answers.js';
import { describeApi } from '../api/openapi.js';
import type { RouteName } from '../api/routes.js';
import { forbid, requireGm } from '../match/permissions.js';
import { exportRecord, recordText } from '../match/record.js';
import { type Analyst, adviceFor, oddsFor } from '../tables/analyst.js';
import { ServiceError } from '../tables/errors.js';
import { logQueryShape, moveShape, readRequest, reissueShape, seenShape } from '../tables/requests.js';
import { conflictLog, conflictMarkdown, LOG_PAGE } from '../tables/view.js';
import { addressOf, type StreamLimit } from './guards.js';
import { inSlices } from './slices.js';
import type { Club, Visit } from './sqlite-store.js';
import { streamViews } from './stream.js';

export type Exchange = Context<{ Bindings: HttpBindings }>;

/** Gives the answer: data to send as JSON, text that is ready, or a whole response. */
type Handler = (exchange: Exchange, body: unknown) => unknown;

export interface Parts {
  readonly club: Club;
  readonly analyst: Analyst;
  readonly streams: StreamLimit;
  readonly facts: () => Facts;
  readonly version: string;
}

const OK = { ok: true };

export function bearerOf({ req }: Exchange): string | undefined {
  return /^Bearer +(\S.*)$/i.exec(req.header('Authorization') ?? '')?.[1];
}

function keyOf(exchange: Exchange): string {
  const key = bearerOf(exchange);
  if (key) return key;
  throw new ServiceError('wrong-key', 'This needs a key, sent as "Authorization: Bearer KEY".');
}

function receiptOf({ req }: Exchange): string | undefined {
  const receipt = req.header('Idempotency-Key');
  if (receipt === undefined || (receipt.length > 0 && receipt.length <= 64)) return receipt;
  throw new ServiceError('bad-input', 'An Idempotency-Key is 1 to 64 characters.');
}

export function handlers({ club, analyst, streams, facts, version }: Parts): Record<RouteName, Handler> {
  const credentialsOf = (exchange: Exchange) => ({
    id: exchange.req.param('id') as string,
    key: keyOf(exchange),
  });
  const visiting =
    (deed: (visit: Visit, body: unknown, exchange: Exchange) => unknown): Handler =>
    (exchange, body) =>
      club.visit(credentialsOf(exchange), (visit) => deed(visit, body, exchange));
  let description: object | undefined;

  return {
    health: () => OK,
    facts,
    openapi: ({ req }) => {
      description ??= describeApi(version);
      const url = (facts().address ?? new URL(req.url).origin).replace(/\/$/, '');
      return { ...description, servers: [{ url }] };
    },
    create: (_exchange, body) => club.create(body),
    importRecord: (_exchange, body) => club.importRecord(body),
    table: (exchange) => club.table(keyOf(exchange)),
    view: visiting(({ live, table, holder }) => live.viewFor(table, holder)),
    remove: (exchange) => {
      club.remove(credentialsOf(exchange));
      return OK;
    },
    events: visiting((visit, _body, { env: { incoming, outgoing } }) => {
      // A client may have left while its conflict was being read from disk.
      if (incoming.method === 'HEAD' || incoming.socket.destroyed) return '';
      streamViews(visit, outgoing, streams.take(`${visit.table.id} ${visit.holder}`, addressOf(incoming)));
      return RESPONSE_ALREADY_SENT;
    }),
    log: visiting(({ conflict, role }, _body, { req }) => {
      const { before } = readRequest(logQueryShape, req.query());
      return {
        log: conflictLog(conflict, role, { before: before ? Number(before) : undefined, limit: LOG_PAGE }),
      };
    }),
    move: visiting((visit, body) => {
      if (visit.role === 'spectator') forbid('A spectator can only watch.');
      return club.send(visit, { ...readRequest(moveShape, body), type: 'move' });
    }),
    command: visiting((visit, body, exchange) => club.send(visit, body, receiptOf(exchange))),
    seen: visiting(async (visit, body) => {
      await club.markSeen(visit, readRequest(seenShape, body).entry);
      return OK;
    }),
    links: visiting((visit) => club.links(visit)),
    reissue: visiting((visit, body) => club.reissue(visit, readRequest(reissueShape, body).link)),
    next: visiting((visit, body) => club.next(visit, body)),
    record: visiting(({ conflict, role }) => {
      requireGm(role, 'export the record');
      return inSlices(recordText(exportRecord(conflict.match)));
    }),
    markdown: visiting(({ conflict, role }) => inSlices(conflictMarkdown(conflict, role))),
    odds: visiting(({ conflict, role }) => oddsFor(conflict, role, analyst)),
    advice: visiting(({ conflict, role }) => adviceFor(conflict, role, analyst)),
  };
}
