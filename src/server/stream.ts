import type { ServerResponse } from 'node:http';
import type { Listener } from './live-conflict.js';
import type { LiveAccess } from './sqlite-store.js';

/** Keeps proxies from closing a quiet stream, and lets a client tell a dead one. */
const HEARTBEAT_MS = 15_000;

/** Sends a key's view now and after every change. It writes to the socket itself, as thousands may be open. */
export function streamViews(
  { live, table, holder }: LiveAccess,
  response: ServerResponse,
  onClose: () => void,
): void {
  // Each view is whole, so a slow reader needs only the latest.
  let heldBack: string | null = null;
  const listener: Listener = {
    holder,
    send(view: string): void {
      heldBack = response.writableNeedDrain ? view : null;
      if (heldBack === null) response.write(`data: ${view}\n\n`);
      heartbeat.refresh();
    },
    end(error): void {
      clearInterval(heartbeat);
      heldBack = null;
      response.end(
        error &&
          `event: end\ndata: ${JSON.stringify({ error: { code: error.code, message: error.message } })}\n\n`,
      );
    },
  };
  const heartbeat = setInterval(() => response.writableNeedDrain || response.write(':\n\n'), HEARTBEAT_MS);
  response.on('drain', () => heldBack !== null && listener.send(heldBack));
  response.on('close', () => {
    clearInterval(heartbeat);
    live.listeners.delete(listener);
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
  listener.send(live.viewFor(table, holder));
}
