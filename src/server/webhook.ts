import type { Message } from './messages.js';

// One request to a Discord webhook, and what its answer means.

export interface Posting {
  readonly url: string;
  readonly message: Message;
  /** In a forum: the thread to post in, or the name and tags of one to start. */
  readonly thread?: { readonly id: string } | { readonly name: string; readonly tags?: readonly string[] };
}

interface Body {
  readonly message?: unknown;
  readonly code?: unknown;
  readonly channel_id?: unknown;
  readonly retry_after?: unknown;
  readonly global?: unknown;
}

export interface WebhookResponse {
  /** 0 if none came. */
  readonly status: number;
  readonly headers: Headers;
  readonly body: Body;
}

const TIMEOUT_MS = 15_000;
const LONGEST_REASON = 200;

/** Discord's own codes. */
export const NEEDS_THREAD = 220_001;
export const NEEDS_TAG = 40_067;
/** The thread is unknown, or locked. */
export const THREAD_GONE: readonly unknown[] = [10_003, 160_005];
/** Discord bans an address that goes on using a webhook which has answered with one of these statuses. */
export const DEAD_WEBHOOK: readonly number[] = [401, 403, 404];

export async function post(
  { url, message, thread }: Posting,
  version: string,
  stop: AbortSignal,
): Promise<WebhookResponse> {
  const address = new URL(url);
  // Without it, Discord reports success for a message that it then fails to save.
  address.searchParams.set('wait', 'true');
  if (thread && 'id' in thread) address.searchParams.set('thread_id', thread.id);
  const newThread = thread && 'name' in thread && { thread_name: thread.name, applied_tags: thread.tags };
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  const timer = setTimeout(abort, TIMEOUT_MS);
  stop.addEventListener('abort', abort);
  try {
    const response = await fetch(address, {
      method: 'POST',
      // Discord may block a client that names itself in any other form.
      headers: { 'Content-Type': 'application/json', 'User-Agent': `DiscordBot (tiltyard, ${version})` },
      body: JSON.stringify({ ...message, ...newThread }),
      redirect: 'error',
      signal: attempt.signal,
    });
    const body = (await response.json().catch(() => null)) as Body | null;
    return { status: response.status, headers: response.headers, body: body ?? {} };
  } catch {
    return { status: 0, headers: new Headers(), body: {} };
  } finally {
    clearTimeout(timer);
    stop.removeEventListener('abort', abort);
  }
}

/** Such as `404, “Unknown Webhook”`. The address is a secret, so no part of it is kept if the answer repeats it. */
export function reasonOf({ status, body }: WebhookResponse, url: string): string {
  if (typeof body.message !== 'string') return `${status}`;
  const token = new URL(url).pathname.split('/').findLast(Boolean) ?? url;
  const reason = body.message
    .split(/[\s\p{Cc}]+/u)
    .map((word) => (word.includes(token) || word.includes('://') ? '…' : word))
    .join(' ');
  return `${status}, “${reason.slice(0, LONGEST_REASON)}”`;
}
