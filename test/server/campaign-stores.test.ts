import 'fake-indexeddb/auto';
import { describe, expect, test } from 'vitest';
import { character, END, ENTRIES, injure } from './support/campaign.js';
import { campaignOn } from './support/campaign-client.js';
import { codeOf, STORES } from './support/stores.js';
import { eventually, SKIRMISH } from './support/yard.js';

// What a campaign's use cases may count on in any store.

const UNDO = { type: 'undo' };
const creatures = (count) =>
  Array.from({ length: count }, (_, n) => ({ kind: 'creature', id: `c${n}`, data: { name: `Beast ${n}` } }));

describe.each(STORES)('on %s', (_, setUp) => {
  const start = (entries = ENTRIES) => campaignOn(setUp, entries);

  test('a campaign is kept, and a device is sent only what it has not seen', async () => {
    const { contents, change, reopen } = await start();
    const before = await contents();
    expect(before.entries).toHaveLength(ENTRIES.length + 1);
    await change('creature', 'wolf', { dice: 2 });
    const changed = await contents(before.revision);
    expect(changed).toMatchObject({ entries: [{ id: 'wolf', data: { dice: 2, morale: 7 } }], kept: null });
    await change('creature', 'lich', null);
    const { entries, kept } = await contents(changed.revision);
    expect([entries, kept.toSorted()]).toEqual([[], before.kept.filter((id) => id !== 'lich').sort()]);
    const all = await contents();
    expect(await contents(1_000)).toEqual(all);
    expect(await reopen().contents()).toEqual(all);
  });

  test('two devices that edit at once lose nothing', async () => {
    const { edit, other, dataOf } = await start();
    const base = await dataOf('hask');
    const of = (fields) => ({ kind: 'character', id: 'hask', base, data: { ...base, ...fields } });
    const edits = [
      of({ stats: { Wit: 15 } }),
      of({ stats: { Wit: 12, Might: 9 } }),
      of({ injuries: 2 }),
      of({ sheet: { ...base.sheet, strong: true } }),
      ...creatures(6),
    ];
    // Each is sent twice, as after a lost answer.
    await Promise.all([...edits, ...edits].map((each, n) => (n % 2 ? edit : other.edit)(each)));
    expect(await dataOf('hask')).toMatchObject({
      stats: { Wit: 15, Might: 9 },
      injuries: 2,
      sheet: { strong: true },
    });
    for (const { id } of creatures(6)) expect(await dataOf(id)).toBeDefined();
  });

  test('a clash names its field, and neither it nor any edit beside it is made', async () => {
    const { edit, change, dataOf, contents } = await start();
    const [wolf, lich] = [await dataOf('wolf'), await dataOf('lich')];
    await change('creature', 'wolf', { dice: 2 });
    await change('creature', 'lich', null);
    const before = await contents();
    const [innocent] = creatures(1);
    for (const [id, base, data, message] of [
      ['wolf', wolf, { ...wolf, dice: 3 }, 'also changed the dice of "Wolf"'],
      ['wolf', wolf, null, 'changed "Wolf"'],
      ['lich', lich, { ...lich, dice: 3 }, 'deleted "Secret lich"'],
    ])
      await expect(edit(innocent, { kind: 'creature', id, base, data })).rejects.toMatchObject({
        code: 'clash',
        message: expect.stringContaining(message),
      });
    expect(await contents()).toEqual(before);
  });

  test('bad edits, and those past a limit, are refused whole', async () => {
    const { edit, contents, dataOf } = await start();
    const before = await contents();
    const [good] = creatures(1);
    for (const [bad, message] of [
      [
        { kind: 'creature', id: 'x', data: { name: 'Ogre', dice: 11 } },
        'The creature "Ogre": Dice: 11 is past',
      ],
      [{ kind: 'character', id: 'x', data: { name: 'Bo', stats: {} } }, 'Bo needs a sheet'],
      [{ kind: 'encounter', id: 'x', data: { name: 'Bo' } }, 'The encounter "Bo"'],
      [{ kind: 'creature', id: 'hask', data: { name: 'Ogre' } }, 'another kind'],
      [{ kind: 'settings', id: 'x', data: { name: 'Twice' } }, 'another kind'],
      [{ kind: 'settings', id: 'settings', base: await dataOf('settings'), data: null }, 'can’t be deleted'],
      [{ kind: 'fight', id: 'x', data: {} }, 'kind'],
      [good, 'given twice'],
    ])
      await expect(edit(good, bad)).rejects.toThrow(message);
    await expect(edit(...creatures(4_999))).rejects.toThrow('limit of 5,000 creatures');
    await expect(edit(...creatures(7_000))).rejects.toThrow('past the limit');
    expect(await contents()).toEqual(before);
  });

  test('a file with 2,000 creatures imports as a new campaign that is the same, and a bad one as nothing', async () => {
    const { campaigns, key, fight, players } = await start([...ENTRIES, ...creatures(2_000)]);
    const { links } = await fight();
    const text = await campaigns.exportFile(key);
    for (const secret of [key, players.hask, links.gmKey, links.table]) expect(text).not.toContain(secret);
    const file = JSON.parse(text);
    const copy = await campaigns.importFile(file);
    const sorted = ({ entries }) => entries.toSorted((a, b) => a.id.localeCompare(b.id));
    expect(sorted(await campaigns.contents(copy.gmKey, {}))).toEqual(
      sorted(await campaigns.contents(key, {})),
    );
    expect(copy.players.map((player) => player.key)).not.toContain(players.hask);
    for (const [bad, message] of [
      [{ ...file, version: 2 }, 'A newer one may open it'],
      [{ format: 'tiltyard-roster' }, 'not a campaign'],
      [{ ...file, entries: file.entries.slice(1) }, 'no entry of settings'],
      [{ ...file, entries: [...file.entries, character('bo', '')] }, 'The character "bo"'],
    ])
      await expect(campaigns.importFile(bad)).rejects.toThrow(message);
    await campaigns.remove(copy.gmKey);
    expect(await codeOf(campaigns.player(copy.players[0].key))).toBe('wrong-key');
    expect(await campaigns.exportFile(key)).toBe(text);
  });

  test('an encounter starts as the campaign is on the day, and each player’s link leads to their own seat', async () => {
    const { campaigns, fight, players, view, change, reopen } = await start();
    await change('creature', 'wolf', { endurance: 6 });
    const { links, gm } = await fight();
    expect(await view(gm)).toMatchObject({
      title: 'The ford',
      rules: { insight: 'shared' },
      fighters: [{ name: 'Hask' }, { numbers: { injuries: 1 } }, { numbers: { endurance: 6 } }, {}],
    });
    const { fights } = await campaigns.player(players.wen);
    expect(fights).toEqual([
      { table: links.table, title: 'The ford', result: null, playing: true, key: links.seats[1].key },
    ]);
    expect((await view({ id: links.id, key: fights[0].key })).fighters[2].numbers).toBeNull();
    expect((await campaigns.player(players.absent)).fights).toEqual([]);

    const court = await fight('court');
    expect(court.links.seats.map(({ name }) => name)).toEqual(['Wen', 'Hask', 'The duke']);
    const later = reopen();
    expect((await later.campaigns.player(players.hask)).fights.map(({ key }) => key)).toEqual([
      court.links.seats[1].key,
      links.seats[0].key,
    ]);
    expect((await later.contents()).fights.map(({ key }) => key)).toEqual([court.gm.key, gm.key]);
  });

  test('an encounter that can’t be played says why, and the dead stay at home', async () => {
    const { fight, change } = await start();
    await change('character', 'hask', { injuries: 5 });
    expect((await fight()).links.seats.map(({ name }) => name)).toEqual(['Wen', 'Wolf']);
    await change('character', 'wen', { stats: {} });
    await expect(fight('court')).rejects.toThrow('Wen has no stats');
    await change('character', 'wen', null);
    await expect(fight()).rejects.toThrow('Nobody living');
    await change('creature', 'wolf', null);
    await expect(fight()).rejects.toThrow('no longer in the bestiary');
    expect(await codeOf(fight('wolf'))).toBe('not-found');
  });

  test('injuries carry when a fight ends, and outlast its table', async () => {
    const { fight, injuries, tables, view, contents } = await start();
    const abandoned = await fight();
    await abandoned.send(injure(0, 3));
    await tables.remove(abandoned.gm);
    const { send, gm } = await fight();
    await send(injure(0, 2), injure(1, 0));
    expect(await injuries()).toEqual([0, 1]);
    await send(END);
    await tables.remove(gm);
    expect([await injuries(), (await contents()).fights]).toEqual([[2, 0], []]);
    expect((await view((await fight()).gm)).fighters[0].numbers.injuries).toBe(2);
  });

  test('an undo after the end takes injuries back, and healing done meanwhile stands', async () => {
    const { fight, injuries, change, tables } = await start();
    const { send, gm } = await fight();
    await send(injure(0, 1), injure(0, 3), injure(1, 5), END);
    expect(await injuries()).toEqual([3, 5]);
    await change('character', 'hask', { injuries: 0 });
    await send(UNDO, UNDO);
    expect(await injuries()).toEqual([0, 1]);
    await send(UNDO, { type: 'redo' }, END);
    expect(await injuries()).toEqual([0, 1]);
    await change('character', 'hask', { injuries: 2 });
    await tables.markSeen(gm, { entry: 2 });
    expect(await injuries()).toEqual([2, 1]);
    await send(UNDO, injure(0, 4));
    expect(await injuries()).toEqual([3, 1]);
    await send(injure(0, 5));
    expect(await injuries()).toEqual([5, 1]);
  });

  test('of two fights at once, the later to end heals nothing that the other did', async () => {
    const { fight, injuries } = await start();
    const [one, another] = [await fight(), await fight()];
    await one.send(injure(0, 3), END);
    await another.send(injure(1, 2), END);
    expect(await injuries()).toEqual([3, 2]);
  });

  test('a fight that the computer ends by itself carries too', async () => {
    const { fight, injuries, change, view } = await start();
    await change('encounter', 'ford', { players: ['easy', 'easy'] });
    const { gm } = await fight();
    await eventually(async () => {
      const { result, fighters } = await view(gm);
      expect(result).not.toBeNull();
      expect(await injuries()).toEqual(fighters.slice(0, 2).map(({ numbers }) => numbers.injuries));
    });
  });

  test('a table set up by hand is followed by name, into its next conflict', async () => {
    const { campaigns, tables, key, players, injuries, contents } = await start();
    const stranger = await tables.create({ scenario: SKIRMISH });
    await campaigns.follow(key, { key: stranger.gmKey });
    expect((await contents()).fights).toEqual([]);

    const of = (...names) => ({
      ...SKIRMISH,
      sides: [SKIRMISH.sides[1], { fighters: names.map((name) => ({ name })) }],
    });
    const links = await tables.create({ scenario: of('hask') });
    expect(await codeOf(campaigns.follow(key, { key: links.seats[1].key }))).toBe('forbidden');
    await campaigns.follow(key, { key: links.gmKey });
    const next = await tables.next({ id: links.id, key: links.gmKey }, { scenario: of('Wen', 'Hask') });
    await campaigns.follow(key, { key: links.gmKey });
    for (const [id, seat] of [
      ['wen', 1],
      ['hask', 2],
    ])
      expect((await campaigns.player(players[id])).fights[0].key).toBe(next.seats[seat].key);
    for (const command of [injure(3, 2), injure(4, 3), END])
      await tables.send({ id: next.id, key: links.gmKey }, command);
    // Wen was typed as unhurt, and had an injury in the roster.
    expect(await injuries()).toEqual([3, 3]);

    // Hask's link is lent to someone else.
    const last = await tables.next(
      { id: next.id, key: links.gmKey },
      { scenario: of('Bo'), seats: [0, null, 1] },
    );
    for (const command of [injure(3, 1), END]) await tables.send({ id: last.id, key: links.gmKey }, command);
    expect(await injuries()).toEqual([3, 3]);
  });

  test('a reissued link shuts its old holder out of the campaign and of the fight under way', async () => {
    const { campaigns, tables, key, players, fight, view } = await start();
    const { links } = await fight();
    const at = (tableKey) => view({ id: links.id, key: tableKey });
    const seatOf = async (playerKey) => (await campaigns.player(playerKey)).fights[0].key;
    const keyOf = (all, id) => all.players.find((player) => player.character === id).key;

    const hask = keyOf(await campaigns.reissue(key, { character: 'hask' }), 'hask');
    expect([await codeOf(seatOf(players.hask)), await codeOf(at(links.seats[0].key))]).toEqual([
      'wrong-key',
      'wrong-key',
    ]);
    expect((await at(await seatOf(hask))).role).toBe(0);
    expect(await seatOf(players.wen)).toBe(links.seats[1].key);

    const fresh = await campaigns.reissue(key, { character: null });
    for (const code of [campaigns.links(key), seatOf(hask), at(links.gmKey)].map(codeOf))
      expect(await code).toBe('wrong-key');
    const [{ key: tableKey }] = (await campaigns.contents(fresh.gmKey, {})).fights;
    expect((await at(await seatOf(keyOf(fresh, 'wen')))).role).toBe(1);
    await tables.reissue({ id: links.id, key: tableKey }, { link: 1 });
    expect(await seatOf(keyOf(fresh, 'wen'))).toBeNull();
  });

  test('a deleted character’s link opens nothing', async () => {
    const { campaigns, change, players } = await start();
    await change('character', 'hask', null);
    expect(await codeOf(campaigns.player(players.hask))).toBe('wrong-key');
  });
});
