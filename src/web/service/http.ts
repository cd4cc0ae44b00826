import { randomId } from './random.js';
import { type Call, headerText, request, requestJson } from './request.js';
import type { ConflictView, Credentials, Service } from './service.js';
import { Watch } from './watch.js';

/** For uploads and for work that the server takes a while over. */
export const SLOW = { timeoutMs: 120_000 };

export function hosted(hostKey?: string): Call {
  return { ...SLOW, headers: hostKey ? { 'X-Host-Key': headerText(hostKey) } : {} };
}

/** `base` is the address of the server's front page. */
export function httpService(base: string): Service {
  const watches = new Map<Watch, Credentials>();
  const urlOf = (path: string): URL => new URL(`api/${path}`, base);
  const pathOf = ({ id }: Credentials, route?: string): string =>
    `conflicts/${encodeURIComponent(id)}${route ? `/${route}` : ''}`;
  const json = <T>(path: string, call: Call): Promise<T> => requestJson(urlOf(path), call);
  const get = <T>(credentials: Credentials, route?: string, call?: Call): Promise<T> =>
    json(pathOf(credentials, route), { key: credentials.key, repeatable: true, ...call });
  const post = <T>(credentials: Credentials, route: string, body: unknown, call?: Call): Promise<T> =>
    json(pathOf(credentials, route), {
      method: 'POST',
      key: credentials.key,
      body: JSON.stringify(body),
      ...call,
    });
  const download = (credentials: Credentials, route: string): Promise<string> =>
    request(urlOf(pathOf(credentials, route)), { ...SLOW, key: credentials.key });

  return {
    create: (conflict, hostKey) =>
      json('conflicts', { method: 'POST', body: JSON.stringify(conflict), ...hosted(hostKey) }),
    importRecord: (record, hostKey) => json('imports', { method: 'POST', body: record, ...hosted(hostKey) }),
    next: (credentials, conflict, hostKey) => post(credentials, 'next', conflict, hosted(hostKey)),
    remove: (credentials) => json(pathOf(credentials), { method: 'DELETE', key: credentials.key }),
    table: (key) => json('table', { key, repeatable: true }),
    view: (credentials) => get(credentials),
    watch(credentials, watcher): () => void {
      const watch = new Watch(urlOf(pathOf(credentials)), credentials.key, watcher);
      watches.set(watch, credentials);
      return () => {
        watch.stop();
        watches.delete(watch);
      };
    },
    log: async (credentials, before) =>
      (await get<Pick<ConflictView, 'log'>>(credentials, `log?before=${before}`)).log,
    markSeen: (credentials, entry) => post(credentials, 'seen', { entry }, { repeatable: true }),
    async send(credentials, command): Promise<ConflictView> {
      const headers = { 'Idempotency-Key': randomId() };
      const view = await post<ConflictView>(credentials, 'commands', command, { headers, repeatable: true });
      for (const [watch, { id, key }] of watches)
        if (id === credentials.id && key === credentials.key) watch.offer(view);
      return view;
    },
    links: (credentials) => get(credentials, 'links'),
    reissue: (credentials, link, nonce) =>
      post(credentials, 'reissue', { link, nonce }, { repeatable: !!nonce }),
    exportRecord: (credentials) => download(credentials, 'record'),
    exportMarkdown: (credentials) => download(credentials, 'markdown'),
    odds: (credentials, estimate) =>
      get(credentials, estimate ? 'odds?estimate=true' : 'odds', { ...SLOW, repeatable: false }),
    advice: (credentials) => get(credentials, 'advice', { ...SLOW, repeatable: false }),
  };
}
