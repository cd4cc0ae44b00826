import { httpService } from './http.js';
import { isLocalKey } from './local-keys.js';
import { abortAfter, offline } from './request.js';
import type { Facts, Pass, Service } from './service.js';

const ANSWER_MS = 8_000;

/** The server's facts; `none` on a static host; `down` if there is no telling. */
async function probe(base: string): Promise<Facts | 'none' | 'down'> {
  const signal = abortAfter(ANSWER_MS);
  const response = await fetch(new URL('api/facts', base), { cache: 'no-store', signal }).catch(() => null);
  if (!response || response.status >= 500 || response.status === 429) return 'down';
  const facts = await response.json().catch(() => null);
  return facts?.kind === 'server' ? facts : 'none';
}

/**
 * The service for this page. New conflicts go to the server if one answers, and stay in this browser if not.
 * A key always goes where it was made, so a server that is down is waited for, and offline games still open.
 */
export async function connect(base: string = document.baseURI): Promise<{ service: Service; facts: Facts }> {
  const found = await probe(base);
  const http = httpService(base);
  let loading: Promise<Service> | undefined;
  const local = (): Promise<Service> => {
    loading ??= import('./browser.js').then(
      ({ browserService }) => browserService(),
      () => {
        loading = undefined;
        throw offline();
      },
    );
    return loading;
  };
  const home = async (): Promise<Service> => (typeof found === 'object' ? http : local());
  const keeper = async (key: string): Promise<Service> =>
    found === 'none' || isLocalKey(key) ? local() : http;
  const by = ({ key }: Pass): Promise<Service> => keeper(key);

  const service: Service = {
    facts: async () => (await home()).facts(),
    create: async (...given) => (await home()).create(...given),
    importRecord: async (...given) => (await home()).importRecord(...given),
    next: async (pass, ...given) => (await by(pass)).next(pass, ...given),
    remove: async (pass) => (await by(pass)).remove(pass),
    table: async (key) => (await keeper(key)).table(key),
    view: async (pass) => (await by(pass)).view(pass),
    watch(pass, watcher): () => void {
      let stop: (() => void) | null | undefined;
      by(pass).then((keeping) => {
        if (stop === undefined) stop = keeping.watch(pass, watcher);
      }, watcher.onEnd);
      return () => {
        stop?.();
        stop = null;
      };
    },
    log: async (pass, before) => (await by(pass)).log(pass, before),
    markSeen: async (pass, entry) => (await by(pass)).markSeen(pass, entry),
    send: async (pass, command) => (await by(pass)).send(pass, command),
    links: async (pass) => (await by(pass)).links(pass),
    reissue: async (pass, link) => (await by(pass)).reissue(pass, link),
    exportRecord: async (pass) => (await by(pass)).exportRecord(pass),
    exportMarkdown: async (pass) => (await by(pass)).exportMarkdown(pass),
    odds: async (pass) => (await by(pass)).odds(pass),
    advice: async (pass) => (await by(pass)).advice(pass),
  };
  return { service, facts: typeof found === 'object' ? found : await service.facts() };
}
