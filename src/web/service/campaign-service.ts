import type {
  CampaignLinks,
  Contents,
  Edit,
  FightState,
  NewEntry,
  PlayerView,
  StartRequest,
} from '../../campaign/shapes.js';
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
  /** Starts an encounter, saved or not, with its characters as the roster has them: at a new table, or `after` a table's last. */
  start(key: string, request: StartRequest | string, hostKey?: string): Promise<Links>;
  /** Who is at one of the campaign's tables. */
  fight(key: string, table: string): Promise<FightState>;
  /** Gives the campaign a table's key, and says which character has each seat. Only later injuries are carried. */
  follow(key: string, tableKey: string, characters?: readonly (string | null)[]): Promise<unknown>;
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
    start: (key, request, hostKey) =>
      post('campaign/fights', typeof request === 'string' ? { encounter: request } : request, {
        key,
        ...hosted(hostKey),
      }),
    fight: (key, table) => requestJson(urlOf(`campaign/fight?table=${table}`), { key, repeatable: true }),
    follow: (key, tableKey, characters) =>
      post('campaign/tables', { key: tableKey, characters }, { key, repeatable: true }),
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
