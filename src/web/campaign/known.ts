import { hrefOf } from '../shell/route.js';
import { readStored, useStored, writeStored } from '../ui/stored.js';
import { toast } from '../ui/toast.js';

// Which campaigns this browser knows, and which of them is open. It imports no rules, so any page may ask.

export interface KnownCampaign {
  readonly id: string;
  readonly key: string;
  readonly name: string;
}

const KNOWN = 'campaigns';
const CHARACTERS = 'player-links';
const OPEN = 'open-campaign';

export function useKnownCampaigns(): readonly KnownCampaign[] {
  return useStored<KnownCampaign[]>(KNOWN, [])[0];
}

/** The link that opens a campaign for its GM. */
export function gmHref(key: string): string {
  return hrefOf(`campaign/open/${key}`);
}

/** The GM's key to the campaign that this browser last opened. */
export function openKey(): string | null {
  return readStored<string | null>(OPEN, null);
}

/** Makes a campaign the one that new tabs open. False if the browser refused to store that. */
export function setOpenKey(key: string | null): boolean {
  return writeStored(OPEN, key);
}

function othersThan(isIt: (known: KnownCampaign) => boolean): KnownCampaign[] {
  return readStored<KnownCampaign[]>(KNOWN, []).filter((known) => !isIt(known));
}

export function rememberCampaign(campaign: KnownCampaign): void {
  if (!writeStored(KNOWN, [campaign, ...othersThan(({ id }) => id === campaign.id)]))
    toast(
      'This browser’s storage is full or switched off, so keep the GM’s link, from Settings, to come back.',
    );
}

export function replaceCampaignKey(old: string, key: string): void {
  const known = readStored<KnownCampaign[]>(KNOWN, []).find((each) => each.key === old);
  if (known) rememberCampaign({ ...known, key });
  if (openKey() === old) setOpenKey(key);
}

export function forgetCampaign(key: string): void {
  writeStored(
    KNOWN,
    othersThan((known) => known.key === key),
  );
}

type KnownCharacter = Omit<KnownCampaign, 'id'>;

/** The players' links that this browser has opened. */
export function useKnownCharacters(): readonly KnownCharacter[] {
  return useStored<KnownCharacter[]>(CHARACTERS, [])[0];
}

/** Adds a player's link to those that this browser lists, or with no name takes it out. */
export function rememberCharacter(key: string, name: string | null): void {
  const others = readStored<KnownCharacter[]>(CHARACTERS, []).filter((known) => known.key !== key);
  writeStored(CHARACTERS, name === null ? others : [{ key, name }, ...others]);
}
