import type { CampaignLinks, Contents, Edit, NewEntry, PlayerView } from '../../campaign/shapes.js';
import { hosted, SLOW } from './http.js';
import { isLocalKey } from './local-keys.js';
import { type Call, offline, request, requestJson } from './request.js';
import type { Links } from './service.js';

/** The use cases of src/campaign, whether a server or this browser runs them. Pages use src/web/campaign/open.ts. */
export interface CampaignService {
  create(name: string, entries: readonly NewEntry[], hostKey?: string): Promise<CampaignLinks>;
  importFile(file: unknown, hostKey?: string): Promise<CampaignLinks>;
  exportFile(key: string): Promise<string>;
  contents(key: string, since: number): Promise<Contents>;
  edit(key: string, edits: readonly Edit[], since: number): Promise<Contents>;
  remove(key: string): Promise<unknown>;
  links(key: string): Promise<CampaignLinks>;
  /** Null replaces the GM's key, and so every key. */
  reissue(key: string, character: string | null): Promise<CampaignLinks>;
  start(key: string, encounter: string, hostKey?: string): Promise<Links>;
  follow(key: string, tableKey: string): Promise<unknown>;
  player(key: string): Promise<PlayerView>;
}

function httpCampaigns(base: string): CampaignService {
  const urlOf = (path: string): URL => new URL(`api/${path}`, base);
  const post = <T>(path: string, body: unknown, call: Call): Promise<T> =>
    requestJson(urlOf(path), { method: 'POST', body: JSON.stringify(body), ...call });
  return {
    create: (name, entries, hostKey) => post('campaigns', { name, entries }, hosted(hostKey)),
    importFile: (file, hostKey) => post('campaigns/imports', file, hosted(hostKey)),
    exportFile: (key) => request(urlOf('campaign/file'), { key, ...SLOW }),
    contents: (key, since) =>
      requestJson(urlOf(`campaign?since=${since}`), { key, ...(since === 0 && SLOW) }),
    edit: (key, edits, since) => post('campaign/edits', { edits, since }, { key, repeatable: true, ...SLOW }),
    remove: (key) => requestJson(urlOf('campaign'), { method: 'DELETE', key }),
    links: (key) => requestJson(urlOf('campaign/links'), { key, repeatable: true }),
    reissue: (key, character) => post('campaign/reissue', { character }, { key, ...SLOW }),
    start: (key, encounter, hostKey) => post('campaign/fights', { encounter }, { key, ...hosted(hostKey) }),
    follow: (key, tableKey) => post('campaign/tables', { key: tableKey }, { key, repeatable: true }),
    player: (key) => requestJson(urlOf('campaign/character'), { key }),
  };
}

/** The campaigns of the server that this page came from, or those of this browser. */
export async function campaignsAt(place: 'server' | 'local'): Promise<CampaignService> {
  if (place === 'server') return httpCampaigns(document.baseURI);
  const { browserService } = await import('./browser.js').catch(() => Promise.reject(offline()));
  return browserService().campaigns;
}

/** A key always goes where it was made. */
export function campaignsFor(key: string): Promise<CampaignService> {
  return campaignsAt(isLocalKey(key) ? 'local' : 'server');
}
