import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const CHANNEL = { name: 'tavern', code: 'salt-and-iron' };

const NEEDS_THREAD = {
  code: 220_001,
  message: 'Webhooks posted to forum channels must have a thread_name or thread_id',
};

const NEEDS_TAG = { code: 40_067, message: 'A tag is required to create a forum post in this channel' };

/** A mock of a Discord webhook on loopback. It gives the answers in `script`, and then takes every message. */
export async function startWebhook({ forum = false, requiredTag = null } = {}) {
  const script = [];
  const requests = [];
  const messages = [];
  /** By id, the threads of a forum. */
  const threads = new Map();
  let started = 0;

  function inForum(url, { thread_name: name, applied_tags: tags = [] }) {
    const given = new URLSearchParams(url.split('?')[1]).get('thread_id');
    if (!given && !name) return { status: 400, answer: NEEDS_THREAD };
    if (!given && requiredTag && !tags.includes(requiredTag)) return { status: 400, answer: NEEDS_TAG };
    const id = given ?? `${++started}`;
    if (!given) threads.set(id, { name, messages: 0 });
    if (!threads.has(id)) return { status: 400, answer: { code: 10_003, message: 'Unknown Channel' } };
    threads.get(id).messages++;
    return { answer: { channel_id: id } };
  }

  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ url: request.url, agent: request.headers['user-agent'], body });
    const refusal = body.content.length > 2_000 ? { status: 400 } : undefined;
    const {
      status = 200,
      answer = {},
      headers,
      hang,
    } = refusal ?? script.shift() ?? (forum ? inForum(request.url, body) : {});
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
  return {
    threads,
    script,
    requests,
    messages,
    channels: new Map([[CHANNEL.name, { url, code: CHANNEL.code }]]),
  };
}
