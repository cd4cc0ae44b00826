import { existsSync, statSync } from 'node:fs';
import type { ConflictSummary } from '../table-service/answers/table.js';
import { hasCode } from '../table-service/errors.js';
import { holdsCampaigns } from './campaign-store.js';
import { databaseIn, lockFolder, openDatabase, readDatabase, requireDatabase } from './data.js';
import { Queries } from './queries.js';
import { isCausedBy, type Sqlite } from './sqlite.js';

// A table is deleted whole or not at all, so that a group which still plays keeps its history and its links.

export interface Pruning {
  /** A table is old if none of its conflicts has changed since this time. */
  readonly before: number;
  /** Whether to delete a table whose last conflict never ended. */
  readonly unfinished: boolean;
  /** Whether old campaigns are deleted too. */
  readonly campaigns?: boolean;
}

export interface OldTable {
  readonly id: string;
  readonly conflicts: readonly ConflictSummary[];
}

export interface OldCampaign {
  readonly id: string;
  readonly name: string;
  readonly updatedAt: number;
}

export interface Selection {
  readonly campaigns: readonly OldCampaign[];
  /** How many old campaigns stay only because they were not asked for. */
  readonly campaignsKept: number;
  readonly chosen: readonly OldTable[];
  /** How many old tables stay only because their last conflict is unfinished. */
  readonly unfinishedKept: number;
}

/** A table's conflicts. It gives none if any is damaged, since the table's age is then unknown. */
function conflictsAt(queries: Queries, id: string): ConflictSummary[] {
  try {
    const table = queries.table(id);
    const conflicts = queries.summaries(table);
    return conflicts.length === table.conflicts.length ? conflicts : [];
  } catch (error) {
    if (hasCode(error, 'damaged')) return [];
    throw error;
  }
}

/** The campaigns that have not changed since `before`, and all of whose tables are in `going`. A damaged one is left out. */
function oldCampaigns(db: Sqlite, before: number, going: readonly OldTable[]): OldCampaign[] {
  if (!holdsCampaigns(db)) return [];
  return db
    .all<OldCampaign>(
      `SELECT campaigns.id, entries.json ->> 'name' AS name, campaigns.json ->> 'updatedAt' AS updatedAt
       FROM campaigns JOIN entries ON campaign_id = campaigns.id AND kind = 'settings'
       WHERE json_valid(campaigns.json) AND json_valid(entries.json) AND campaigns.id NOT IN (
         SELECT campaign_id FROM entries WHERE kind = 'fight' AND id NOT IN (SELECT value FROM json_each(?))
       )`,
      JSON.stringify(going.map(({ id }) => id)),
    )
    .filter(({ updatedAt }) => updatedAt < before);
}

function select(db: Sqlite, { before, unfinished, campaigns }: Pruning): Selection {
  const queries = new Queries(db);
  const isOld = (conflicts: readonly ConflictSummary[]): boolean =>
    conflicts.length > 0 &&
    conflicts.every(({ updatedAt }) => updatedAt < before) &&
    // A deadline is still to come, or the computer is to move.
    !db.get(
      'SELECT 1 FROM conflicts WHERE id = ? AND wake_at IS NOT NULL',
      conflicts[conflicts.length - 1].id,
    );
  const old = db
    .all<{ id: string }>('SELECT id FROM tables ORDER BY rowid')
    .map(({ id }) => ({ id, conflicts: conflictsAt(queries, id) }))
    .filter(({ conflicts }) => isOld(conflicts));
  const chosen = old.filter(({ conflicts }) => unfinished || conflicts.at(-1)?.result);
  const idle = oldCampaigns(db, before, chosen);
  return {
    chosen,
    unfinishedKept: old.length - chosen.length,
    campaigns: campaigns ? idle : [],
    campaignsKept: campaigns ? 0 : idle.length,
  };
}

/** What `prune` would delete. Safe while a server runs. */
export function previewPrune(folder: string, pruning: Pruning): Selection {
  return readDatabase(databaseIn(folder), (db) => select(db, pruning));
}

export function databaseBytes(folder: string): number {
  const files = [databaseIn(folder), `${databaseIn(folder)}-wal`].filter(existsSync);
  return files.reduce((sum, file) => sum + statSync(file).size, 0);
}

/**
 * Deletes old tables, then gives the free space back to the disk. `onDeleted` comes between the two, since the
 * second can fail alone. A running server keeps tables in memory, so it is refused while there is one.
 */
export function prune(folder: string, pruning: Pruning, onDeleted: (selection: Selection) => void): void {
  requireDatabase(databaseIn(folder));
  const unlock = lockFolder(folder);
  let db: Sqlite | undefined;
  try {
    db = openDatabase(folder);
    const selection = select(db, pruning);
    const queries = new Queries(db);
    queries.transaction(() => {
      for (const { id } of selection.campaigns) queries.campaigns.removeNow(id);
      for (const { id } of selection.chosen) queries.removeTable(id);
    });
    onDeleted(selection);
    shrink(db);
  } finally {
    db?.close();
    unlock();
  }
}

function shrink(db: Sqlite): void {
  try {
    db.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
  } catch (error) {
    if (!isCausedBy(error, 'disk is full')) throw error;
    throw new Error(
      'The database was not shrunk, which needs free space of up to twice its size. Make room, and prune again.',
    );
  }
}
