import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Roster } from '../roster/page.js';
import { campaignsFor } from '../service/campaign-service.js';
import { isLocalKey } from '../service/local-keys.js';
import { hrefOf } from '../shell/route.js';
import { AddressChoice, Invitation } from '../table/gm/invitation.js';
import { Dialog, DialogButton } from '../ui/dialog.js';
import { messageOf, useLoad } from '../ui/hooks.js';
import { Loading, Problem } from '../ui/notice.js';
import { Reach } from './reach.js';
import type { TabProps } from './tabs.js';

export function PartyTab({ campaign }: TabProps): VNode {
  return (
    <Roster>
      {campaign.lists.character.length > 0 && (
        <DialogButton icon="people" dialog={(close) => <PlayersLinks gmKey={campaign.key} onClose={close} />}>
          Players’ links
        </DialogButton>
      )}
    </Roster>
  );
}

function PlayersLinks({ gmKey, onClose }: { gmKey: string; onClose: () => void }): VNode {
  const [reissues, setReissues] = useState(0);
  const { value: links, error } = useLoad(async () => (await campaignsFor(gmKey)).links(gmKey), [reissues]);
  async function reissue(character: string): Promise<void> {
    await (await campaignsFor(gmKey)).reissue(gmKey, character);
    setReissues(reissues + 1);
  }
  return (
    <Dialog title="Players’ links" wide onClose={onClose}>
      <p>
        Give each player theirs once. It lasts the campaign, shows their own character and nothing that you
        have prepared, and takes them to their seat when a fight of theirs starts.
      </p>
      <Reach isLocal={isLocalKey(gmKey)} />
      <AddressChoice />
      {error ? <Problem>{messageOf(error)}</Problem> : !links && <Loading />}
      <ul class="plain columns">
        {links?.players
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map(({ character, name, key }) => (
            <li key={character} class="panel stack tight" aria-label={name}>
              <h3 class="wraps">{name}</h3>
              <Invitation
                name={name}
                href={hrefOf(`player/${key}`)}
                warning="The old link stops working at once, and so does their seat’s link in any fight that is under way."
                onReissue={() => reissue(character)}
              />
            </li>
          ))}
      </ul>
    </Dialog>
  );
}
