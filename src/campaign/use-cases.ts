import { startGame } from '../match/game.js';
import { forbid } from '../match/permissions.js';
import { seatsOf } from '../match/seats.js';
import type { Links } from '../tables/answers/table.js';
import { ServiceError } from '../tables/errors.js';
import { readRequest } from '../tables/requests.js';
import type { TableStore } from '../tables/store.js';
import type { ConflictAtTable } from '../tables/table.js';
import type { UseCases } from '../tables/use-cases.js';
import { editing, nextRevision } from './edits.js';
import { partyOf, scenarioOf } from './encounter.js';
import { followed } from './fight.js';
import { FightKeys, unmasked } from './fight-keys.js';
import { campaignFile, entriesIn } from './file.js';
import type { Kept } from './ids.js';
import { joined, namesakes, UNSTARTED } from './joining.js';
import { CAMPAIGN_LIMITS } from './limits.js';
import { SETTINGS_ID } from './settings.js';
import * as shapes from './shapes.js';
import {
  type Campaign,
  type CampaignChange,
  type CampaignStore,
  type Entry,
  GM,
  type StoredKind,
  type StoredKinds,
} from './store.js';
import { type Access, contentsFor, fightsOf, playerView } from './views.js';

const BLANK = { revision: 0, lastDeletion: 0, updatedAt: 0, counts: {}, bytes: 0, reissues: {} };

function keptOf<K extends StoredKind>(entries: readonly Entry[], wanted: K): Kept<StoredKinds[K]>[] {
  return entries.flatMap(({ kind, id, data }) =>
    kind === wanted ? [{ ...(data as StoredKinds[K]), id }] : [],
  );
}

/** All that the holder of a key to a campaign can do, on a server or in a browser. */
export class Campaigns {
  readonly #store: CampaignStore;
  readonly #tableStore: TableStore<unknown>;
  readonly #tables: UseCases<unknown>;

  constructor(store: CampaignStore, tableStore: TableStore<unknown>, tables: UseCases<unknown>) {
    this.#store = store;
    this.#tableStore = tableStore;
    this.#tables = tables;
  }

  async create(request: unknown): Promise<shapes.CampaignLinks> {
    const { name, entries = [] } = readRequest(shapes.newCampaignShape, request);
    return this.#add([{ kind: 'settings', id: SETTINGS_ID, data: { name } }, ...entries]);
  }

  /** A file always becomes a new campaign, with new keys, so it can harm none. */
  async importFile(file: unknown): Promise<shapes.CampaignLinks> {
    return this.#add(entriesIn(file));
  }

