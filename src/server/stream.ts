import type { ServerResponse } from 'node:http';
import type { Listener } from './live-conflict.js';
import type { LiveAccess } from './sqlite-store.js';
import type { Transfers } from './transfers.js';

/** Keeps proxies from closing a quiet stream, and lets a client tell a dead one. */
const HEARTBEAT_MS = 15_000;

/** Sends a key's view now and after every change. It writes to Node's own response, as thousands may be open. */
export function streamViews(
  { live, table, holder }: LiveAccess,
  response: ServerResponse,
  transfers: Transfers,
  onClose: () => void,
): void {
  // A client that never reads keeps its response open after the end, and that must not keep the conflict in memory.
  const watched = new WeakRef(live);
  const listener: Listener = {
    holder,
    isBlocked: () => response.writableNeedDrain,
    send(event: Buffer): void {
      transfers.send(response, event);
      heartbeat.refresh();
    },
    end(error): void {
      clearInterval(heartbeat);
      response.end(
        error &&
          `event: end\ndata: ${JSON.stringify({ error: { code: error.code, message: error.message } })}\n\n`,
      );
    },
  };
  const heartbeat = setInterval(() => response.writableNeedDrain || response.write(':\n\n'), HEARTBEAT_MS);
  response.on('drain', () => watched.deref()?.catchUp());
  response.on('close', () => {
    clearInterval(heartbeat);
    watched.deref()?.remove(listener);
    onClose();
  });
  response.writeHead(200, {
    'Content-Type': 'text/event-stream',
    'Cache-Control': 'no-store, no-transform',
    'X-Content-Type-Options': 'nosniff',
    // Tells nginx not to buffer it.
    'X-Accel-Buffering': 'no',
  });
  live.listeners.add(listener);
  live.announce(table, [listener]);
}
