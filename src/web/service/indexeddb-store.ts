import { latestOf } from '../../campaign/fight.js';
import type { TableNews } from '../../campaign/following.js';
import type { CampaignChange, FollowedTables } from '../../campaign/store.js';
import { TiltyardError } from '../../core/errors.js';
import { atOnce } from '../../match/work.js';
import type { Analyst } from '../../table-service/analyst.js';
import { ComputerSeats } from '../../table-service/computer.js';
import type { Conflict, TableHost } from '../../table-service/conflict.js';
import { noConflict } from '../../table-service/errors.js';
import { runsByItself } from '../../table-service/stage.js';
import { isLeftBehind } from '../../table-service/stopped.js';
import type { ConflictAccess, Keys, TableAccess, TableStore } from '../../table-service/store.js';
import {
  type ConflictAtTable,
  type Holder,
  holdersOf,
  roleOf,
  type Table,
} from '../../table-service/table.js';
import { conflictView } from '../../table-service/view.js';
import { IndexedDbCampaigns } from './indexeddb-campaigns.js';
import { localKey, tableOfKey } from './local-keys.js';
import { Queries, type Reading, type Writing } from './queries.js';
import { fairRandom, randomId } from './random.js';
import { type ConflictView, type Credentials, ServiceError, type Watcher } from './service.js';

/** Another write came between a job's read and its own. */
class Overtaken extends Error {}

async function untilNotOvertaken<T>(job: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await job();
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }
}

function needsServer(): never {
  throw new ServiceError('bad-input', 'Deadlines and Discord messages need a Tiltyard server.');
}

const HOST: TableHost = {
  now: Date.now,
  random: fairRandom,
  maxSteps: 200,
  maxRounds: 1_000,
  requireChannel: needsServer,
};

export function asServiceError(error: unknown): ServiceError {
  if (error instanceof ServiceError) return error;
  if (error instanceof TiltyardError) return new ServiceError(error.code, error.message);
  if (error instanceof DOMException)
    return new ServiceError(
      'storage',
      `This browser could not keep the game (${error.name}), so nothing was changed.`,
    );
  return new ServiceError('internal', `Something failed: ${error}`);
}

/** This browser's tables. Its tabs share them, so a job whose write is overtaken runs again. */
export class IndexedDbStore implements TableStore<ConflictView>, FollowedTables {
  readonly host: TableHost = HOST;
  /** A local key holds no secret, so none derives from the GM's. */
  readonly keys: Keys = {
    newId: randomId,
    newGmKey: () => '',
    keyOf: (table, _gmKey, holder) => localKey(table, holder),
  };
  readonly mostConflictsAtTable: number = Number.POSITIVE_INFINITY;
  readonly finish = atOnce;
  readonly campaigns: IndexedDbCampaigns;
  readonly #queries: Queries;
  readonly #tabs: BroadcastChannel;
  readonly #watches = new Set<(table: string) => Promise<void>>();
  readonly #computers = new Map<string, ComputerSeats>();

  constructor(
    name: string,
    private readonly analyst: Analyst,
  ) {
    this.#queries = new Queries(name);
    this.campaigns = new IndexedDbCampaigns(`${name}-campaigns`);
    this.#tabs = new BroadcastChannel(name);
    this.#tabs.onmessage = ({ data }: MessageEvent<string>) => this.#refresh(data);
  }

  add({ table, conflict }: ConflictAtTable): Promise<void> {
    return this.#write(null, { table, conflicts: [conflict] });
  }

  withTable<T>(key: string, _id: string | null, job: (access: TableAccess) => Promise<T>): Promise<T> {
    return untilNotOvertaken(async () => {
      const read = await this.#admit(key);
      return job({
        ...read,
        summaries: () => this.#queries.summaries(read.table),
        remove: async (removed, table) => {
          if (!read.table.conflicts.includes(removed))
            throw new ServiceError('not-found', 'There is no such conflict.');
          await this.#tellCampaigns(table.id);
          await this.#write(read, { table, conflicts: [], removed });
        },
      });
    });
  }

