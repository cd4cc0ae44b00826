import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readEntry } from '../../campaign/entries.js';
import { CAMPAIGN_LIMITS } from '../../campaign/limits.js';
import { campaignsAt } from '../service/campaign-service.js';
import { isLocalKey } from '../service/local-keys.js';
import { NameField } from '../setup/inputs.js';
import { withHostKey } from '../shell/host-key.js';
import { go, hrefOf } from '../shell/route.js';
import { useSite } from '../shell/site.js';
import { ConfirmButton } from '../ui/dialog.js';
import { FileButton, readText } from '../ui/files.js';
import { Form } from '../ui/form.js';
import { useTask, useTitle } from '../ui/hooks.js';
import { Problem } from '../ui/notice.js';
import { openCampaign, useCampaign } from './current.js';
import { createCampaign } from './first.js';
import {
  forgetCampaign,
  gmHref,
  type KnownCampaign,
  useKnownCampaigns,
  useKnownCharacters,
} from './known.js';

export function Chooser(): VNode {
  useTitle('Campaigns');
  const known = useKnownCampaigns();
  const characters = useKnownCharacters();
  const open = useCampaign();
  return (
    <div class="page stack">
      <div class="stack tight">
        <h1>Campaigns</h1>
        <p class="faint">
          A campaign keeps a party, a bestiary, rule sets and next week’s fights together, and carries
          injuries from one fight to the next.
        </p>
      </div>
      <div class="columns campaign-parts">
        {known.length > 0 && (
          <section class="panel stack" aria-label="Your campaigns">
            <h2>Your campaigns</h2>
            <ul class="plain stack">
              {known.map((campaign) => (
                <Known key={campaign.id} campaign={campaign} isOpen={campaign.key === open.key} />
              ))}
            </ul>
          </section>
        )}
        {characters.length > 0 && (
          <section class="panel stack tight" aria-label="Your characters">
            <h2>Your characters</h2>
            {characters.map(({ key, name }) => (
              <a key={key} class="wraps" href={hrefOf(`player/${key}`)}>
                {name}
              </a>
            ))}
          </section>
        )}
        <NewCampaign />
      </div>
    </div>
  );
}

function Known({ campaign: { key, name }, isOpen }: { campaign: KnownCampaign; isOpen: boolean }): VNode {
  async function forget(): Promise<void> {
    if (isOpen) await openCampaign();
    forgetCampaign(key);
  }
  return (
    <li class="row apart">
      <span class="wraps">
        <a href={isOpen ? hrefOf('campaign') : gmHref(key)}>{name}</a>{' '}
        {isOpen && <span class="badge green">Open</span>}{' '}
        <small>{isLocalKey(key) ? 'in this browser' : 'on the server'}</small>
      </span>
      {!isLocalKey(key) && (
        <ConfirmButton
          class="small quiet"
          label="Forget"
          title={`Forget ${name} on this device?`}
          verb="Forget it"
          onConfirm={forget}
        >
          It stays on the server, but only its link can open it again. Be sure that you have that link, or
          that another device has the campaign.
        </ConfirmButton>
      )}
    </li>
  );
}

function parsed(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`${file} is not a campaign, or is cut short or damaged. Export the campaign again.`);
  }
}

function NewCampaign(): VNode {
  const { facts } = useSite();
  const campaign = useCampaign();
  const task = useTask();
  const [name, setName] = useState('');
  async function create(): Promise<void> {
    const settings = readEntry('settings', { name });
    // The link holds the key, so a reload finds the campaign even if it fails to open now.
    if (campaign.key) return go(gmHref(await createCampaign(settings.name)));
    // Naming the campaign that is open, and not yet stored, keeps whatever it holds.
    await campaign.save('settings', settings, campaign.settings);
    go(hrefOf('campaign'));
  }
  async function open(file: File): Promise<void> {
    const data = parsed(await readText(file, CAMPAIGN_LIMITS.fileBytes), file.name);
    const links = await withHostKey(async (hostKey) =>
      (await campaignsAt(facts.kind)).importFile(data, hostKey),
    );
    if (links) go(gmHref(links.gmKey));
  }
  const importing = (
    <FileButton accept=".json,.txt" onFile={(file) => task.run(() => open(file))}>
      Import a campaign
    </FileButton>
  );
  return (
    <section class="panel stack" aria-label="A new campaign">
      <h2>A new campaign</h2>
      <Form verb="Start the campaign" also={importing} onSubmit={create}>
        <NameField
          label="Name"
          at="name"
          hint={
            facts.kind === 'server'
              ? 'It is kept on this server, so you can prepare on one device and play from another.'
              : 'No server answers here, so it is kept in this browser.'
          }
          required
          value={name}
          onChange={setName}
        />
      </Form>
      <Problem>{task.problem && `${task.problem}\nNothing was imported.`}</Problem>
    </section>
  );
}
