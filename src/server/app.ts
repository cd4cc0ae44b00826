import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { CAMPAIGN_ROUTES, ROUTES, type Route, type RouteName } from '../api/routes.js';
import { CAMPAIGN_LIMITS } from '../campaign/limits.js';
import { TiltyardError } from '../core/errors.js';
import { isMapping } from '../parsing/source.js';
import { ServiceError, type ServiceErrorCode } from '../table-service/errors.js';
import { addressOf, type RateLimit } from './guards.js';
import { type HandlerOptions, handlers, type RequestContext } from './handlers.js';
import { knownHostsOnly } from './hosts.js';
import { parsingJson } from './json.js';
import { sameSecret } from './keys.js';
import { SERVER_LIMITS } from './limits.js';
import { allowing, isFromStranger } from './origins.js';
import { pages } from './pages.js';
import { inSlices } from './slices.js';
import type { Growth, StorageLimit } from './storage-limit.js';

export interface AppOptions extends HandlerOptions {
  readonly rate: RateLimit;
  readonly storage: StorageLimit;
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

/** What a request costs against the rate limit. Any other costs 1. */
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
/** Added for a wrong key or code, which makes guessing slow. */
const GUESS_POINTS = 20;
/** A campaign may be a few lines or a whole bestiary. So sending or reading one costs a point more for each of these. */
const BYTES_A_POINT = 131_072;

const BODY_BYTES: Partial<Record<RouteName, number>> = {
  create: SERVER_LIMITS.scenarioBytes,
  next: SERVER_LIMITS.scenarioBytes,
  startEncounter: SERVER_LIMITS.scenarioBytes,
  importRecord: SERVER_LIMITS.importBytes,
  createCampaign: CAMPAIGN_LIMITS.fileBytes,
  importCampaign: CAMPAIGN_LIMITS.fileBytes,
  editCampaign: CAMPAIGN_LIMITS.fileBytes,
};

/** An edit past this size is more than a change to one character or encounter. */
const LARGE_EDIT_BYTES = 16_384;

/** How a request would add to the stored campaigns, if it would. Conflicts are checked as they are stored. */
function campaignGrowth(name: RouteName, body: unknown, bytes: number): Growth | null {
  if (name === 'createCampaign' || name === 'importCampaign') return 'new';
  const edits = name === 'editCampaign' && isMapping(body) && Array.isArray(body.edits) ? body.edits : [];
  if (edits.every((edit) => edit?.data === null)) return null;
  return bytes > LARGE_EDIT_BYTES ? 'large' : 'play';
}

function headersFor(type: string = 'application/json'): Record<string, string> {
  return {
    'Content-Type': `${type}; charset=utf-8`,
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  };
}

function reply(text: string, status: number, type?: string, more?: object): Response {
  return new Response(text, { status, headers: { ...headersFor(type), ...more } });
}

type Refusal = Pick<ServiceError, 'code' | 'message'> & Partial<ServiceError>;

function refusal({ code, message, retryAfter }: Refusal): Response {
  return reply(JSON.stringify({ error: { code, message } }), STATUS[code], undefined, {
    ...(retryAfter && { 'Retry-After': `${retryAfter}` }),
    ...(STATUS[code] === 401 && { 'WWW-Authenticate': 'Bearer' }),
  });
}

function requireHostKey(context: RequestContext, hostKey: string): void {
  const given = context.req.header('X-Host-Key');
  if (given && sameSecret(given, hostKey)) return;
  const fault = given
    ? 'That is not this server’s host key.'
    : 'This server needs its host key to start a conflict or a campaign.';
  throw new ServiceError('wrong-host-key', `${fault} Ask whoever runs it.`);
}

export function createApp(options: AppOptions): Hono<{ Bindings: HttpBindings }> {
  const { rate, storage, transfers, hostKey, origins, warn } = options;
  const app = new Hono<{ Bindings: HttpBindings }>();
  const handlerOf = handlers(options);

  app.use(knownHostsOnly(options.hosts));
  if (origins.length > 0) app.use('/api/*', allowing(origins));
  for (const [name, route] of Object.entries(ROUTES) as [RouteName, Route][]) {
    app.on(route.method, route.path, async (context) => {
      const { incoming, outgoing } = context.env;
      const address = addressOf(incoming);
      const isCampaignRoute = name in CAMPAIGN_ROUTES;
      if (name !== 'health') await rate.spend(address, POINTS[name] ?? 1);
      // Otherwise any page that the host visits could fill their disk with conflicts.
      if (route.method !== 'get' && isFromStranger(incoming, origins))
        throw new ServiceError('forbidden', 'Another site’s page may not use this server.');
      if (route.needsHostKey && hostKey) requireHostKey(context, hostKey);

      const handleBody = async (bytes: Buffer): Promise<unknown> => {
        if (isCampaignRoute) await rate.spend(address, Math.floor(bytes.length / BYTES_A_POINT));
        // With a host key, no stranger can store anything. And a key that has leaked must always be replaceable.
        if (!hostKey && !name.startsWith('reissue')) await rate.spendBytes(address, bytes.length);
        // A record is parsed on the import thread.
        const body = name === 'importRecord' ? bytes : await inSlices(parsingJson(bytes, 'The request'));
        const growth = campaignGrowth(name, body, bytes.length);
        if (growth) storage.require(growth, bytes.length);
        return handlerOf[name](context, body);
      };
      const answer = route.body
        ? await transfers.receive(incoming, BODY_BYTES[name] ?? SERVER_LIMITS.commandBytes, handleBody)
        : await handlerOf[name](context, undefined);

      if (answer === RESPONSE_ALREADY_SENT) return RESPONSE_ALREADY_SENT;
      if (incoming.method === 'HEAD') return reply('', route.status ?? 200, route.type);
      const bytes = Buffer.from(typeof answer === 'string' ? answer : JSON.stringify(answer));
      if (isCampaignRoute) await rate.penalise(address, Math.floor(bytes.length / BYTES_A_POINT));
      outgoing.writeHead(route.status ?? 200, { ...headersFor(route.type), 'Content-Length': bytes.length });
      transfers.send(outgoing, bytes);
      outgoing.end();
      return RESPONSE_ALREADY_SENT;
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
