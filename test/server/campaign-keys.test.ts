import { sqlite } from './support/stores.js';
import 'fake-indexeddb/auto';
import { describe, expect, test } from 'vitest';
import { character, END, injure, startCampaign } from './support/campaign.js';
import { campaignOn, skirmishOf } from './support/campaign-client.js';
import { codeOf, STORES } from './support/stores.js';
import { eventually, startYard, WAGER } from './support/yard.js';

// A key that is reissued, or whose character is deleted, is dead wherever it led.

const keyOf = ({ players }, id) => players.find((player) => player.character === id).key;
const everyKey = ({ gmKey, spectatorKey, links }) => [gmKey, spectatorKey, ...links.map(({ key }) => key)];

describe.each(STORES)('on %s', (_, setUp) => {
  async function start() {
    const client = await campaignOn(setUp);
    const opens = async (key) => (await codeOf(client.tables.table(key))) !== 'wrong-key';
    async function watching(id, key) {
      const watcher = { views: 0, ended: null };
      await client.watch(
        { id, key },
        { onView: () => watcher.views++, onEnd: (error) => (watcher.ended = error?.code) },
      );
      await eventually(() => expect(watcher.views).toBeGreaterThan(0));
      return watcher;
    }
    return { ...client, opens, watching };
  }

  test('the GM’s key takes with it every key to every table, finished or not, listed or not', async () => {
    const { campaigns, tables, fight, reissue, contents, opens, watching, at, injuries } = await start();
    const finished = await fight();
    await finished.send(injure(0, 1), END);
    const others = [];
    for (let count = 0; count < 50; count++) others.push(await fight('court'));
    expect((await contents()).fights.map(({ table }) => table)).not.toContain(finished.links.table);
    const stream = await watching(finished.gm.id, finished.gm.key);

    const fresh = await reissue(null);
    for (const { links } of [finished, ...others])
      for (const key of everyKey(links)) expect(await opens(key)).toBe(false);
    expect(await codeOf(tables.next(finished.gm, { scenario: WAGER }))).toBe('wrong-key');
    expect(await codeOf(fight('ford', { after: finished.gm.key }))).toBe('wrong-key');
    await eventually(() => expect(stream.ended).toBe('wrong-key'));

    const [{ key }] = (await contents()).fights;
    const next = at(await campaigns.start(fresh.gmKey, { encounter: 'ford', after: key }));
    await next.send(injure(0, 2), END);
    expect(await injuries()).toEqual([2, 1]);
  });

  test('a player’s key takes with it every link that they have had, and nobody else’s', async () => {
    const { campaigns, fight, reissue, players, opens, watching, view } = await start();
    const first = await fight();
    await first.send(END);
    // Hask is given the wolves' link, and then sits a fight out.
    const second = await fight('ford', { after: first.gm.key, links: [null, 1, 0] });
    await fight(skirmishOf(['wen']), { after: first.gm.key });
    const [hask, wen] = first.links.seats.map(({ key }) => key);
    const streams = [await watching(first.gm.id, hask), await watching(first.gm.id, wen)];

    const fresh = await reissue('hask');
    expect([await opens(hask), await opens(second.links.seats[0].key)]).toEqual([false, false]);
    await eventually(() => expect(streams.map(({ ended }) => ended)).toEqual(['wrong-key', null]));
    expect((await campaigns.player(players.wen)).fights[0].key).toBe(wen);
    const { gm } = await fight('ford', { after: first.gm.key });
    const [{ key }] = (await campaigns.player(keyOf(fresh, 'hask'))).fights;
    expect((await view({ id: gm.id, key })).role).toBe(0);
  });

  test('a link that was lent to another character is replaced for both', async () => {
    const { campaigns, fight, reissue, players, opens, view } = await start();
    const first = await fight(skirmishOf(['hask']));
    const { gm } = await fight(skirmishOf(['wen']), { after: first.gm.key, links: [0, 1] });
    await reissue('hask');
    expect(await opens(first.links.seats[0].key)).toBe(false);
    const [{ key }] = (await campaigns.player(players.wen)).fights;
    expect((await view({ id: gm.id, key })).role).toBe(0);
  });

  test('a deleted character’s links open nothing, for a namesake or under the same id', async () => {
    const { campaigns, key, tables, fight, change, edit, players, opens } = await start();
    const first = await fight();
    await first.send(END);
    const dead = [players.hask];
    for (const _ of [1, 2]) {
      await change('character', 'hask', null);
      await edit(character('hask', 'Hask'));
      for (const each of dead) expect(await codeOf(campaigns.player(each))).toBe('wrong-key');
      dead.push(keyOf(await campaigns.links(key), 'hask'));
      expect((await campaigns.player(dead.at(-1))).fights).toEqual([]);
    }
    await tables.next(first.gm, { scenario: skirmishOf([{ name: 'Hask' }]) });
    expect([await opens(first.links.seats[0].key), await opens(first.links.seats[1].key)]).toEqual([
      false,
      true,
    ]);
  });

  test('a table’s key that was made from the old one no longer reaches the roster, until the GM gives it', async () => {
    const { campaigns, tables, fight, reissue, at, injuries, contents } = await start();
    const { gm } = await fight();
    const taken = at(await tables.reissue(gm, { link: 'gm' }));
    const { gmKey } = await reissue(null);
    await taken.send(injure(0, 2), END);
    expect([await injuries(), (await contents()).fights]).toMatchObject([
      [0, 1],
      [{ key: null, playing: false }],
    ]);
    await campaigns.follow(gmKey, { key: taken.gm.key, characters: [] });
    expect([await injuries(), (await contents()).fights]).toMatchObject([[2, 1], [{ key: taken.gm.key }]]);
  });

  test('another campaign that was given a table’s old key is shut out too', async () => {
    const { campaigns, fight, reissue, contents, opens } = await start();
    const { gm, links } = await fight();
    const { gmKey: theirs } = await campaigns.create({ name: 'Theirs', entries: [character('x', 'Hask')] });
    await campaigns.follow(theirs, { key: gm.key });
    await reissue(null);
    expect(await campaigns.fight(theirs, { table: links.table })).toEqual({
      characters: ['x'],
      links: ['x'],
      pending: [],
    });
    const { gmKey } = await campaigns.reissue(theirs, { character: null });
    expect((await campaigns.contents(gmKey, {})).fights).toMatchObject([{ key: null, playing: false }]);
    expect(await opens((await contents()).fights[0].key)).toBe(true);
  });

  test('a campaign whose key to a table is reissued there learns nothing of later conflicts, and can replace no key', async () => {
    const { tables, fight, reissue, at, injuries, contents, opens } = await start();
    const { gm } = await fight();
    const own = at(await tables.reissue(gm, { link: 'gm' }));
    await own.send(injure(0, 2));
    const next = at(
      await tables.next(own.gm, { scenario: { ...skirmishOf([{ name: 'Hask' }]), title: 'Later' } }),
    );
    await next.send(injure(0, 1), END);
    expect([await injuries(), (await contents()).fights]).toMatchObject([[2, 1], [{ title: 'The ford' }]]);
    for (const holder of ['hask', null]) await reissue(holder);
    for (const key of everyKey(next.links)) expect(await opens(key)).toBe(true);
  });
});

