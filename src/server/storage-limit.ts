import { grouped } from '../core/words.js';
import { ServiceError } from '../table-service/errors.js';
import { MB } from './limits.js';
import type { Sqlite } from './sqlite.js';

/** By what would be stored, the part of the limit at which it is refused. New things stop first, and play last. */
const STAGES = {
  new: { part: 1 / 2, refused: 'new tables, campaigns or imports. Existing ones can go on' },
  large: { part: 3 / 4, refused: 'next conflicts, large edits or more of a very long conflict' },
  play: { part: 1, refused: 'more moves or edits' },
};

export type Growth = keyof typeof STAGES;

export class StorageFull extends ServiceError {}

/** Bounds the database. Deleting, ending a conflict and reissuing a key are never checked, so they always work. */
export class StorageLimit {
  constructor(
    private readonly db: Sqlite,
    private readonly most: number,
  ) {}

  /** Throws unless there is room for `bytes` more. */
  require(growth: Growth, bytes: number): void {
    const { part, refused } = STAGES[growth];
    const pragma = (name: string): number => this.db.all<Record<string, number>>(`PRAGMA ${name}`)[0][name];
    const used = (pragma('page_count') - pragma('freelist_count')) * pragma('page_size');
    if (used + bytes <= this.most * part) return;
    throw new StorageFull(
      'storage',
      `This server’s storage is too full for ${refused}. Whoever runs it can clear out old tables with "tiltyard prune", or raise --max-storage from ${grouped(this.most / MB)} MB.`,
    );
  }
}
