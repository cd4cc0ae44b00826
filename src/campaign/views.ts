import { enduranceOf } from '../systems/skirmish/health.js';
import { describeSheet } from '../systems/skirmish/wording.js';
import type { MaskedKey } from './fight.js';
import { unmasked } from './fight-keys.js';
import { SETTINGS_ID } from './settings.js';
import type { Contents, PlayerView } from './shapes.js';
import type { Campaign, CampaignStore, Entry } from './store.js';
import { describeHealth, describeStats } from './wording.js';

/** A key, and what it opens. */
export interface Access {
  readonly key: string;
  readonly campaign: Campaign;
  readonly holder: string;
}

/** Newest first. */
export async function fightsOf(store: CampaignStore, { id }: Campaign): Promise<Entry<'fight'>[]> {
  return (await store.ofKind(id, 'fight')).sort((a, b) => b.data.startedAt - a.data.startedAt);
}

function fightView(
  { keys }: CampaignStore,
  under: string,
  { id, data }: Entry<'fight'>,
  key: MaskedKey | null,
) {
  const { title, result, playing } = data;
  return { table: id, title, result, playing, key: key && unmasked(keys, under, id, key) };
}

/** What the GM has not seen since that revision. One that is ahead of the store, as after a restore, has seen nothing. */
export async function contentsFor(
  store: CampaignStore,
  { key, campaign }: Access,
  since: number,
): Promise<Contents> {
  const { id, revision, lastDeletion } = campaign;
  const seen = since > revision ? 0 : since;
  const after = async (from: number): Promise<Entry[]> =>
    (await store.since(id, from)).filter(({ kind }) => kind !== 'fight');
  const entries = await after(seen);
  const all = seen === 0 ? entries : seen < lastDeletion ? await after(0) : null;
  const fights = (await fightsOf(store, campaign)).map((fight) => ({
    ...fightView(store, key, fight, fight.data.key),
    startedAt: fight.data.startedAt,
    encounter: fight.data.encounter,
    party: fight.data.party.filter(({ seat }) => seat !== null).map(({ character }) => character),
  }));
  return {
    id,
    revision,
    entries: entries as unknown as Contents['entries'],
    kept: all?.map((each) => each.id) ?? null,
    fights,
  };
}

/** It is built up field by field, from the player's own character and fights alone. */
export async function playerView(
  store: CampaignStore,
  { key, campaign, holder }: Access,
): Promise<PlayerView> {
  const [settings] = (await store.withIds(campaign.id, [SETTINGS_ID])) as Entry<'settings'>[];
  const [{ data: character }] = (await store.withIds(campaign.id, [holder])) as Entry<'character'>[];
  const fights = (await fightsOf(store, campaign)).flatMap((fight) => {
    const own = fight.data.party.find((each) => each.character === holder && each.seat !== null);
    return own ? [fightView(store, key, fight, own.key)] : [];
  });
  const { name, sheet, injuries, kit } = character;
  return {
    campaign: settings.data.name,
    character: { ...character },
    summary: {
      name,
      sheet: describeSheet(sheet),
      stats: describeStats(character),
      health: describeHealth(character),
      injuries,
      endurance: enduranceOf(kit, sheet),
    },
    fights: fights.filter(({ playing }, place) => playing || place === 0),
  };
}
