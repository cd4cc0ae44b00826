import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** The built web app, under a policy that runs only its own scripts and reaches no other host. Only `origins` may frame it. */
export function pages(folder: string, origins: readonly string[]): Hono {
  return new Hono().get(
    '*',
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        imgSrc: [...SELF, 'data:', 'blob:'],
        fontSrc: SELF,
        connectSrc: SELF,
        workerSrc: SELF,
        manifestSrc: SELF,
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: origins.length > 0 ? [...origins] : NONE,
      },
      xFrameOptions: origins.length === 0,
      // These are for an HTTPS proxy to send. Over plain HTTP, browsers ignore them or complain.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
    compress(),
    async (context, next) => {
      await next();
      // An asset's name holds a hash of its content.
      const lasting = context.res.ok && context.req.path.startsWith('/assets/');
      context.header('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
    },
    serveStatic({ root: folder }),
  );
}
