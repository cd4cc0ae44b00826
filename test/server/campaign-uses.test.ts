import 'fake-indexeddb/auto';
import { describe, expect, test } from 'vitest';
import { NEWCOMER } from '../../src/campaign/character.js';
import { character, END, injure, leaveUses, setStatus } from './support/campaign.js';
import { campaignOn, skirmishOf } from './support/campaign-client.js';
import { STORES } from './support/stores.js';

// What a fight does to a character's uses, and what becomes of their abilities and statuses.

const UNDO = { type: 'undo' };
const REDO = { type: 'redo' };
const CURE = { name: 'cure', uses: 3 };
const HEX = { abilities: { hex: { gives: 'hexed', uses: 2 } }, statuses: { hexed: { injuries: 1 } } };

const wen = (sheet = {}, more = {}) =>
  character('wen', 'Wen', { sheet: { ...NEWCOMER.sheet, abilities: [CURE], ...sheet }, ...more });
const under = (rules, ...sides) => ({ ...skirmishOf(...sides), rules: { extends: 'skirmish', ...rules } });

describe.each(STORES)('on %s', (_, setUp) => {
  async function start(...entries) {
    const client = await campaignOn(setUp, entries);
    return {
      ...client,
      spent: async () => (await client.dataOf('wen')).spent,
      told: async () => (await client.campaigns.player(client.players.wen)).summary.uses,
      shown: async ({ gm }) => (await client.view(gm)).fighters[0],
    };
  }

  test('a use that is spent in play reaches the roster, the player’s page and the next fight', async () => {
    const { fight, view, spent, told, shown } = await start(wen({ initiative: 9 }, { injuries: 3 }));
    const first = await fight(skirmishOf(['wen']));
    const [prompt] = (await view(first.gm)).seatPrompts;
    const choice = prompt.choices.find(({ ability }) => ability === 'cure');
    await first.send({ type: 'move', prompt: prompt.id, choice });
    expect(await spent()).toBeUndefined();
    const next = await fight(skirmishOf(['wen']), { after: first.gm.key });
    expect([await spent(), await told()]).toEqual([{ cure: 1 }, ['cure: 2 of 3 left']]);
    expect(await shown(next)).toMatchObject({
      abilities: [{ name: 'cure', left: 2 }],
      numbers: { injuries: 1 },
    });
  });

  test('a rest during a fight stands, and one after it is not undone by an undo and a redo', async () => {
    const { fight, change, spent } = await start(wen({}, { spent: { cure: 2 } }));
    const { send } = await fight(skirmishOf(['wen']));
    await change('character', 'wen', { spent: {} });
    await send(leaveUses(0, 'cure', 0), END);
    expect(await spent()).toEqual({ cure: 1 });
    await change('character', 'wen', { spent: {} });
    await send(UNDO, UNDO, REDO, REDO);
    expect(await spent()).toBeUndefined();
  });

  test('asleep leaves a character with their real injuries, and petrified leaves them dead until it is undone', async () => {
    const { fight, dataOf } = await start(wen());
    const injuries = async () => (await dataOf('wen')).injuries;
    const party = skirmishOf(['wen', { name: 'Porter' }]);
    await (await fight(party)).send(injure(0, 1), setStatus(0, 'asleep'), END);
    expect(await dataOf('wen')).toMatchObject({ injuries: 1, sheet: { statuses: [] } });
    const { send } = await fight(party);
    await send(injure(0, 2), setStatus(0, 'petrified'), END);
    expect(await injuries()).toBe(5);
    await send(UNDO, UNDO);
    expect(await injuries()).toBe(2);
  });

  test('what is spent under generous rules is kept through a fight that can’t show it', async () => {
    const { fight, spent, told } = await start(wen({ abilities: ['cure'] }));
    const rally = { aim: 'self', heals: 1, uses: 1, everyone: true };
    const generous = under({ abilities: { cure: { uses: 4 }, rally } }, ['wen']);
    await (await fight(generous)).send(leaveUses(0, 'cure', 1), leaveUses(0, 'rally', 0), END);
    await (await fight(skirmishOf(['wen']))).send(injure(0, 1), END);
    expect([await spent(), await told()]).toEqual([
      { cure: 3, rally: 1 },
      ['cure: 1 of 4 left', 'rally: 1 spent'],
    ]);
  });

  test('to lose an ability at the table gives no use back', async () => {
    const { fight, spent } = await start(wen({}, { spent: { cure: 2 } }));
    const { send } = await fight(skirmishOf(['wen']));
    for (const abilities of [[{ ...CURE, uses: 1 }], []]) {
      await send(
        { type: 'change', change: { type: 'sheet', fighters: [0], sheet: { abilities } } },
        END,
        UNDO,
      );
      expect(await spent()).toEqual({ cure: 2 });
    }
  });

  test('a character brings what the rules lack, and a creature that can’t is refused by name', async () => {
    const kit = { ...NEWCOMER.kit, ...HEX };
    const { fight, change, shown } = await start(
      wen({ abilities: ['hex'], statuses: ['hexed'] }, { kit, spent: { hex: 1 } }),
      { kind: 'creature', id: 'hag', data: { name: 'Hag', abilities: ['hex'] } },
      { kind: 'rule-set', id: 'dark', data: { name: 'Dark', rules: { extends: 'skirmish', ...HEX } } },
    );
    const hag = { ...skirmishOf([{ name: 'Porter' }], [{ creature: 'hag' }]), ruleSet: 'dark' };
    await fight(hag);
    await change('rule-set', 'dark', { rules: 'skirmish' });
    await expect(fight(hag)).rejects.toThrow(/Hag.*These rules have no ability "hex"/s);
    const brought = await fight({ ...skirmishOf(['wen']), ruleSet: 'dark' });
    expect(await shown(brought)).toMatchObject({
      statuses: ['hexed'],
      abilities: [{ name: 'hex', left: 1 }],
    });
  });

  test('an encounter can change a character’s abilities, but not what they have spent', async () => {
    const { fight, shown } = await start(wen({}, { spent: { cure: 2 } }));
    const changed = (fields) => fight(skirmishOf([{ character: 'wen', ...fields }]));
    expect((await shown(await changed({ spent: {} }))).abilities).toMatchObject([{ left: 1 }]);
    expect((await shown(await changed({ abilities: 'Cure' }))).abilities).toMatchObject([
      { uses: 1, left: 0 },
    ]);
    expect((await shown(await changed({ abilities: [] }))).abilities).toEqual([]);
    await expect(changed({ abilities: 7 })).rejects.toMatchObject({ code: 'bad-input' });
  });
});
