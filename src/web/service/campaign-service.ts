import { loadLocal } from './connect.js';
import { hosted, SLOW } from './http.js';
import { isLocalKey } from './local-keys.js';
import { type Call, request, requestJson } from './request.js';
import type { CampaignService } from './service.js';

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
    reissue: (key, character, nonce) =>
      post('campaign/reissue', { character, nonce }, { key, repeatable: !!nonce, ...SLOW }),
    start: (key, request, hostKey) => post('campaign/fights', request, { key, ...hosted(hostKey) }),
    fight: (key, table) => requestJson(urlOf(`campaign/fight?table=${table}`), { key, repeatable: true }),
    follow: (key, tableKey, characters) =>
      post('campaign/tables', { key: tableKey, characters }, { key, repeatable: true }),
    player: (key) => requestJson(urlOf('campaign/character'), { key }),
  };
}

let hasAskedToPersist = false;

/** A browser may evict a site's storage, and with it a campaign or the only key to one. Firefox may ask its user about this. */
function askToPersist<T>(saved: T): T {
  // Plain HTTP has no `storage`.
  if (!hasAskedToPersist) navigator.storage?.persist().catch(() => {});
  hasAskedToPersist = true;
  return saved;
}

/** The campaigns of the server that this page came from, or those of this browser. */
export async function campaignsAt(place: 'server' | 'local'): Promise<CampaignService> {
  const service = place === 'server' ? httpCampaigns(document.baseURI) : (await loadLocal()).campaigns;
  return {
    ...service,
    create: (...given) => service.create(...given).then(askToPersist),
    importFile: (...given) => service.importFile(...given).then(askToPersist),
    edit: (...given) => service.edit(...given).then(askToPersist),
  };
}

/** A key always goes where it was made. */
export function campaignsFor(key: string): Promise<CampaignService> {
  return campaignsAt(isLocalKey(key) ? 'local' : 'server');
}
