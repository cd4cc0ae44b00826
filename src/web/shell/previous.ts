import { CAMPAIGN_LIMITS } from '../../campaign/limits.js';
import type { CampaignLists } from '../../campaign/line-up.js';
import type { FightState } from '../../campaign/shapes.js';
import { currentCampaign } from '../campaign/current.js';
import type { OpenCampaign } from '../campaign/open.js';
import type { ConflictView, Credentials, Service, ServiceError } from '../service/service.js';

/** The latest conflict at a table, which another is to follow. */
export interface Previous {
  readonly credentials: Credentials;
  readonly view: ConflictView;
  /** Null unless the table is the open campaign's. */
  readonly fight: FightState | null;
}

/** `key` is the GM's key to the table. */
export async function previousAt(service: Service, key: string): Promise<Previous> {
  const campaign = currentCampaign();
  const credentials = { key, id: (await service.table(key)).current };
  const [view] = await Promise.all([service.view(credentials), campaign.refresh()]);
  return { credentials, view, fight: await fightAt(campaign, view.table) };
}

async function fightAt(campaign: OpenCampaign, table: string): Promise<FightState | null> {
  const { fights } = campaign;
  // A full list leaves out older tables, which the campaign still follows.
  if (fights.length < CAMPAIGN_LIMITS.fights && !fights.some((each) => each.table === table)) return null;
  return (await campaign.service()).fight(campaign.key, table).catch((error: ServiceError) => {
    if (error.code !== 'not-found') throw error;
    return null;
  });
}

/** The campaign as it will be once the table moves on, which is when an unfinished fight reaches the roster. */
export function listsAfter(lists: CampaignLists, previous: Previous | null | undefined): CampaignLists {
  const pending = previous?.fight?.pending ?? [];
  if (pending.length === 0) return lists;
  const character = lists.character.map((each) => ({
    ...(pending.find(({ id }) => id === each.id)?.data ?? each),
    id: each.id,
  }));
  return { ...lists, character };
}
