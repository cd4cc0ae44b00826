import { randomId } from './random.js';
import { type Call, headerText, offline, request } from './request.js';
import type { ConflictView, Pass, Service } from './service.js';
import { Watch } from './watch.js';

/** For uploads and for work that the server takes a while over. */
const SLOW = { timeoutMs: 120_000 };

/** `base` is the address of the server's front page. */
export function httpService(base: string): Service {
  const watches = new Map<Watch, Pass>();
  const urlOf = (path: string): URL => new URL(`api/${path}`, base);
  const pathOf = ({ id }: Pass, route?: string): string =>
    `conflicts/${encodeURIComponent(id)}${route ? `/${route}` : ''}`;
  const hosted = (hostKey?: string): Call => ({
    ...SLOW,
    headers: hostKey ? { 'X-Host-Key': headerText(hostKey) } : {},
  });

  async function json<T>(path: string, call: Call): Promise<T> {
    const text = await request(urlOf(path), call);
    try {
      return JSON.parse(text);
    } catch {
      // A network's sign-in page, for instance.
      throw offline();
    }
  }
  const get = <T>(pass: Pass, route?: string, call?: Call): Promise<T> =>
    json(pathOf(pass, route), { key: pass.key, repeatable: true, ...call });
  const post = <T>(pass: Pass, route: string, body: unknown, call?: Call): Promise<T> =>
    json(pathOf(pass, route), { method: 'POST', key: pass.key, body: JSON.stringify(body), ...call });
  const download = (pass: Pass, route: string): Promise<string> =>
    request(urlOf(pathOf(pass, route)), { ...SLOW, key: pass.key });

  return {
    facts: () => json('facts', {}),
    create: (conflict, hostKey) =>
      json('conflicts', { method: 'POST', body: JSON.stringify(conflict), ...hosted(hostKey) }),
    importRecord: (record, hostKey) => json('imports', { method: 'POST', body: record, ...hosted(hostKey) }),
    next: (pass, conflict, hostKey) => post(pass, 'next', conflict, hosted(hostKey)),
    remove: (pass) => json(pathOf(pass), { method: 'DELETE', key: pass.key }),
    table: (key) => json('table', { key, repeatable: true }),
    view: (pass) => get(pass),
    watch(pass, watcher): () => void {
      const watch = new Watch(urlOf(pathOf(pass)), pass.key, watcher);
      watches.set(watch, pass);
      return () => {
        watch.stop();
        watches.delete(watch);
      };
    },
    log: async (pass, before) => (await get<Pick<ConflictView, 'log'>>(pass, `log?before=${before}`)).log,
    markSeen: (pass, entry) => post(pass, 'seen', { entry }, { repeatable: true }),
    async send(pass, command): Promise<ConflictView> {
      const headers = { 'Idempotency-Key': randomId() };
      const view = await post<ConflictView>(pass, 'commands', command, { headers, repeatable: true });
      for (const [watch, { id, key }] of watches) if (id === pass.id && key === pass.key) watch.offer(view);
      return view;
    },
    links: (pass) => get(pass, 'links'),
    reissue: (pass, link) => post(pass, 'reissue', { link }),
    exportRecord: (pass) => download(pass, 'record'),
    exportMarkdown: (pass) => download(pass, 'markdown'),
    odds: (pass) => get(pass, 'odds', { ...SLOW, repeatable: false }),
    advice: (pass) => get(pass, 'advice', { ...SLOW, repeatable: false }),
  };
}
