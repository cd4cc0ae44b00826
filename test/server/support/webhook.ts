import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const CHANNEL = { name: 'tavern', code: 'salt-and-iron' };

/** A mock of a Discord webhook on loopback. It gives the answers in `script`, and then takes every message. */
export async function startWebhook() {
  const script = [];
  const requests = [];
  const messages = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ url: request.url, agent: request.headers['user-agent'], body });
    const refusal = body.content.length > 2_000 ? { status: 400 } : undefined;
    const { status = 200, answer = {}, headers, hang } = refusal ?? script.shift() ?? {};
    if (hang) return;
    if (status === 200) messages.push(body);
    response
      .writeHead(status, { 'Content-Type': 'application/json', ...headers })
      .end(JSON.stringify(answer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const url = `http://127.0.0.1:${server.address().port}/api/webhooks/1/webhook-token`;
  return { script, requests, messages, channels: new Map([[CHANNEL.name, { url, code: CHANNEL.code }]]) };
}
