import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

const SUB_PATH = '/games/tiltyard';

/** The built app on a plain file host with no API, under a sub-path and a strict content security policy. */
export async function startStaticHost(root = 'dist/web') {
  const app = new Hono()
    .use(async (context, next) => {
      context.header('Content-Security-Policy', "default-src 'self'");
      await next();
    })
    .use(`${SUB_PATH}/*`, serveStatic({ root, rewriteRequestPath: (path) => path.slice(SUB_PATH.length) }));
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }) as Server;
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
