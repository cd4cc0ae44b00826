import { randomId } from './random.js';

/** Over HTTP/1.1 a browser keeps six connections to a server, for all its tabs. Moves need some of them. */
const MOST_STREAMS = 3;
const RENEW_MS = 4_000;
const LEASE_MS = 10_000;

interface Claim {
  readonly id: string;
  /** Null gives it up. */
  readonly since: number | null;
}

export interface StreamQuota {
  /** Whether this watch is among the latest to have asked for a stream. */
  mayStream(): boolean;
  claim(): void;
  release(): void;
  close(): void;
}

/** Shares the streams between a browser's tabs. Web Locks would do it, but needs a secure context. */
export function streamQuota(server: string, onChange: () => void): StreamQuota {
  const id = randomId();
  const channel = new BroadcastChannel(`tiltyard streams ${server}`);
  const others = new Map<string, { since: number; heard: number }>();
  let since: number | null = null;

  const publish = (): void => channel.postMessage({ id, since } satisfies Claim);
  const set = (value: number | null): void => {
    since = value;
    publish();
  };
  channel.onmessage = ({ data }: MessageEvent<Claim>): void => {
    if (data.since === null) others.delete(data.id);
    else others.set(data.id, { since: data.since, heard: Date.now() });
    onChange();
  };
  const renewal = setInterval(() => {
    for (const [other, { heard }] of others) if (Date.now() - heard > LEASE_MS) others.delete(other);
    if (since !== null) publish();
    onChange();
  }, RENEW_MS);

  return {
    mayStream(): boolean {
      const own = since ?? 0;
      const later = [...others].filter(
        ([other, claim]) => claim.since > own || (claim.since === own && other > id),
      );
      return later.length < MOST_STREAMS;
    },
    claim: () => set(Date.now()),
    release: () => set(null),
    close(): void {
      set(null);
      clearInterval(renewal);
      channel.close();
    },
  };
}
