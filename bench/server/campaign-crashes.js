// A GM's part in the crash benchmark: edits to a campaign, and fights whose injuries carry to its roster.
import assert from 'node:assert/strict';
import { NEWCOMER } from '../../dist/campaign/character.js';

const PAIR = ['left', 'right'];
const ENTRIES = [
  ...PAIR.map((id) => ({ kind: 'creature', id, data: { name: 'Edit 0' } })),
  { kind: 'character', id: 'hask', data: { ...NEWCOMER, name: 'Hask' } },
  {
    kind: 'encounter',
    id: 'ford',
    data: { name: 'The ford', rules: 'skirmish', party: ['hask'], creatures: [{ id: 'left' }] },
  },
];

export async function newCampaign(server) {
  const { gmKey } = await server.post('campaigns', null, { name: 'Crashes', entries: ENTRIES });
  return { key: gmKey, edits: 0, fights: 0, cutOff: 0, unanswered: null, fight: null, injuries: 0 };
}

async function entriesOf(server, { key }) {
  const { entries } = await server.get('campaign', key);
  return new Map(entries.map(({ id, data }) => [id, data]));
}

/** Each edit renames two creatures and adds a third, which must happen together or not at all. */
async function edit(server, campaign) {
  if (!campaign.unanswered) {
    const entries = await entriesOf(server, campaign);
    const name = `Edit ${campaign.edits + 1}`;
    const renamed = PAIR.map((id) => ({
      kind: 'creature',
      id,
      base: entries.get(id),
      data: { ...entries.get(id), name },
    }));
    campaign.unanswered = {
      edits: [...renamed, { kind: 'creature', id: `new-${campaign.edits + 1}`, data: { name } }],
    };
  }
  await server.post('campaign/edits', campaign.key, campaign.unanswered);
  campaign.unanswered = null;
  campaign.edits++;
}

async function fight(server, campaign) {
  const links = await server.post('campaign/fights', campaign.key, { encounter: 'ford' });
  campaign.fight = { ...links, injuries: (campaign.injuries + 1) % 4 };
  for (const change of [
    { type: 'injuries', fighter: 0, injuries: campaign.fight.injuries },
    { type: 'end', result: 'draw' },
  ])
    await server.post(`conflicts/${links.id}/commands`, links.gmKey, { type: 'change', change });
  Object.assign(campaign, { injuries: campaign.fight.injuries, fight: null, fights: campaign.fights + 1 });
}

/** It goes on until the server is killed. */
export async function runCampaign(server, campaign) {
  for (;;) {
    await edit(server, campaign);
    if (campaign.edits % 3 === 0) await fight(server, campaign);
  }
}

export async function checkCampaign(server, campaign) {
  const entries = await entriesOf(server, campaign);
  const made = [...entries.keys()].filter((id) => id.startsWith('new-')).length;
  if (campaign.unanswered) campaign.cutOff++;
  assert(
    made === campaign.edits || (campaign.unanswered && made === campaign.edits + 1),
    'An edit was lost.',
  );
  for (const id of PAIR) assert.equal(entries.get(id).name, `Edit ${made}`, 'An edit was half made.');
  if (campaign.fight) {
    const { result } = await server.get(`conflicts/${campaign.fight.id}`, campaign.fight.gmKey);
    if (result) campaign.injuries = campaign.fight.injuries;
    campaign.fight = null;
  }
  assert.equal(
    entries.get('hask').injuries,
    campaign.injuries,
    'A fight and its injuries were not stored as one.',
  );
}
