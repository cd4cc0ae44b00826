import { openDB } from 'idb';
import { expect, onTestFinished } from 'vitest';
import { openDatabase } from '../../../src/server/data.js';
import { LiveConflicts } from '../../../src/server/live-conflicts.js';
import { ConflictMemory } from '../../../src/server/memory.js';
import { Queries } from '../../../src/server/queries.js';
import { SqliteStore } from '../../../src/server/sqlite-store.js';
import { StorageLimit } from '../../../src/server/storage-limit.js';
import { seededRandom } from '../../../src/shared-analysis/random.js';
import { IndexedDbStore } from '../../../src/web/service/indexeddb-store.js';
import { sameThread, scratchFolder } from './yard.js';

// Each `open` has only what was stored, and nothing in memory.

export function sqlite(folder = scratchFolder()) {
  const db = openDatabase(folder);
  let conflicts: LiveConflicts;
  onTestFinished(() => {
    conflicts.close();
    db.close();
  });
  function open() {
    conflicts?.close();
    const host = { now: Date.now, random: seededRandom(1), requireChannel() {} };
    const queries = new Queries(db);
    const unused = { onMessage() {}, faultOf: () => null, warn: expect.unreachable };
    const limits = {
      memory: new ConflictMemory(Infinity, host.now),
      storage: new StorageLimit(db, Infinity),
    };
    conflicts = new LiveConflicts({ queries, ...limits, host, analyst: sameThread(), ...unused });
    return new SqliteStore(queries, conflicts, host);
  }
  const watch = (store, credentials, { onView, onEnd }) =>
    store.withConflict(credentials, ({ live, holder, view }) => {
      const send = (event) => onView(JSON.parse(`${event}`.slice('data: '.length)));
      live.listeners.add({ holder, isBlocked: () => false, send, end: onEnd });
      onView(JSON.parse(view()));
    });
  // One server has the database to itself, so a second client shares its store.
  return { open, another: (store) => store, watch, read: JSON.parse };
}

export function indexedDb(name = crypto.randomUUID()) {
  const open = () => new IndexedDbStore(name, sameThread());
  const watch = (store, credentials, watcher) => onTestFinished(store.watch(credentials, watcher));
  return { open, another: open, watch, read: (view) => view };
}

/** Makes a database that holds what a sample does. */
export async function restoreIndexedDb(name, { version, stores }) {
  const db = await openDB(name, version, {
    upgrade(db) {
      for (const [name, { keyPath, keys, values, indexes = {} }] of Object.entries(stores)) {
        const store = db.createObjectStore(name, { keyPath });
        for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
        for (const [place, value] of values.entries()) store.put(value, keyPath ? undefined : keys[place]);
      }
    },
  });
  db.close();
}

export const STORES = [
  ['SQLite', sqlite],
  ['IndexedDB', indexedDb],
];

export const codeOf = (promise) => promise.then(() => 'no refusal').catch(({ code }) => code);
