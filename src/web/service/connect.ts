import { httpService } from './http.js';
import type { LocalService } from './local.js';
import { isLocalKey } from './local-keys.js';
import { ANSWER_MS, abortAfter, offline } from './request.js';
import type { Credentials, Facts, Service } from './service.js';

const LOCAL_FACTS: Facts = {
  kind: 'local',
  hostKeyNeeded: false,
  address: null,
  shared: false,
  addresses: [],
  channels: [],
};

/** This browser's own service. It holds all the rules, so it is fetched only when it is needed. */
export async function loadLocal(): Promise<LocalService> {
  const { browserService } = await import('./browser.js').catch(() => Promise.reject(offline()));
  return browserService();
}

/** The server's facts; `none` on a static host; `down` if there is no telling. */
async function probe(base: string): Promise<Facts | 'none' | 'down'> {
  const signal = abortAfter(ANSWER_MS);
  const response = await fetch(new URL('api/facts', base), { cache: 'no-store', signal }).catch(() => null);
  if (!response || response.status >= 500 || response.status === 429) return 'down';
  const facts = await response.json().catch(() => null);
  // The server refuses a name that it has not been given, though the page may open from the offline copy.
  if (facts?.error?.code === 'forbidden') return 'down';
  return facts?.kind === 'server' ? facts : 'none';
}

/**
 * The service for this page. New conflicts go to the server if one answers, and stay in this browser if not.
 * A key always goes where it was made, so a server that is down is waited for, and offline games still open.
 */
export async function connect(base: string = document.baseURI): Promise<{ service: Service; facts: Facts }> {
  const found = await probe(base);
  const http = httpService(base);

  const [home, facts] = typeof found === 'object' ? [http, found] : [await loadLocal(), LOCAL_FACTS];
  const serviceFor = async (key: string): Promise<Service> =>
    found === 'none' || isLocalKey(key) ? loadLocal() : http;
  const by = ({ key }: Credentials): Promise<Service> => serviceFor(key);

  const service: Service = {
    create: home.create,
    importRecord: home.importRecord,
    next: async (credentials, ...given) => (await by(credentials)).next(credentials, ...given),
    remove: async (credentials) => (await by(credentials)).remove(credentials),
    table: async (key) => (await serviceFor(key)).table(key),
    view: async (credentials) => (await by(credentials)).view(credentials),
    watch(credentials, watcher): () => void {
      let stop: (() => void) | null | undefined;
      by(credentials).then((chosen) => {
        if (stop === undefined) stop = chosen.watch(credentials, watcher);
      }, watcher.onEnd);
      return () => {
        stop?.();
        stop = null;
      };
    },
    log: async (credentials, before) => (await by(credentials)).log(credentials, before),
    markSeen: async (credentials, entry) => (await by(credentials)).markSeen(credentials, entry),
    send: async (credentials, command) => (await by(credentials)).send(credentials, command),
    links: async (credentials) => (await by(credentials)).links(credentials),
    reissue: async (credentials, ...given) => (await by(credentials)).reissue(credentials, ...given),
    exportRecord: async (credentials) => (await by(credentials)).exportRecord(credentials),
    exportMarkdown: async (credentials) => (await by(credentials)).exportMarkdown(credentials),
    odds: async (credentials, estimate) => (await by(credentials)).odds(credentials, estimate),
    advice: async (credentials) => (await by(credentials)).advice(credentials),
  };
  return { service, facts };
}
