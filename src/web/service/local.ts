import { Campaigns } from '../../campaign/use-cases.js';
import { parseRecord } from '../../match/record.js';
import type { Analyst } from '../../table-service/analyst.js';
import { UseCases } from '../../table-service/use-cases.js';
import { asServiceError, IndexedDbStore } from './indexeddb-store.js';
import type { CampaignService, Service } from './service.js';

/** Whatever goes wrong, it rejects with a ServiceError. */
async function guarded<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw asServiceError(error);
  }
}

export interface LocalService extends Service {
  readonly campaigns: CampaignService;
}

function localCampaigns(campaigns: Campaigns): CampaignService {
  return {
    create: (name, entries) => guarded(() => campaigns.create({ name, entries })),
    importFile: (file) => guarded(() => campaigns.importFile(file)),
    exportFile: (key) => guarded(() => campaigns.exportFile(key)),
    contents: (key, since) => guarded(() => campaigns.contents(key, { since: `${since}` })),
    edit: (key, edits, since) => guarded(() => campaigns.edit(key, { edits, since })),
    remove: (key) => guarded(() => campaigns.remove(key)),
    links: (key) => guarded(() => campaigns.links(key)),
    reissue: (key, character) => guarded(() => campaigns.reissue(key, { character })),
    start: (key, request) => guarded(() => campaigns.start(key, request)),
    fight: (key, table) => guarded(() => campaigns.fight(key, { table })),
    follow: (key, tableKey, characters) =>
      guarded(() => campaigns.follow(key, { key: tableKey, characters })),
    player: (key) => guarded(() => campaigns.player(key)),
  };
}

/** Tables and campaigns that live in this browser's IndexedDB, run by the same code as a server's. */
export function localService(analyst: Analyst, database: string = 'tiltyard-tables'): LocalService {
  const store = new IndexedDbStore(database, analyst);
  const tables = new UseCases(store, analyst);
  return {
    campaigns: localCampaigns(new Campaigns(store.campaigns, store, tables)),
    create: (conflict) => guarded(() => tables.create(conflict)),
    importRecord: (record) => guarded(() => tables.importMatch(parseRecord(record.replace(/^\ufeff/, '')))),
    next: (credentials, conflict) => guarded(() => tables.next(credentials, conflict)),
    remove: (credentials) => guarded(() => tables.remove(credentials)),
    table: (key) => guarded(() => tables.table(key)),
    view: (credentials) => guarded(() => tables.view(credentials)),
    watch: (credentials, watcher) => store.watch(credentials, watcher),
    log: (credentials, before) => guarded(() => tables.log(credentials, { before: `${before}` })),
    markSeen: (credentials, entry) => guarded(() => tables.markSeen(credentials, { entry })),
    send: (credentials, command) => guarded(() => tables.send(credentials, command)),
    links: (credentials) => guarded(() => tables.links(credentials)),
    reissue: (credentials, link) => guarded(() => tables.reissue(credentials, { link })),
    exportRecord: (credentials) => guarded(() => tables.exportRecord(credentials)),
    exportMarkdown: (credentials) => guarded(() => tables.exportMarkdown(credentials)),
    odds: (credentials, estimate = false) =>
      guarded(() => tables.odds(credentials, { estimate: `${estimate}` })),
    advice: (credentials) => guarded(() => tables.advice(credentials)),
  };
}
