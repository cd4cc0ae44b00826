import { TiltyardError } from '../../core/errors.js';
import type { Role } from '../../match/seats.js';
import type { Analyst } from '../../tables/analyst.js';
import { ComputerSeats } from '../../tables/computer.js';
import type { Conflict, TableHost } from '../../tables/conflict.js';
import { runsByItself } from '../../tables/stage.js';
import { isLeftBehind } from '../../tables/stopped.js';
import { type Holder, holdersOf, roleOf } from '../../tables/table.js';
import { conflictView } from '../../tables/view.js';
import { localKey, tableOfKey } from './local-keys.js';
import { Queries, type Reading, type Writing } from './queries.js';
import { fairRandom } from './random.js';
import { type Credentials, ServiceError, type Watcher } from './service.js';

export interface Visit extends Reading {
  readonly conflict: Conflict;
  readonly role: Role;
}

function needsServer(): never {
  throw new ServiceError('bad-input', 'Deadlines and Discord messages need a Tiltyard server.');
}

export const HOST: TableHost = {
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

/** Runs the tables of this browser: reads them by key, changes them, and tells every tab. */
export class LocalClub {
  readonly queries: Queries;
  readonly #analyst: Analyst;
  readonly #tabs: BroadcastChannel;
  readonly #watches = new Set<(table: string) => Promise<void>>();
  readonly #computers = new Map<string, ComputerSeats>();

  constructor(name: string, analyst: Analyst) {
    this.queries = new Queries(name);
    this.#analyst = analyst;
    this.#tabs = new BroadcastChannel(name);
    this.#tabs.onmessage = ({ data }: MessageEvent<string>) => this.#refresh(data);
  }

  async admit(key: string, id?: string): Promise<Reading & { holder: Holder }> {
    const reading = await this.queries.read(tableOfKey(key), id);
    const holder = reading && holdersOf(reading.table).find((each) => localKey(reading.table, each) === key);
    if (reading && holder !== null && holder !== undefined) return { ...reading, holder };
    if (id && !reading) throw new ServiceError('not-found', 'This browser has no such conflict.');
    throw new ServiceError(
      'wrong-key',
      'This link opens nothing here. A game with no server lives only in the browser that began it.',
    );
  }

  async visit({ id, key }: Credentials): Promise<Visit> {
    const { conflict, holder, ...reading } = await this.admit(key, id);
    if (!conflict)
      throw new ServiceError('not-found', 'There is no such conflict. It may have been deleted.');
    return { ...reading, conflict, role: roleOf(conflict, holder) };
  }

  /** False if another change came first. */
  async write(read: Reading | null, writing: Writing): Promise<boolean> {
    if (writing.conflicts?.some(({ post }) => post.deadline)) needsServer();
    if (!(await this.queries.write(read, writing))) return false;
    this.#tabs.postMessage(writing.table.id);
    await this.#refresh(writing.table.id);
    for (const conflict of writing.conflicts ?? []) this.#playOn(conflict);
    return true;
  }

  /** Works out a change and stores it, starting again if another came first. */
  async change<W extends Writing>(
    credentials: Credentials,
    plan: (visit: Visit, host: TableHost) => W,
  ): Promise<W> {
    for (;;) {
      const visit = await this.visit(credentials);
      const writing = plan(visit, this.#hostOf(visit.conflict));
      const same =
        writing.table === visit.table && writing.conflicts?.every((each) => each === visit.conflict);
      if (same || (await this.write(visit, writing))) return writing;
    }
  }

  watch(credentials: Credentials, watcher: Watcher): () => void {
    let version = -1;
    let wasPlayed = false;
    const refresh = async (table: string): Promise<void> => {
      if (table !== tableOfKey(credentials.key)) return;
      const visit = await this.visit(credentials).catch((error) => {
        if (this.#watches.delete(refresh)) watcher.onEnd?.(asServiceError(error));
      });
      if (!visit || !this.#watches.has(refresh)) return;
      const view = conflictView(visit, visit.role);
      if (view.version <= version) return;
      if (version < 0) watcher.onConnection?.('live');
      // The page may have been closed while the computer was thinking, or the conflict left for one now deleted.
      if (!wasPlayed) this.#playOn(visit.conflict);
      wasPlayed = !isLeftBehind(visit);
      version = view.version;
      watcher.onView(view);
    };
    this.#watches.add(refresh);
    void refresh(tableOfKey(credentials.key));
    return () => this.#watches.delete(refresh);
  }

  async #refresh(table: string): Promise<void> {
    await Promise.all([...this.#watches].map((refresh) => refresh(table)));
  }

  #computerOf({ id, table }: Conflict): ComputerSeats {
    const computer =
      this.#computers.get(id) ??
      new ComputerSeats(
        (turn) => this.#analyst.choose(id, turn),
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

  async #wake(table: string, id: string): Promise<void> {
    const reading = await this.queries.read(table, id);
    if (!reading?.conflict) return;
    const { conflict } = reading;
    if (isLeftBehind({ ...reading, conflict })) return;
    const next = this.#computerOf(conflict).carryOn(conflict, this.#hostOf(conflict));
    if (next !== conflict && !(await this.write(reading, { table: reading.table, conflicts: [next] })))
      await this.#wake(table, id);
  }
}
