import { openKey } from '../../campaign/known.js';
import { campaignsFor } from '../../service/campaign-service.js';
import { isLocalKey } from '../../service/local-keys.js';
import type { Credentials, Service } from '../../service/service.js';
import { forgetKey, rememberKey } from '../../shell/keys.js';
import { sendReissue } from '../../shell/reissues.js';
import { messageOf } from '../../ui/hooks.js';
import { toast } from '../../ui/toast.js';

/** If the open campaign follows this table, it needs the new key to lead anyone here. Otherwise this changes nothing. */
async function giveCampaignKey(tableKey: string): Promise<void> {
  const key = openKey();
  if (!key || isLocalKey(key) !== isLocalKey(tableKey)) return;
  await campaignsFor(key)
    .then((campaigns) => campaigns.follow(key, tableKey, []))
    .catch((error) => toast(`The campaign was not given this table’s new link. ${messageOf(error)}`));
}

/** Replaces the GM's key to a table, here and in the campaign, and gives the new one. */
export function reissueGmKey(service: Service, credentials: Credentials): Promise<string> {
  return sendReissue(credentials, async (nonce) => {
    const { gmKey } = await service.reissue(credentials, 'gm', nonce);
    rememberKey(gmKey);
    forgetKey(credentials.key);
    await giveCampaignKey(gmKey);
    return gmKey;
  });
}
