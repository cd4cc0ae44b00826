import { requireGm } from '../../match/permissions.js';
import { exportRecord, parseRecord, stringifyRecord } from '../../match/record.js';
import { atOnce } from '../../match/work.js';
import { act, markSeen } from '../../tables/commands.js';
import { adviceFor, oddsFor, type Thinker } from '../../tables/counsel.js';
import { newTable, nextAtTable, tableAround } from '../../tables/opening.js';
import { requireNotLeftBehind } from '../../tables/stopped.js';
import { linksOf, reissue, type Sitting, seatEveryone, without } from '../../tables/table.js';
import { conflictLog, conflictMarkdown, conflictView, LOG_PAGE, tableSummary } from '../../tables/view.js';
import { asServiceError, LocalClub, VENUE, type Visit } from './local-club.js';
import { localKey } from './local-keys.js';
import { randomId } from './random.js';
import { type Links, type Pass, type Service, ServiceError } from './service.js';

function linksFor(sitting: Sitting): Links {
  return linksOf(sitting, (holder) => localKey(sitting.table, holder));
}

async function plainly<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw asServiceError(error);
  }
}

/** Tables that live in this browser's IndexedDB, run by the same code as a server's. */
export function localService(thinker: Thinker, database: string = 'tiltyard-tables'): Service {
  const club = new LocalClub(database, thinker);
  const reading = <T>(pass: Pass, read: (visit: Visit) => T | Promise<T>): Promise<T> =>
    plainly(async () => read(await club.visit(pass)));
  const changing: LocalClub['change'] = (pass, plan) => plainly(() => club.change(pass, plan));
  const open = (begin: () => Sitting): Promise<Links> =>
    plainly(async () => {
      const sitting = begin();
      await club.write(null, { table: sitting.table, conflicts: [sitting.conflict] });
      return linksFor(sitting);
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
    create: (conflict) => open(() => newTable(conflict, VENUE, randomId)),
    importRecord: (record) =>
      open(() => tableAround(parseRecord(record.replace(/^\ufeff/, '')), VENUE, randomId)),
    next: (pass, request) =>
      changing(pass, (visit) => {
        requireGm(visit.role, 'start the next conflict');
        const next = nextAtTable(visit, request, VENUE, randomId);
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
        return tableSummary(table, holder, await club.shelf.summaries(table));
      }),
    view: (pass) => reading(pass, (visit) => conflictView(visit, visit.role)),
    watch: (pass, watcher) => club.watch(pass, watcher),
    log: (pass, before) =>
      reading(pass, ({ conflict, role }) => conflictLog(conflict, role, { before, limit: LOG_PAGE })),
    async markSeen(pass, entry): Promise<void> {
      await changing(pass, ({ table, conflict, role }) => ({
        table,
        conflicts: [markSeen(conflict, role, entry)],
      }));
    },
    send: (pass, command) =>
      changing(pass, ({ table, conflict, role }, venue) => {
        const acted = act(conflict, role, command, venue);
        if (acted !== conflict) requireNotLeftBehind({ table, conflict });
        const after = acted === conflict ? { table, conflict } : seatEveryone({ table, conflict: acted });
        return { ...after, role, conflicts: [after.conflict] };
      }).then((after) => conflictView(after, after.role)),
    links: (pass) =>
      reading(pass, (visit) => {
        requireGm(visit.role, 'see the links');
        return linksFor(visit);
      }),
    reissue: (pass, link) =>
      changing(pass, (visit) => {
        requireGm(visit.role, 'reissue a link');
        return { table: reissue(visit, link), conflict: visit.conflict };
      }).then(linksFor),
    exportRecord: (pass) =>
      reading(pass, ({ conflict, role }) => {
        requireGm(role, 'export the record');
        return stringifyRecord(exportRecord(conflict.match));
      }),
    exportMarkdown: (pass) => reading(pass, ({ conflict, role }) => atOnce(conflictMarkdown(conflict, role))),
    odds: (pass) => reading(pass, ({ conflict, role }) => oddsFor(conflict, role, thinker)),
    advice: (pass) => reading(pass, ({ conflict, role }) => adviceFor(conflict, role, thinker)),
  };
}
