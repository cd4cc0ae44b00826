import 'fake-indexeddb/auto';
import { forceCloseDatabase } from 'fake-indexeddb';
import { deleteDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { END, injure } from './support/campaign.js';
import { campaignOn } from './support/campaign-client.js';
import { codeOf, indexedDb } from './support/stores.js';

// A browser may drop its IndexedDB connections at any time, as Safari does to a page in the background.

afterEach(() => vi.restoreAllMocks());

const failure = (name) => () => {
  throw new DOMException('The connection is lost.', name);
};

test.each([
  ['and says so', forceCloseDatabase],
  ['without a word', (db) => db.close()],
])('a fight and its campaign go on when the browser closes the connections %s', async (_, close) => {
  const opened = vi.spyOn(indexedDB, 'open');
  const { fight, injuries } = await campaignOn(indexedDb);
  const { send } = await fight();
  for (const command of [injure(0, 2), END]) {
    for (const { value } of opened.mock.results.splice(0)) close(value.result);
    await send(command);
  }
  expect(await injuries()).toEqual([2, 1]);
});

test('a request that fails as Safari’s do is made again on a new connection, and one that finds no room is not', async () => {
  const { change, injuries } = await campaignOn(indexedDb);
  const opened = vi.spyOn(indexedDB, 'open');
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(failure('UnknownError'));
  await change('character', 'hask', { injuries: 2 });
  put.mockImplementationOnce(failure('QuotaExceededError'));
  await expect(change('character', 'hask', { injuries: 3 })).rejects.toMatchObject({
    name: 'QuotaExceededError',
  });
  expect([await injuries(), opened.mock.calls.length]).toEqual([[2, 1], 1]);
});

test('a database that would not open is tried again, and one that another tab deletes is let go', async () => {
  const name = crypto.randomUUID();
  const { reopen } = await campaignOn(() => indexedDb(name));
  const later = reopen();
  const opened = vi.spyOn(indexedDB, 'open').mockImplementation(failure('SecurityError'));
  await expect(later.contents()).rejects.toMatchObject({ name: 'SecurityError' });
  opened.mockRestore();
  expect(await later.injuries()).toEqual([0, 1]);
  await deleteDB(`${name}-campaigns`);
  expect(await codeOf(later.contents())).toBe('wrong-key');
});

test('a campaign that missed a fight’s end catches up before the table moves on, or the fight is deleted', async () => {
  const { store, tables, fight, injuries, view } = await campaignOn(indexedDb);
  const unheard = async (job) => {
    const follow = vi.spyOn(store.campaigns, 'follow').mockRejectedValue(new Error('The tab was closed.'));
    await job();
    follow.mockRestore();
  };
  const first = await fight();
  await unheard(() => first.send(injure(0, 1), END));
  const second = await fight('ford', { after: first.gm.key });
  expect((await view(second.gm)).fighters[0].numbers.injuries).toBe(1);
  await unheard(() => second.send(injure(0, 3), END));
  expect(await injuries()).toEqual([1, 1]);
  await tables.remove(second.gm);
  expect(await injuries()).toEqual([3, 1]);
});

test.each([null, 'hask'])(
  'a reissue that is cut off before it reaches the table is finished when a new key is used (character: %s)',
  async (character) => {
    const { store, campaigns, tables, key, fight } = await campaignOn(indexedDb);
    const { links } = await fight();
    vi.spyOn(store, 'writeCampaign').mockImplementationOnce((change) => store.campaigns.write(change));
    const { gmKey, players } = await campaigns.reissue(key, { character });
    const [gms] = (await campaigns.contents(gmKey, {})).fights;
    const [hasks] = (await campaigns.player(players.find(({ name }) => name === 'Hask').key)).fights;
    expect((await tables.table(hasks.key)).current).toBe(links.id);
    expect(await codeOf(tables.table(links.seats[0].key))).toBe('wrong-key');
    for (const command of [injure(0, 2), END]) await tables.send({ id: links.id, key: gms.key }, command);
    const { entries } = await campaigns.contents(gmKey, {});
    expect(entries.find(({ id }) => id === 'hask').data.injuries).toBe(2);
  },
);
