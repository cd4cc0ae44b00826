import { useState } from 'preact/hooks';
import { useWindowEvent } from '../ui/hooks.js';
import { usePolling } from '../ui/polling.js';
import { openKey, setOpenKey } from './chosen.js';
import { OpenCampaign } from './open.js';

const CHANGED = 'tiltyard-campaign';
const POLL_MS = 4_000;

function announce(): void {
  dispatchEvent(new Event(CHANGED));
}

let current: OpenCampaign | null | undefined;

/** The campaign that this tab has open, which may not have loaded. */
export function currentCampaign(): OpenCampaign | null {
  if (current !== undefined) return current;
  const key = openKey();
  current = key ? new OpenCampaign(key, announce) : null;
  return current;
}

/** Opens a campaign by its GM's key, or with null closes it. It rejects, and changes nothing, if the key opens none. */
export async function openCampaign(key: string | null): Promise<void> {
  const campaign = key ? new OpenCampaign(key, announce) : null;
  await campaign?.refresh();
  if (campaign?.problem) throw campaign.problem;
  current = campaign;
  setOpenKey(key);
  announce();
}

/** Redraws when the open campaign changes, here or on another device. It may not have loaded. */
export function useCurrentCampaign(): OpenCampaign | null {
  const [, redraw] = useState(0);
  useWindowEvent(CHANGED, () => redraw((count) => count + 1));
  const campaign = currentCampaign();
  // Asking on with a key that was refused would count as guessing.
  usePolling(campaign?.problem?.code === 'wrong-key' ? null : campaign, POLL_MS);
  return campaign;
}

/** The open campaign, or null if there is none or it has yet to load. A tab of the campaign's page is handed it. */
export function useCampaign(): OpenCampaign | null {
  const campaign = useCurrentCampaign();
  return campaign?.isLoaded ? campaign : null;
}
