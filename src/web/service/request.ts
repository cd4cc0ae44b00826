import { ServiceError } from './service.js';

export interface Call {
  readonly method?: 'POST' | 'DELETE';
  readonly key?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
  /** Whether it may be sent again when there is no telling if it arrived. */
  readonly repeatable?: boolean;
  readonly timeoutMs?: number;
}

/** How long a server that is up takes, at the most, to begin answering. */
export const ANSWER_MS = 8_000;
const TIMEOUT_MS = 10_000;
const RETRY_DELAYS_MS = [250, 750, 1_500, 2_500, 5_000];

export function offline(): ServiceError {
  return new ServiceError('offline', 'The server cannot be reached. Check the connection and try again.');
}

/** Old televisions have no `AbortSignal.timeout`, and core-js has no polyfill for it. */
export function abortAfter(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

/** A header can hold only some characters, and a mangled link may have any. */
export function headerText(text: string): string {
  return text.trim().replace(/[^ -~]/g, '?');
}

async function refusalOf(response: Response): Promise<ServiceError> {
  const error = (await response.json().catch(() => null))?.error;
  if (typeof error?.code === 'string')
    return new ServiceError(error.code, error.message, Number(response.headers.get('Retry-After')) || null);
  // The answer is a proxy's.
  return response.status === 413
    ? new ServiceError('body-too-large', 'That is too large for this server.')
    : offline();
}

/** One try. It rejects if the server refuses. */
export async function attempt(
  url: URL | string,
  { method, key, headers, body }: Call,
  signal: AbortSignal,
): Promise<Response> {
  const response = await fetch(url, {
    method,
    headers: {
      ...headers,
      ...(key !== undefined && { Authorization: `Bearer ${headerText(key)}` }),
      ...(body !== undefined && { 'Content-Type': 'application/json' }),
    },
    body,
    // Otherwise a browser holds back a request while another tab has one open to the same address.
    cache: 'no-store',
    signal,
  });
  if (!response.ok) throw await refusalOf(response);
  return response;
}

/** Gives the answer's text. */
export async function request(url: URL, call: Call): Promise<string> {
  for (let failures = 0; ; failures++) {
    try {
      const response = await attempt(url, call, abortAfter(call.timeoutMs ?? TIMEOUT_MS));
      return await response.text();
    } catch (cause) {
      const error = cause instanceof ServiceError ? cause : offline();
      if (error.code !== 'offline' || !call.repeatable || failures === RETRY_DELAYS_MS.length) throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_DELAYS_MS[failures]));
    }
  }
}

export async function requestJson<T>(url: URL, call: Call): Promise<T> {
  const text = await request(url, call);
  try {
    return JSON.parse(text);
  } catch {
    // A network's sign-in page, for instance.
    throw offline();
  }
}
