import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context } from 'hono';
import type { Facts } from '../api/answers.js';
import { describeApi } from '../api/openapi.js';
import type { RouteName } from '../api/routes.js';
import { replaying } from '../match/record.js';
import type { Analyst } from '../tables/analyst.js';
import { ServiceError } from '../tables/errors.js';
import type { Credentials } from '../tables/table.js';
import { UseCases } from '../tables/use-cases.js';
import { addressOf, type StreamLimit } from './guards.js';
import { requireRoomFor } from './limits.js';
import { inSlices } from './slices.js';
import type { SqliteStore } from './sqlite-store.js';
import { streamViews } from './stream.js';

export type Exchange = Context<{ Bindings: HttpBindings }>;

/** Gives the answer: data to send as JSON, text that is ready, or a whole response. */
type Handler = (exchange: Exchange, body: unknown) => unknown;

export interface Parts {
  readonly store: SqliteStore;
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

function credentialsOf(exchange: Exchange): Credentials {
  return { id: exchange.req.param('id') as string, key: keyOf(exchange) };
}

export function handlers({ store, analyst, streams, facts, version }: Parts): Record<RouteName, Handler> {
  const tables = new UseCases(store, analyst);
  let description: object | undefined;

  return {
    health: () => OK,
    facts,
    openapi: ({ req }) => {
      description ??= describeApi(version);
      const url = (facts().address ?? new URL(req.url).origin).replace(/\/$/, '');
      return { ...description, servers: [{ url }] };
    },
    create: (_exchange, body) => tables.create(body),
    importRecord: async (_exchange, body) =>
      tables.importMatch(await inSlices(replaying(body, requireRoomFor))),
    table: (exchange) => tables.table(keyOf(exchange)),
    view: (exchange) => tables.view(credentialsOf(exchange)),
    remove: (exchange) => tables.remove(credentialsOf(exchange)).then(() => OK),
    events: (exchange) =>
      store.withConflict(credentialsOf(exchange), (access) => {
        const { incoming, outgoing } = exchange.env;
        // A client may have left while its conflict was being read from disk.
        if (incoming.method === 'HEAD' || incoming.socket.destroyed) return '';
        streamViews(
          access,
          outgoing,
          streams.take(`${access.table.id} ${access.holder}`, addressOf(incoming)),
        );
        return RESPONSE_ALREADY_SENT;
      }),
    log: async (exchange) => ({ log: await tables.log(credentialsOf(exchange), exchange.req.query()) }),
    move: (exchange, body) => tables.move(credentialsOf(exchange), body),
    command: (exchange, body) =>
      tables.send(credentialsOf(exchange), body, exchange.req.header('Idempotency-Key')),
    seen: (exchange, body) => tables.markSeen(credentialsOf(exchange), body).then(() => OK),
    links: (exchange) => tables.links(credentialsOf(exchange)),
    reissue: (exchange, body) => tables.reissue(credentialsOf(exchange), body),
    next: (exchange, body) => tables.next(credentialsOf(exchange), body),
    record: (exchange) => tables.exportRecord(credentialsOf(exchange)),
    markdown: (exchange) => tables.exportMarkdown(credentialsOf(exchange)),
    odds: (exchange) => tables.odds(credentialsOf(exchange)),
    advice: (exchange) => tables.advice(credentialsOf(exchange)),
  };
}