  withConflict<T>(
    credentials: Credentials,
    job: (access: ConflictAccess<ConflictView>) => T | Promise<T>,
  ): Promise<T> {
    return untilNotOvertaken(async () => job(await this.#access(credentials)));
  }

  /** Campaigns have a database of their own, so the tables' keys follow in further writes. Local keys guard nothing. */
  async writeCampaign(change: CampaignChange): Promise<boolean> {
    if (!(await this.campaigns.write(change))) return false;
    for (const { table } of change.tableKeys ?? []) await this.#reissue(table.id, table.reissues);
    return true;
  }

  #reissue(id: string, issues: Table['reissues']): Promise<void> {
    return untilNotOvertaken(async () => {
      const read = await this.#queries.read(id);
      if (!read) return;
      const table = { ...read.table, reissues: { ...read.table.reissues, ...issues } };
      await this.#write(read, { table, conflicts: [] });
    });
  }

  watch(credentials: Credentials, watcher: Watcher): () => void {
    let version = -1;
    let wasPlayed = false;
    const refresh = async (table: string): Promise<void> => {
      if (table !== tableOfKey(credentials.key)) return;
      const access = await this.#access(credentials).catch((error) => {
        if (this.#watches.delete(refresh)) watcher.onEnd?.(asServiceError(error));
      });
      if (!access || !this.#watches.has(refresh)) return;
      const view = access.view();
      if (view.version <= version) return;
      // The page may have been closed while the computer was thinking, or the conflict left for one now deleted.
      if (!wasPlayed) this.#playOn(access.conflict);
      if (version < 0) void this.#tellCampaigns(table);
      wasPlayed = !isLeftBehind(access);
      version = view.version;
      watcher.onView(view);
    };
    this.#watches.add(refresh);
    void refresh(tableOfKey(credentials.key));
    return () => this.#watches.delete(refresh);
  }

  async #admit(key: string, id?: string): Promise<Reading & { holder: Holder }> {
    const reading = await this.#queries.read(tableOfKey(key), id);
    const holder = reading && holdersOf(reading.table).find((each) => localKey(reading.table, each) === key);
    if (reading && holder !== null && holder !== undefined) return { ...reading, holder };
    if (reading && (await this.#finishReissue(reading.table))) return this.#admit(key, id);
    if (id && !reading) throw new ServiceError('not-found', 'This browser has no such conflict.');
    throw new ServiceError(
      'wrong-key',
      'This link opens nothing here. A game with no server lives only in the browser that began it.',
    );
  }

  /** A tab may be closed between `writeCampaign`'s writes. True if a campaign had newer keys than the table, which now has them. */
  async #finishReissue({ id, reissues }: Table): Promise<boolean> {
    const keys = await this.campaigns.keysTo(id);
    const newer = keys.filter(({ holder, issue }) => issue > (reissues[holder] ?? 0));
    if (newer.length === 0) return false;
    await this.#reissue(id, Object.fromEntries(newer.map(({ holder, issue }) => [holder, issue])));
    return true;
  }

  async #write(read: Reading | null, writing: Writing): Promise<void> {
    if (writing.conflicts.some(({ post }) => post.deadline)) needsServer();
    if (!(await this.#queries.write(read, writing))) throw new Overtaken();
    await this.#tellCampaigns(writing.table.id);
    this.#tabs.postMessage(writing.table.id);
    await this.#refresh(writing.table.id);
    for (const conflict of writing.conflicts) this.#playOn(conflict);
  }

  /** A move is stored even if this fails, or the tab is closed first. A campaign catches up when the table is next opened. */
  #tellCampaigns(table: string): Promise<void> {
    return this.campaigns.follow(table, (fight) => this.#news(table, latestOf(fight).id)).catch(() => {});
  }

  /** The table as it is stored now, with its latest conflict and the one that a campaign last heard of. */
  async #news(id: string, lastHeard: string): Promise<TableNews> {
    const read = await this.#queries.read(id, lastHeard);
    if (!read) return { table: { id, conflicts: [], reissues: {} }, conflicts: [] };
    const latest = read.table.conflicts.at(-1);
    const other = latest === lastHeard ? null : await this.#queries.read(id, latest);
    return { table: read.table, conflicts: [read.conflict, other?.conflict].filter((each) => !!each) };
  }

  async #access({ id, key }: Credentials): Promise<ConflictAccess<ConflictView>> {
    const read = await this.#admit(key, id);
    const { table, conflict, holder } = read;
    if (!conflict) throw noConflict();
    const role = roleOf(conflict, holder);
    let stored = { table, conflict };
    return {
      ...stored,
      role,
      host: this.#hostOf(conflict),
      view: () => conflictView(stored, role),
      save: async (change, answer) => {
        await this.#write(read, change);
        stored = {
          table: change.table,
          conflict: change.conflicts.find((each) => each.id === id) ?? conflict,
        };
        return answer();
      },
    };
  }

  async #refresh(table: string): Promise<void> {
    await Promise.all([...this.#watches].map((refresh) => refresh(table)));
  }

  #computerOf({ id, table }: Conflict): ComputerSeats {
    const computer =
      this.#computers.get(id) ??
      new ComputerSeats(
        (turn) => this.analyst.choose(id, turn),
        () => this.#wake(table, id),
      );
    this.#computers.set(id, computer);
    return computer;
  }

  #hostOf(conflict: Conflict): TableHost {
    return { ...HOST, computer: this.#computerOf(conflict).choose };
  }

  #playOn(conflict: Conflict): void {
    if (runsByItself(conflict)) setTimeout(() => this.#wake(conflict.table, conflict.id));
  }

  #wake(table: string, id: string): Promise<void> {
    return untilNotOvertaken(async () => {
      const read = await this.#queries.read(table, id);
      const conflict = read?.conflict;
      if (!conflict || isLeftBehind({ table: read.table, conflict })) return;
      const next = this.#computerOf(conflict).carryOn(conflict, this.#hostOf(conflict));
      if (next !== conflict) await this.#write(read, { table: read.table, conflicts: [next] });
    });
  }
}
