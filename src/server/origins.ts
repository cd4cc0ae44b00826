import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { TiltyardError } from '../core/errors.js';
import { quoted } from '../parsing/names.js';

// Which other sites' pages may use this server. Unless they are named, none may.

/** A site's address as a browser gives it in `Origin`. */
export function originOf(typed: string): string {
  const url = /^https?:\/\//i.test(typed) && URL.canParse(typed) ? new URL(typed) : null;
  const fault = `--allow-origin takes one site’s address, such as https://vtt.example.org, not ${quoted(typed)}.`;
  if (!url || !/^[\w.-]+$|^\[[\da-f:]+\]$/.test(url.hostname))
    throw new TiltyardError('bad-input', `${fault}${typed.includes('*') ? ' Name each site.' : ''}`);
  if (url.href !== `${url.origin}/`)
    throw new TiltyardError(
      'bad-input',
      `${fault} A whole site is allowed or none of it, so give ${url.origin} if you mean that.`,
    );
  return url.origin;
}

/** Lets those sites' pages read the API's answers. The headers go on Node's own response, which a stream writes to. */
export function allowing(origins: readonly string[]): MiddlewareHandler<{ Bindings: HttpBindings }> {
  return async (context, next) => {
    const { incoming, outgoing } = context.env;
    const { origin = '' } = incoming.headers;
    if (!origins.includes(origin)) return next();
    outgoing.setHeader('Access-Control-Allow-Origin', origin);
    outgoing.setHeader('Access-Control-Expose-Headers', 'Retry-After');
    outgoing.setHeader('Vary', 'Origin');
    if (incoming.method !== 'OPTIONS') return next();
    return context.body(null, 204, {
      'Access-Control-Allow-Methods': 'GET, POST, DELETE',
      'Access-Control-Allow-Headers': 'Authorization, Content-Type, Idempotency-Key, X-Host-Key',
      'Access-Control-Max-Age': '600',
    });
  };
}

/** Whether the request comes from a page on another site, which is not among `origins`. */
export function isFromStranger({ headers }: IncomingMessage, origins: readonly string[]): boolean {
  const { origin, host, authorization, 'sec-fetch-site': site, 'content-type': type = '' } = headers;
  if (origin && origins.includes(origin)) return false;
  if (site) return site === 'cross-site' || site === 'same-site';
  // Over plain HTTP a browser sends no Sec-Fetch-Site. But a key or JSON goes to another site only after a preflight.
  const passedPreflight = authorization !== undefined || type.startsWith('application/json');
  return origin !== undefined && !passedPreflight && !origin.endsWith(`//${host}`);
}