test('on a server, streams end with their key, even at a table whose record is damaged or after a restart', async () => {
  const yard = await startYard();
  const { key, start } = await startCampaign(yard);
  const [damaged, sound] = [await start(), await start()];
  await sound.gm.send(END);
  yard.db().run("UPDATE scenarios SET json = '{' WHERE conflict_id = ?", damaged.id);
  await yard.restart();
  const stream = await sound.tv.stream();
  await yard.must('POST', 'campaign/reissue', { key, body: { character: null } });
  await eventually(() => expect(stream.error).toMatchObject({ code: 'wrong-key' }));
  for (const { gm } of [damaged, sound]) expect((await gm.tryDelete()).status).toBe(401);
});

test('on a server, a reissue that can’t be stored whole replaces no key', async () => {
  const yard = await startYard();
  const { key, start, contents } = await startCampaign(yard);
  const { gm } = await start();
  const before = await contents();
  yard.db().exec("CREATE TRIGGER failing BEFORE INSERT ON keys BEGIN SELECT raise(ABORT, 'no'); END");
  expect(
    (await yard.call('POST', 'campaign/reissue', { key, body: { character: null } })).status,
  ).toBeGreaterThan(499);
  expect([await contents(), (await gm.tryGet()).status]).toEqual([before, 200]);
});

test('a GM’s new key that was lost on the way is given again, but only for the same nonce', async () => {
  const { campaigns, tables, key, players } = await campaignOn(sqlite);
  const [nonce, guess] = ['a secret of the true GM', 'a guess by someone else'];
  const table = await tables.create({ scenario: WAGER });
  const reissues = [
    (given, old = key) => campaigns.reissue(old, { character: null, nonce: given }),
    (given, old = table.gmKey) => tables.reissue({ id: table.id, key: old }, { link: 'gm', nonce: given }),
  ];
  expect(await codeOf(reissues[0](nonce, players.hask))).toBe('forbidden');
  for (const reissue of reissues) {
    expect(await codeOf(reissue('too short'))).toBe('bad-input');
    const fresh = await reissue(nonce);
    expect(await reissue(nonce)).toEqual(fresh);
    for (const other of [guess, undefined]) expect(await codeOf(reissue(other))).toBe('wrong-key');

    const latest = await reissue(nonce, fresh.gmKey);
    expect(latest.gmKey).not.toBe(fresh.gmKey);
    expect(await codeOf(reissue(nonce))).toBe('wrong-key');
  }
});
