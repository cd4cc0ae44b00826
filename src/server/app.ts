import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { ROUTES, type Route, type RouteName } from '../api/routes.js';
import { CAMPAIGN_LIMITS } from '../campaign/limits.js';
import { TiltyardError } from '../core/errors.js';
import { ServiceError, type ServiceErrorCode } from '../tables/errors.js';
import { type Parse, parseAtOnce, parseInSlices, readJson } from './body.js';
import { addressOf, type RateLimit } from './guards.js';
import { bearerOf, handlers, type Parts, type RequestContext } from './handlers.js';
import { knownHostsOnly } from './hosts.js';
import { sameSecret } from './keys.js';
import { SERVER_LIMITS } from './limits.js';
import { allowing, isFromStranger } from './origins.js';
import { pages } from './pages.js';

export interface AppOptions extends Parts {
  readonly rate: RateLimit;
  readonly hostKey: string | undefined;
  readonly hosts: readonly string[];
  readonly origins: readonly string[];
  readonly webFolder: string;
  readonly warn: (text: string) => void;
}

const STATUS: Record<ServiceErrorCode, ContentfulStatusCode> = {
  'bad-input': 400,
  'bad-record': 400,
  'newer-record': 400,
  'wrong-key': 401,
  'wrong-host-key': 401,
  forbidden: 403,
  'not-found': 404,
  'stale-prompt': 409,
  clash: 409,
  'body-too-large': 413,
  'over-limit': 422,
  'too-large': 422,
  'illegal-choice': 422,
  'illegal-roll': 422,
  'illegal-change': 422,
  damaged: 422,
  'too-many-requests': 429,
  internal: 500,
  storage: 503,
  offline: 503,
};

/** Against the rate limit. Any other request costs 1. */
const POINTS: Partial<Record<RouteName, number>> = {
  create: 20,
  importRecord: 60,
  next: 20,
  odds: 5,
  advice: 5,
  record: 10,
  markdown: 10,
  createCampaign: 20,
  importCampaign: 20,
  campaignFile: 10,
  reissueCampaign: 10,
  startEncounter: 20,
};
const GUESS_POINTS = 20;
/** Most edits are small, and some are a whole bestiary. So they cost a point more for each of these. */
const BYTES_A_POINT = 131_072;

const BODY_BYTES: Partial<Record<RouteName, number>> = {
  create: SERVER_LIMITS.scenarioBytes,
  next: SERVER_LIMITS.scenarioBytes,
  importRecord: SERVER_LIMITS.importBytes,
  createCampaign: CAMPAIGN_LIMITS.fileBytes,
  importCampaign: CAMPAIGN_LIMITS.fileBytes,
  editCampaign: CAMPAIGN_LIMITS.fileBytes,
};

function reply(text: string, status: number, type: string = 'application/json', more?: object): Response {
  const headers = {
    'Content-Type': `${type}; charset=utf-8`,
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
    ...more,
  };
  return new Response(text, { status, headers });
}

type Refusal = Pick<ServiceError, 'code' | 'message'> & Partial<ServiceError>;

function refusal({ code, message, retryAfter }: Refusal): Response {
  return reply(JSON.stringify({ error: { code, message } }), STATUS[code], undefined, {
    ...(retryAfter && { 'Retry-After': `${retryAfter}` }),
    ...(STATUS[code] === 401 && { 'WWW-Authenticate': 'Bearer' }),
  });
}

function requireHostKey(context: RequestContext, route: Route, hostKey: string): void {
  const given = context.req.header('X-Host-Key') ?? (route.key === 'none' ? bearerOf(context) : undefined);
  if (given && sameSecret(given, hostKey)) return;
  const fault = given
    ? 'That is not this server’s host key.'
    : 'This server needs its host key to start a conflict or a campaign.';
  throw new ServiceError('wrong-host-key', `${fault} Ask whoever runs it.`);
}

export function createApp(options: AppOptions): Hono<{ Bindings: HttpBindings }> {
  const { rate, hostKey, origins, warn } = options;
  const app = new Hono<{ Bindings: HttpBindings }>();
  const handlerOf = handlers(options);

  app.use(knownHostsOnly(options.hosts));
  if (origins.length > 0) app.use('/api/*', allowing(origins));
  for (const [name, route] of Object.entries(ROUTES) as [RouteName, Route][]) {
    app.on(route.method, route.path, async (context) => {
      const { incoming } = context.env;
      if (name !== 'health') await rate.spend(addressOf(incoming), POINTS[name] ?? 1);
      // Otherwise any page that the host visits could fill their disk with conflicts.
      if (route.method !== 'get' && isFromStranger(incoming, origins))
        throw new ServiceError('forbidden', 'Another site’s page may not use this server.');
      if (route.hosted && hostKey) requireHostKey(context, route, hostKey);
      const limit = BODY_BYTES[name] ?? SERVER_LIMITS.commandBytes;
      const what = name === 'importRecord' ? 'The record' : 'The request';
      const parse: Parse = async (bytes) => {
        if (limit === CAMPAIGN_LIMITS.fileBytes)
          await rate.spend(addressOf(incoming), Math.floor(bytes.length / BYTES_A_POINT));
        return (limit > SERVER_LIMITS.scenarioBytes ? parseInSlices : parseAtOnce)(bytes, what);
      };
      const body = route.body && (await readJson(incoming, limit, what, parse));
      const answer = await handlerOf[name](context, body);
      if (answer === RESPONSE_ALREADY_SENT) return RESPONSE_ALREADY_SENT;
      return reply(
        typeof answer === 'string' ? answer : JSON.stringify(answer),
        route.status ?? 200,
        route.type,
      );
    });
  }
  const noRoute = (): Response =>
    refusal({ code: 'not-found', message: 'There is no such route. /api/openapi.json lists them.' });
  app.all('/api/*', noRoute);
  app.route('/', pages(options.webFolder, origins));
  app.notFound(noRoute);

  let lastWarning = '';
  app.onError(async (error, { env, req }) => {
    if (!(error instanceof ServiceError || error instanceof TiltyardError)) {
      warn(`${req.method} ${req.path} failed. ${error.stack}`);
      return refusal({ code: 'internal', message: 'The server failed. Its log says why.' });
    }
    if (STATUS[error.code] === 401 || error.code === 'forbidden')
      await rate.penalise(addressOf(env.incoming), GUESS_POINTS);
    const warning = error.code === 'damaged' ? `${req.path}: ${error.message} ${error.cause}` : error.message;
    if ((error.code === 'storage' || error.code === 'damaged') && warning !== lastWarning) {
      lastWarning = warning;
      warn(warning);
    }
    // A person reads the refusal of a page, and a program that of a route.
    return req.path.startsWith('/api/')
      ? refusal(error)
      : reply(error.message, STATUS[error.code], 'text/plain');
  });
  return app;
}
