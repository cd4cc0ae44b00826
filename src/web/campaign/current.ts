import { useState } from 'preact/hooks';
import { useWindowEvent } from '../ui/hooks.js';
import { usePolling } from '../ui/polling.js';
import { openKey, setOpenKey } from './known.js';
import { OpenCampaign } from './open.js';

const CHANGED = 'tiltyard-campaign';
const POLL_MS = 4_000;

function announce(): void {
  dispatchEvent(new Event(CHANGED));
}

let current: OpenCampaign | undefined;

/** A tab keeps to the campaign that it began with, so that another tab's choice can't redirect a form that is half done. */
export function currentCampaign(): OpenCampaign {
  current ??= new OpenCampaign(openKey() ?? '', announce);
  return current;
}

/** Opens a campaign by its GM's key, or with none an empty one. It rejects, and changes nothing, if the key opens none. */
export async function openCampaign(key: string = ''): Promise<void> {
  const campaign = new OpenCampaign(key, announce);
  if (key) await campaign.refresh();
  if (campaign.problem) throw campaign.problem;
  current = campaign;
  setOpenKey(campaign.key || null);
  announce();
}

/** The open campaign, whose lists are empty until it has loaded. It redraws on a change here or on another device. */
export function useCampaign(): OpenCampaign {
  const [, redraw] = useState(0);
  useWindowEvent(CHANGED, () => redraw((count) => count + 1));
  const campaign = currentCampaign();
  // Asking on with a key that was refused would count as guessing.
  usePolling(campaign.problem?.code === 'wrong-key' ? null : campaign, POLL_MS);
  return campaign;
}
