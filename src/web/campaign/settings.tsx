import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { WithId } from '../../campaign/ids.js';
import type { Settings } from '../../campaign/settings.js';
import { campaignsAt, campaignsFor } from '../service/campaign-service.js';
import { isLocalKey } from '../service/local-keys.js';
import { NameField } from '../setup/inputs.js';
import { RuleSetList } from '../setup/saved-rules.js';
import { withHostKey } from '../shell/host-key.js';
import { go, hrefOf } from '../shell/route.js';
import { useSite } from '../shell/site.js';
import { AddressChoice, Invitation } from '../table/gm/invitation.js';
import { Button } from '../ui/button.js';
import { ConfirmButton, Dialog, DialogButton } from '../ui/dialog.js';
import { download, fileStem } from '../ui/files.js';
import { Form } from '../ui/form.js';
import { useTask } from '../ui/hooks.js';
import { Problem } from '../ui/notice.js';
import { toast } from '../ui/toast.js';
import { openCampaign } from './current.js';
import { forgetCampaign, gmHref } from './known.js';
import type { OpenCampaign } from './open.js';
import { Reach } from './reach.js';
import type { TabProps } from './tabs.js';

type Props = Pick<TabProps, 'campaign'>;

export function SettingsTab({ campaign }: TabProps): VNode {
  return (
    <div class="columns campaign-parts">
      <Part title="Another device">
        <p>
          The GM’s link opens the whole campaign on a tablet or another computer. Keep a copy: it is the only
          way in.
        </p>
        <p class="row">
          <DialogButton icon="screen" dialog={(close) => <GmLink campaign={campaign} onClose={close} />}>
            Show the GM’s link
          </DialogButton>
        </p>
      </Part>
      <Part title="Name">
        <Renaming campaign={campaign} />
      </Part>
      <Part title="Saved rule sets">
        <RuleSetList />
        <small>
          Save one from the rules of <a href={hrefOf('new')}>a new conflict</a>.
        </small>
      </Part>
      <Part title="The whole campaign">
        <WholeCampaign campaign={campaign} />
      </Part>
    </div>
  );
}

function Part({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function GmLink({ campaign, onClose }: Props & { onClose: () => void }): VNode {
  const { key } = campaign;
  async function reissue(): Promise<void> {
    await campaign.reissue();
    go(gmHref(campaign.key));
    toast('Every link is new. Give the players theirs again.');
  }
  return (
    <Dialog title="The GM’s link" onClose={onClose}>
      <p>Whoever has this can read and change everything, so don’t show it to the players.</p>
      <Reach isLocal={isLocalKey(key)} />
      <AddressChoice />
      <Invitation
        name="the GM"
        href={gmHref(key)}
        warning="The old link stops working at once, on every other device. So do all the players’ links, and every link to the campaign’s tables."
        // A key that opens only this browser guards nothing, and a tab closed while replacing it would lose the campaign.
        onReissue={isLocalKey(key) ? undefined : reissue}
      />
    </Dialog>
  );
}

function Renaming({ campaign }: Props): VNode {
  const [edit, setEdit] = useState<{ base: WithId<Settings>; name: string } | null>(null);
  const { base, name } = edit ?? { base: campaign.settings, name: campaign.settings.name };
  async function save(): Promise<void> {
    await campaign.save('settings', { ...base, name }, base);
    setEdit(null);
    toast('Renamed.');
  }
  return (
    <Form verb="Rename" onSubmit={save}>
      <NameField
        label="The campaign’s name"
        at="name"
        hint="Players see it."
        required
        value={name}
        onChange={(typed) => setEdit({ base, name: typed })}
      />
    </Form>
  );
}

async function exportCampaign({ key, settings }: OpenCampaign): Promise<void> {
  download(
    `${fileStem(settings.name)}.campaign.json`,
    await (await campaignsFor(key)).exportFile(key),
    'application/json',
  );
}

function WholeCampaign({ campaign }: Props): VNode {
  const { key, settings } = campaign;
  const task = useTask();
  const { facts } = useSite();
  async function copyToServer(): Promise<void> {
    const file = JSON.parse(await (await campaignsFor(key)).exportFile(key));
    const links = await withHostKey(async (hostKey) =>
      (await campaignsAt('server')).importFile(file, hostKey),
    );
    if (links) go(gmHref(links.gmKey));
  }
  async function remove(): Promise<void> {
    await (await campaignsFor(key)).remove(key);
    forgetCampaign(key);
    await openCampaign();
  }
  return (
    <>
      <p>
        It is kept {isLocalKey(key) ? 'only in this browser, so export a copy now and then' : 'on the server'}
        . Its file has everything but its links and its fights.
      </p>
      <Problem>{task.problem}</Problem>
      <div class="row">
        <Button icon="download" onClick={() => task.run(() => exportCampaign(campaign))}>
          Export the campaign
        </Button>
        {isLocalKey(key) && facts.kind === 'server' && (
          <Button onClick={() => task.run(copyToServer)}>Copy it to the server</Button>
        )}
        <ConfirmButton
          class="danger"
          icon="trash"
          label="Delete"
          title={`Delete ${settings.name}?`}
          verb="Delete the campaign"
          onConfirm={remove}
        >
          Its party, bestiary, rule sets and encounters go for good, on every device, and the players’ links
          stop working. Export it first if you may want it again.
        </ConfirmButton>
      </div>
    </>
  );
}
