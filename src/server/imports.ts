import { Pool } from '../background/pool.js';
import { isMapping } from '../parsing/source.js';
import type { Links } from '../table-service/answers/table.js';
import { ServiceError } from '../table-service/errors.js';
import type { ImportedTable, ImportResult, ImportTask } from './import-task.js';
import { busy } from './limits.js';
import type { ConflictMemory } from './memory.js';
import type { Queries } from './queries.js';
import type { StorageLimit } from './storage-limit.js';

export type ImportThread = Pick<Pool<ImportTask, ImportResult, number>, 'run' | 'close'>;

export interface ImportsOptions {
  readonly queries: Queries;
  readonly memory: ConflictMemory;
  readonly storage: StorageLimit;
  readonly now: () => number;
  readonly thread?: ImportThread;
}

const MOST_WAITING = 8;
/** The longest that one import may take, counting its wait for the thread. */
const LONGEST_MS = 100_000;
const HEAP_MB = 320;
/** A record of fewer bytes than this takes little memory to replay. */
const SHORT_RECORD = 65_536;
/** YAML takes up to ten seconds a megabyte to read. Less than this is not worth starting a thread for. */
const SHORT_SCENARIO = 8_192;

/** Reads records and long scenarios on a thread of their own, one at a time. */
export class Imports {
  readonly #thread: ImportThread;
  readonly #underWay = new Set<AbortController>();

  constructor(private readonly options: ImportsOptions) {
    const script = new URL('./import-worker.js', import.meta.url);
    // The thread ends as soon as it has no work, which gives its memory back.
    this.#thread =
      options.thread ?? new Pool({ script, threads: 1, idleMs: 1, heapMb: HEAP_MB, youngMb: 12 });
  }

  /** Stores a record at a new table. It is refused if there would be no room to open it. */
  async addRecord(record: Uint8Array): Promise<Links> {
    const { queries, memory, storage, now } = this.options;
    storage.require('new', record.length);
    if (record.length > SHORT_RECORD) memory.releaseUnused();
    const room = memory.reserve(null);
    try {
      const imported = (await this.#run({ record, now: now() }, room.raiseTo)) as ImportedTable;
      room.raiseTo(imported.memory);
      storage.require('new', record.length);
      queries.transaction(() => {
        queries.saveTable(imported.table, imported.hashes);
        queries.saveConflict(imported.rows);
      });
      memory.noteNeed(imported.links.id, imported.memory);
      return imported.links;
    } finally {
      room.release();
    }
  }

  /** A request to start a conflict, with its scenario already read if that is long YAML. */
  async withScenarioRead(request: unknown): Promise<unknown> {
    if (
      !isMapping(request) ||
      typeof request.scenario !== 'string' ||
      request.scenario.length < SHORT_SCENARIO
    )
      return request;
    return { ...request, scenario: await this.#run({ scenario: request.scenario }) };
  }

  close(): Promise<void> {
    for (const task of this.#underWay) task.abort(busy('The server is stopping.'));
    return this.#thread.close();
  }

  /** `onMemory` stops the task by throwing. */
  async #run(task: ImportTask, onMemory?: (bytes: number) => void): Promise<unknown> {
    if (this.#underWay.size >= MOST_WAITING) throw busy('The server is busy with other imports.');
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(busy('The server took too long to read that.')), LONGEST_MS);
    const onProgress = (bytes: number): void => {
      try {
        if (this.#underWay.has(stop)) onMemory?.(bytes);
      } catch (error) {
        stop.abort(error);
      }
    };
    this.#underWay.add(stop);
    try {
      const result = await this.#thread.run(task, { signal: stop.signal, onProgress });
      if ('code' in result) throw new ServiceError(result.code, result.message);
      return result.value;
    } catch (error) {
      stop.signal.throwIfAborted();
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new ServiceError('too-large', 'That is too large for the server to read.');
    } finally {
      clearTimeout(timer);
      this.#underWay.delete(stop);
    }
  }
}