  async exportFile(key: string): Promise<string> {
    const { campaign } = await this.#admitGm(key);
    return campaignFile(await this.#store.since(campaign.id, 0));
  }

  async contents(key: string, query: unknown): Promise<shapes.Contents> {
    const access = await this.#admitGm(key);
    return contentsFor(this.#store, access, Number(readRequest(shapes.sinceQueryShape, query).since ?? 0));
  }

  async edit(key: string, request: unknown): Promise<shapes.Contents> {
    await this.#admitGm(key);
    const { edits, since = 0 } = readRequest(shapes.editsShape, request);
    await this.#change(key, (campaign) => this.#edited(campaign, key, edits));
    return contentsFor(this.#store, await this.#admitGm(key), since);
  }

  /** Its fights stay at their tables. */
  async remove(key: string): Promise<void> {
    await this.#store.remove((await this.#admitGm(key)).campaign.id);
  }

  async links(key: string): Promise<shapes.CampaignLinks> {
    const { campaign } = await this.#admitGm(key);
    const players = keptOf(await this.#store.ofKind(campaign.id, 'character'), 'character').map(
      ({ id, name }) => ({
        character: id,
        name,
        key: this.#store.keys.playerKey(campaign, key, id),
      }),
    );
    return { id: campaign.id, gmKey: key, players };
  }

  async player(key: string): Promise<shapes.PlayerView> {
    const access = await this.#admit(key);
    if (access.holder === GM) forbid('That is the GM’s key, which has no character.');
    return playerView(this.#store, access);
  }

  /** Starts a prepared encounter at a new table. */
  async start(key: string, request: unknown): Promise<Links> {
    const { campaign } = await this.#admitGm(key);
    const { encounter: id } = readRequest(shapes.startShape, request);
    const [encounter] = keptOf(await this.#store.withIds(campaign.id, [id]), 'encounter');
    if (!encounter)
      throw new ServiceError('not-found', 'There is no such encounter. It may have been deleted.');
    const { party, creatures, ruleSet, settings } = encounter;
    const named = await this.#store.withIds(campaign.id, [
      ...party,
      ...creatures.map((each) => each.id),
      ...(ruleSet ? [ruleSet] : []),
    ]);
    const character = keptOf(named, 'character');
    const scenario = scenarioOf(encounter, {
      character,
      creature: keptOf(named, 'creature'),
      'rule-set': keptOf(named, 'rule-set'),
    });
    const players = seatsOf(startGame(scenario).state).map(({ side }) => encounter.players[side]);
    const links = await this.#tables.create({ scenario, players, settings });
    await this.#join(key, links.gmKey, () => partyOf(encounter, character).map((each) => each.id), id);
    return links;
  }

  /** Follows a table that was set up by hand, if any of its seats bears a character's name. */
  async follow(key: string, request: unknown): Promise<void> {
    await this.#admitGm(key);
    await this.#join(key, readRequest(shapes.followShape, request).key, namesakes);
  }

  /** Whoever had the old key could have learnt keys to tables from it, so those of unfinished fights go too. */
  async reissue(key: string, request: unknown): Promise<shapes.CampaignLinks> {
    await this.#admitGm(key);
    const { character } = readRequest(shapes.campaignReissueShape, request);
    const gmKey = character === null ? this.#store.keys.newGmKey() : key;
    await this.#change(key, (campaign) => this.#rekeyed(campaign, key, gmKey, character));
    // The new key is already the only one, so a table that can't be opened must not keep it from the GM.
    for (const fight of await fightsOf(this.#store, (await this.#admitGm(gmKey)).campaign))
      await this.#reissueAt(gmKey, fight, character).catch(() => {});
    return this.links(gmKey);
  }

  async #admitGm(key: string): Promise<Access> {
    const access = await this.#admit(key);
    if (access.holder !== GM) forbid('Only the campaign’s GM can do that.');
    return access;
  }

  async #admit(key: string): Promise<Access> {
    const found = await this.#store.find(key);
    if (found) return { ...found, key };
    throw new ServiceError(
      'wrong-key',
      'This link opens no campaign. It may have been reissued, or the campaign deleted.',
    );
  }

  /** Works a change out again whenever another has come first, so that none overwrites what it did not see. */
  async #change(key: string, job: (campaign: Campaign) => Promise<CampaignChange | null>): Promise<void> {
    for (;;) {
      const change = await job((await this.#admitGm(key)).campaign);
      if (!change || (await this.#store.write(change))) return;
    }
  }

  async #add(entries: readonly shapes.NewEntry[]): Promise<shapes.CampaignLinks> {
    const { keys } = this.#store;
    const gmKey = keys.newGmKey();
    const change = (await this.#edited({ ...BLANK, id: keys.newId() }, gmKey, entries)) as CampaignChange;
    await this.#store.write({ ...change, keys: new Map([[GM, gmKey], ...(change.keys ?? [])]) });
    return this.links(gmKey);
  }

  async #edited(
    campaign: Campaign,
    gmKey: string,
    edits: readonly shapes.Edit[],
  ): Promise<CampaignChange | null> {
    const stored = await this.#store.withIds(
      campaign.id,
      edits.map(({ id }) => id),
    );
    const change = await this.#tableStore.finish(
      editing(campaign, stored, edits, this.#tableStore.host.now()),
    );
    if (change.saved.length + change.deleted.length === 0) return null;
    const keys = keptOf(change.saved, 'character').map(
      ({ id }) => [id, this.#store.keys.playerKey(campaign, gmKey, id)] as const,
    );
    return { ...change, keys: new Map(keys) };
  }

  async #rekeyed(
    before: Campaign,
    oldKey: string,
    gmKey: string,
    character: string | null,
  ): Promise<CampaignChange> {
    const roster = (await this.#store.ofKind(before.id, 'character')).map(({ id }) => id);
    if (character !== null && !roster.includes(character))
      throw new ServiceError('not-found', 'There is no such character. They may have been deleted.');
    const next = nextRevision(before, this.#tableStore.host.now());
    const campaign =
      character === null ? next : { ...next, reissues: { ...next.reissues, [character]: next.revision } };
    const [old, fresh] = [
      new FightKeys(this.#store.keys, before, oldKey),
      new FightKeys(this.#store.keys, campaign, gmKey),
    ];
    const saved = (await fightsOf(this.#store, before)).map((fight) => ({
      ...fight,
      data: old.remask(fight.id, fight.data, fresh),
    }));
    const holders = character === null ? [GM, ...roster] : [character];
    return {
      campaign,
      saved,
      deleted: [],
      keys: new Map(holders.map((holder) => [holder, fresh.keyOf(holder)])),
    };
  }

  async #reissueAt(key: string, { id, data }: Entry<'fight'>, character: string | null): Promise<void> {
    const link = character === null ? 'gm' : data.party.find((each) => each.character === character)?.seat;
    if (!data.playing || !data.key || link === null || link === undefined) return;
    const credentials = { id: data.conflict, key: unmasked(this.#store.keys, key, id, data.key) };
    await this.#join(key, (await this.#tables.reissue(credentials, { link })).gmKey, () => []);
  }

  /** Stores a table as a fight, or brings one up to date. `cast` gives, by seat, any character who plays there. */
  #join(
    key: string,
    tableKey: string,
    cast: (atTable: ConflictAtTable, roster: readonly Entry<'character'>[]) => readonly (string | null)[],
    encounter: string | null = null,
  ): Promise<void> {
    return this.#change(key, async (campaign) => {
      const credentials = { key: tableKey, id: (await this.#tables.table(tableKey)).current };
      const links = await this.#tables.links(credentials);
      const atTable = await this.#tableStore.withConflict(credentials, ({ table, conflict }) => ({
        table,
        conflict,
      }));
      const [roster, fights] = [
        await this.#store.ofKind(campaign.id, 'character'),
        await fightsOf(this.#store, campaign),
      ];
      const known = fights.find(({ id }) => id === links.table)?.data;
      const keys = new FightKeys(this.#store.keys, campaign, key);
      const fight = joined(
        known ?? { ...UNSTARTED, encounter },
        atTable,
        links,
        keys,
        cast(atTable, roster),
        roster,
      );
      if (!known && !encounter && fight.party.length === 0) return null;
      const [data, hurt] = followed(fight, { table: atTable.table, conflicts: [atTable.conflict] }, roster);
      const oldest = known
        ? []
        : fights
            .sort((a, b) => Number(b.data.playing) - Number(a.data.playing))
            .slice(CAMPAIGN_LIMITS.fights - 1);
      return {
        campaign: nextRevision(campaign, this.#tableStore.host.now()),
        saved: [{ kind: 'fight', id: links.table, data }, ...hurt],
        deleted: oldest.map(({ id }) => id),
      };
    });
  }
}
