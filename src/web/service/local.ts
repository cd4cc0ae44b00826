import { requireGm } from '../../match/permissions.js';
import { exportRecord, parseRecord, stringifyRecord } from '../../match/record.js';
import { atOnce } from '../../match/work.js';
import { type Analyst, adviceFor, oddsFor } from '../../tables/analyst.js';
import { act, markSeen } from '../../tables/commands.js';
import { newTable, nextAtTable, tableAround } from '../../tables/opening.js';
import { requireNotLeftBehind } from '../../tables/stopped.js';
import { type ConflictAtTable, linksOf, reissue, seatEveryone, without } from '../../tables/table.js';
import { conflictLog, conflictMarkdown, conflictView, LOG_PAGE, tableSummary } from '../../tables/view.js';
import { asServiceError, HOST, LocalClub, type Visit } from './indexeddb-store.js';
import { localKey } from './local-keys.js';
import { randomId } from './random.js';
import { type Credentials, type Links, type Service, ServiceError } from './service.js';

function linksFor(atTable: ConflictAtTable): Links {
  return linksOf(atTable, (holder) => localKey(atTable.table, holder));
}

async function plainly<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw asServiceError(error);
  }
}

/** Tables that live in this browser's IndexedDB, run by the same code as a server's. */
export function localService(analyst: Analyst, database: string = 'tiltyard-tables'): Service {
  const club = new LocalClub(database, analyst);
  const reading = <T>(credentials: Credentials, read: (visit: Visit) => T | Promise<T>): Promise<T> =>
    plainly(async () => read(await club.visit(credentials)));
  const changing: LocalClub['change'] = (credentials, plan) => plainly(() => club.change(credentials, plan));
  const open = (begin: () => ConflictAtTable): Promise<Links> =>
    plainly(async () => {
      const atTable = begin();
      await club.write(null, { table: atTable.table, conflicts: [atTable.conflict] });
      return linksFor(atTable);
    });

  return {
    facts: async () => ({
      kind: 'local',
      hostKeyNeeded: false,
      address: null,
      shared: false,
      addresses: [],
      channels: [],
    }),
    create: (conflict) => open(() => newTable(conflict, HOST, randomId)),
    importRecord: (record) =>
      open(() => tableAround(parseRecord(record.replace(/^\ufeff/, '')), HOST, randomId)),
    next: (credentials, request) =>
      changing(credentials, (visit) => {
        requireGm(visit.role, 'start the next conflict');
        const next = nextAtTable(visit, request, HOST, randomId);
        return { ...next, conflicts: [next.conflict, next.earlier] };
      }).then(linksFor),
    remove: ({ id, key }) =>
      plainly(async () => {
        // It never opens the record, so a damaged conflict can be deleted too.
        for (let done = false; !done; ) {
          const read = await club.admit(key);
          requireGm(read.holder, 'delete a conflict');
          if (!read.table.conflicts.includes(id))
            throw new ServiceError('not-found', 'There is no such conflict.');
          done = await club.write(read, { table: without(read.table, id), removed: id });
        }
      }),
    table: (key) =>
      plainly(async () => {
        const { table, holder } = await club.admit(key);
        return tableSummary(table, holder, await club.queries.summaries(table));
      }),
    view: (credentials) => reading(credentials, (visit) => conflictView(visit, visit.role)),
    watch: (credentials, watcher) => club.watch(credentials, watcher),
    log: (credentials, before) =>
      reading(credentials, ({ conflict, role }) => conflictLog(conflict, role, { before, limit: LOG_PAGE })),
    async markSeen(credentials, entry): Promise<void> {
      await changing(credentials, ({ table, conflict, role }) => ({
        table,
        conflicts: [markSeen(conflict, role, entry)],
      }));
    },
    send: (credentials, command) =>
      changing(credentials, ({ table, conflict, role }, host) => {
        const acted = act(conflict, role, command, host);
        if (acted !== conflict) requireNotLeftBehind({ table, conflict });
        const after = acted === conflict ? { table, conflict } : seatEveryone({ table, conflict: acted });
        return { ...after, role, conflicts: [after.conflict] };
      }).then((after) => conflictView(after, after.role)),
    links: (credentials) =>
      reading(credentials, (visit) => {
        requireGm(visit.role, 'see the links');
        return linksFor(visit);
      }),
    reissue: (credentials, link) =>
      changing(credentials, (visit) => {
        requireGm(visit.role, 'reissue a link');
        return { table: reissue(visit, link), conflict: visit.conflict };
      }).then(linksFor),
    exportRecord: (credentials) =>
      reading(credentials, ({ conflict, role }) => {
        requireGm(role, 'export the record');
        return stringifyRecord(exportRecord(conflict.match));
      }),
    exportMarkdown: (credentials) =>
      reading(credentials, ({ conflict, role }) => atOnce(conflictMarkdown(conflict, role))),
    odds: (credentials) => reading(credentials, ({ conflict, role }) => oddsFor(conflict, role, analyst)),
    advice: (credentials) => reading(credentials, ({ conflict, role }) => adviceFor(conflict, role, analyst)),
  };
}
