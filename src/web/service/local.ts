import { parseRecord } from '../../match/record.js';
import type { Analyst } from '../../tables/analyst.js';
import { UseCases } from '../../tables/use-cases.js';
import { asServiceError, IndexedDbStore } from './indexeddb-store.js';
import type { Service } from './service.js';

/** Whatever goes wrong, it rejects with a ServiceError. */
async function guarded<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw asServiceError(error);
  }
}

/** Tables that live in this browser's IndexedDB, run by the same code as a server's. */
export function localService(analyst: Analyst, database: string = 'tiltyard-tables'): Service {
  const store = new IndexedDbStore(database, analyst);
  const tables = new UseCases(store, analyst);
  return {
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
    odds: (credentials) => guarded(() => tables.odds(credentials)),
    advice: (credentials) => guarded(() => tables.advice(credentials)),
  };
}
