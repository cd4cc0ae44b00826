import type { CampaignLinks } from '../../campaign/shapes.js';
import { campaignsAt, campaignsFor } from '../service/campaign-service.js';
import { withHostKey } from '../shell/host-key.js';
import { connected } from '../shell/site.js';
import { openKey, setOpenKey } from './known.js';
import { type OldRoster, oldRoster } from './old-roster.js';

export const USUAL_NAME = 'My campaign';

/** Long enough for one tab's write to localStorage to reach the others. Plain HTTP has no Web Locks. */
const SETTLE_MS = 150;

/** Makes a campaign on the server if there is one, and otherwise in this browser. It gives the GM's key. */
export async function createCampaign(name: string, entries: OldRoster['entries'] = []): Promise<string> {
  const { kind } = (await connected()).facts;
  const createAt = async (place: typeof kind, hostKey?: string): Promise<CampaignLinks> =>
    (await campaignsAt(place)).create(name, entries, hostKey);
  const links = await withHostKey((hostKey) => createAt(kind, hostKey), {
    label: 'Keep it in this browser instead',
    work: () => createAt('local'),
  });
  if (!links) throw new Error('Nothing was saved, since this server needs its host key.');
  return links.gmKey;
}

/**
 * The key of the campaign that a browser with none saves into. It is made now, with the old roster in it, unless
 * another tab has made one. If two tabs make one at the same moment, both use the one that was stored last.
 */
export async function firstCampaignKey(): Promise<string> {
  const known = openKey();
  if (known) return known;
  const old = oldRoster();
  const made = await createCampaign(USUAL_NAME, old.entries);
  const isKept = !openKey() && setOpenKey(made);
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  const key = openKey() ?? made;
  // The spare holds only a copy of the old roster, so failing to delete it loses nothing.
  if (key !== made) await (await campaignsFor(made)).remove(made).catch(() => {});
  else if (isKept) old.forget();
  return key;
}
