import 'fake-indexeddb/auto';
import { describe, expect, test } from 'vitest';
import { character, END, ENTRIES, injure } from './support/campaign.js';
import { campaignOn, skirmishOf } from './support/campaign-client.js';
import { codeOf, STORES } from './support/stores.js';

// What a fight does to the roster. Hask begins unhurt and Wen with 1 injury, and 5 injuries are death.

const UNDO = { type: 'undo' };
const REDO = { type: 'redo' };
const numbersOf = ({ fighters }) => fighters.map(({ numbers }) => numbers);

describe.each(STORES)('on %s', (_, setUp) => {
  const start = (entries = ENTRIES) => campaignOn(setUp, entries);

  test('healing in the roster during a fight stands, and the fight’s own injuries are added', async () => {
    const { fight, change, injuries } = await start();
    await change('character', 'hask', { injuries: 2 });
    const { send } = await fight();
    await change('character', 'hask', { injuries: 0 });
    await send(injure(0, 3), END);
    expect(await injuries()).toEqual([1, 1]);
  });

  test.each([
    ['hurt', 2, 3],
    ['dead', 5, 5],
  ])(
    'a %s character takes only the difference from a fight that the last release left unfinished',
    async (_, before, after) => {
      const { store, key, fight, change, injuries } = await start();
      const { links, send } = await fight();
      await change('character', 'hask', { injuries: before });
      // That release noted the roster's injuries, even if the seat began with none.
      const { campaign } = await store.campaigns.find(key);
      const [{ data }] = await store.campaigns.withIds(campaign.id, [links.table]);
      const { id: conflict, title, result, playing, startedAt } = data.conflicts[0];
      const { earlierLinks: _links, ...hask } = data.players[0];
      const party = [{ ...hask, seat: 0, tally: { before, carried: null, healed: 0 } }];
      const older = { conflict, title, result, playing, startedAt, encounter: null, key: data.key, party };
      await store.writeCampaign({
        campaign: { ...campaign, revision: campaign.revision + 1, deaths: undefined },
        saved: [{ kind: 'fight', id: links.table, data: older }],
        deleted: [],
      });
      await send(injure(0, 1), END);
      expect(await injuries()).toEqual([after, 1]);
    },
  );

  test('two fights at once each add their own, on either side', async () => {
    const { fight, injuries } = await start();
    const one = await fight();
    const another = await fight(skirmishOf([{ name: 'Bandit' }], ['wen', 'hask']));
    await one.send(injure(0, 1), END);
    await another.send(injure(2, 2), injure(1, 0), END);
    expect(await injuries()).toEqual([3, 0]);
  });

  test('fights that end at the same moment on two devices, beside an edit, each count once', async () => {
    const { fight, other, injuries, change, dataOf } = await start();
    const fights = [await fight(), await other.fight(), await fight(), await other.fight()];
    await Promise.all([
      ...fights.map(({ send }) => send(injure(0, 1), END, UNDO, injure(0, 2), UNDO, END)),
      change('character', 'hask', { stats: { Wit: 15 } }),
    ]);
    expect([await injuries(), (await dataOf('hask')).stats]).toEqual([[4, 1], { Wit: 15 }]);
  });

  test('the next fight starts from the roster as it is, with the injuries of one left unfinished', async () => {
    const { campaigns, key, fight, other, dataOf, injuries, view } = await start();
    const first = await fight();
    const after = first.gm.key;
    await first.send(injure(0, 1), END);
    const second = await fight('ford', { after });
    await second.send(injure(0, 3));
    await other.change('character', 'wen', {
      injuries: 0,
      sheet: { ...(await dataOf('wen')).sheet, strong: true },
    });
    expect(await campaigns.fight(key, { table: first.links.table })).toMatchObject({
      characters: ['hask', 'wen', null],
      links: ['hask', 'wen', null],
      pending: [{ id: 'hask', data: { injuries: 3 } }],
    });
    expect(await injuries()).toEqual([1, 0]);

    const third = await fight(skirmishOf([{ name: 'Ogre' }], ['wen', 'hask']), { after });
    expect(numbersOf(await view(third.gm))).toMatchObject([
      {},
      { injuries: 0, sheet: { strong: true } },
      { injuries: 3 },
    ]);
    expect(third.links.seats[2].key).toBe(first.links.seats[0].key);
    await third.send(END);
    expect(await injuries()).toEqual([3, 0]);
  });

  test('whoever died in the unfinished fight is not in the next, and a refused next fight carries nothing', async () => {
    const { fight, injuries } = await start();
    const { gm, send } = await fight();
    await send(injure(1, 5));
    await expect(fight(skirmishOf(['wen']), { after: gm.key })).rejects.toThrow('Nobody living');
    await expect(fight('ford', { after: gm.key, links: [9] })).rejects.toThrow('seat');
    await expect(fight('ford', { links: [0] })).rejects.toThrow('A new table has no "links"');
    expect(await injuries()).toEqual([0, 1]);
    const { links } = await fight('ford', { after: gm.key });
    expect([links.seats.map(({ name }) => name), await injuries()]).toEqual([
      ['Hask', 'Wolf'],
      [0, 5],
    ]);
  });

  test('deleting a fight and talk change nothing, and an undo in the one before takes back its own', async () => {
    const { fight, injuries, tables, contents, players, campaigns } = await start();
    const first = await fight();
    await first.send(injure(0, 1), END);
    const second = await fight('court', { after: first.gm.key });
    const third = await fight('ford', { after: first.gm.key });
    await third.send(injure(0, 3), END);
    for (const { gm } of [third, second]) await tables.remove(gm);
    await tables.send(
      { id: first.gm.id, key: first.links.seats[0].key },
      { type: 'say', text: 'Well fought.' },
    );
    expect(await injuries()).toEqual([3, 1]);
    await first.send(UNDO, UNDO);
    expect(await injuries()).toEqual([2, 1]);
    expect((await contents()).fights).toMatchObject([
      { title: 'The ford', playing: true, party: ['hask', 'wen'] },
    ]);
    expect((await campaigns.player(players.hask)).fights[0].key).toBe(first.links.seats[0].key);
  });

  test('only an undo of the very blow brings back the dead, with what other fights have done since', async () => {
    const { fight, injuries } = await start();
    const older = await fight();
    await older.send(injure(0, 1), END);
    const [fatal, meanwhile] = [await fight(), await fight()];
    await fatal.send(injure(0, 2), injure(0, 5), END);
    await older.send(UNDO, UNDO);
    await meanwhile.send(injure(0, 3), END);
    expect(await injuries()).toEqual([5, 1]);
    await fatal.send(UNDO, UNDO);
    expect(await injuries()).toEqual([3, 1]);
    await fatal.send(REDO);
    expect(await injuries()).toEqual([5, 1]);
  });

  test('an undo does not take back a later death, whether by another fight or by the GM', async () => {
    const { fight, injuries, change } = await start();
    const first = await fight();
    await first.send(injure(0, 5), END);
    await change('character', 'hask', { injuries: 0 });
    await (await fight()).send(injure(0, 5), END);
    await first.send(UNDO, UNDO);
    expect(await injuries()).toEqual([5, 1]);
    await first.send(injure(1, 5));
    for (const injuries of [0, 5]) await change('character', 'wen', { injuries });
    await first.send(UNDO);
    expect(await injuries()).toEqual([5, 5]);
  });

  test('a fighter who only has a character’s name is not that character', async () => {
    const { campaigns, key, tables, fight, at, change, injuries, players } = await start();
    await change('character', 'hask', { injuries: 5 });
    const first = await fight(skirmishOf(['wen', { name: 'Hask' }]));
    await first.send(injure(1, 1), END);
    const second = await fight(skirmishOf([{ name: 'Wen' }]), { after: first.gm.key });
    await campaigns.follow(key, { key: first.gm.key });
    await second.send(injure(0, 3), END);
    expect(second.links.seats[0].key).not.toBe(first.links.seats[0].key);
    expect((await campaigns.player(players.wen)).fights).toEqual([]);
    const byHand = at(await tables.create({ scenario: skirmishOf([{ name: 'Hask' }]) }));
    await campaigns.follow(key, { key: byHand.gm.key });
    await byHand.send(END);
    expect(await injuries()).toEqual([5, 1]);
  });

  test('two characters of one name are told apart, and a renamed one keeps their link', async () => {
    const { fight, change, injuries } = await start();
    await change('character', 'wen', { name: 'Hask' });
    const first = await fight();
    await first.send(injure(1, 2), END);
    await change('character', 'hask', { name: 'Old Hask' });
    const second = await fight(skirmishOf(['wen', 'hask']), { after: first.gm.key });
    expect(second.links.seats[1].key).toBe(first.links.seats[0].key);
    await second.send(injure(1, 1), END);
    expect(await injuries()).toEqual([1, 2]);
  });

  test('a character added under a deleted one’s id has none of their fights', async () => {
    const { fight, change, edit, injuries } = await start();
    const { send } = await fight();
    await change('character', 'hask', null);
    await edit(character('hask', 'Hask'));
    await send(injure(0, 3), injure(1, 2), END);
    expect(await injuries()).toEqual([0, 2]);
  });

  test('fighters who are saved to the roster after a fight are changed only by what comes later', async () => {
    const { campaigns, key, tables, at, edit, dataOf } = await start();
    const { gm, send } = at(await tables.create({ scenario: skirmishOf([{ name: 'Bo' }]) }));
    await send(injure(0, 1), injure(0, 2), END);
    await edit(character('bo', 'Bo', { injuries: 2 }));
    const follow = (characters) => campaigns.follow(key, { key: gm.key, characters });
    for (const [bad, code] of [
      [['nobody'], 'not-found'],
      [['bo', 'bo'], 'bad-input'],
      [[null, null, 'bo'], 'bad-input'],
    ])
      expect(await codeOf(follow(bad))).toBe(code);
    for (const _ of [1, 2]) await follow(['bo']);
    expect((await dataOf('bo')).injuries).toBe(2);
    await send(UNDO, UNDO);
    expect((await dataOf('bo')).injuries).toBe(1);
  });

  test('a health track of another length loses no injury, and adds none', async () => {
    const { fight, change, injuries, dataOf } = await start();
    const under = (health) => ({ ...skirmishOf(['hask', 'wen']), rules: { extends: 'skirmish', health } });
    await change('character', 'hask', { injuries: 3 });
    await (await fight(under(['well', 'hurt', 'down']))).send(injure(1, 2), END);
    expect(await injuries()).toEqual([3, 4]);
    await change('character', 'wen', { injuries: 1 });
    const long = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
    await (await fight(under(long))).send(injure(0, 6), END);
    expect(await dataOf('hask')).toMatchObject({ injuries: 6, kit: { health: long } });
    expect((await dataOf('wen')).kit.health).toHaveLength(5);
  });

  test('a next fight that the computer ends at once carries too', async () => {
    const { fight, view, injuries } = await start();
    const { gm } = await fight();
    const next = await fight('ford', { after: gm.key, players: ['easy', 'easy', 'easy'] });
    await expect.poll(async () => (await view(next.gm)).result, { timeout: 60_000 }).not.toBeNull();
    const left = numbersOf(await view(next.gm)).map((numbers) => numbers.injuries);
    await expect.poll(injuries, { timeout: 60_000 }).toEqual(left.slice(0, 2));
  });
});
