import { moveShape } from '../match/command-schema.js';
import type { LogEntry } from '../match/log.js';
import type { Match } from '../match/match.js';
import { forbid, requireGm } from '../match/permissions.js';
import { exportRecord, recordText } from '../match/record.js';
import { type Analyst, adviceFor, oddsFor } from './analyst.js';
import type { AdviceAnswer, OddsAnswer } from './answers/figures.js';
import type { Links, TableSummary } from './answers/table.js';
import { act, markSeen } from './commands.js';
import type { Conflict } from './conflict.js';
import { ServiceError } from './errors.js';
import { newTable, nextAtTable, tableAround } from './opening.js';
import {
  logQueryShape,
  nonceOfRefused,
  oddsQueryShape,
  readReceipt,
  readRequest,
  reissueShape,
  seenShape,
} from './requests.js';
import { alreadyFollowed, isLeftBehind } from './stopped.js';
import type { ConflictAccess, TableStore } from './store.js';
import { type ConflictAtTable, type Credentials, linksOf, reissue, seatEveryone } from './table.js';
import { conflictLog, conflictMarkdown } from './view.js';

const LOG_PAGE = 100;

/** All that the holder of a key can do, on a server or in a browser. A request is read only once its key is checked. */
export class UseCases<View> {
  constructor(
    private readonly store: TableStore<View>,
    private readonly analyst: Analyst,
  ) {}

  async create(request: unknown): Promise<Links> {
    const { host, keys } = this.store;
    return this.#add(newTable(request, host, keys.newId));
  }

  async importMatch(match: Match): Promise<Links> {
    const { host, keys } = this.store;
    return this.#add(tableAround(match, host, keys.newId));
  }

  /** `characters` is given by a campaign that starts it, so that who is in it is stored with it. */
  next(
    credentials: Credentials,
    request: unknown,
    characters: Conflict['characters'] = null,
  ): Promise<Links> {
    const { host, keys, mostConflictsAtTable: most } = this.store;
    return this.#asGm(credentials, 'start the next conflict', (access) => {
      if (access.table.conflicts.length >= most)
        throw new ServiceError('over-limit', `This table is at the limit of ${most} conflicts.`);
      const { table, conflict, earlier } = nextAtTable(access, request, host, keys.newId);
      return access.save({ table, conflicts: [{ ...conflict, characters }, earlier] }, () =>
        this.#linksOf({ table, conflict }, credentials.key),
      );
    });
  }

  remove({ id, key }: Credentials): Promise<void> {
    return this.store.withTable(key, id, ({ table, holder, remove }) => {
      requireGm(holder, 'delete a conflict');
      const conflicts = table.conflicts.filter((each) => each !== id);
      return remove(id, { ...table, version: table.version + 1, conflicts });
    });
  }

  table(key: string): Promise<TableSummary> {
    return this.store.withTable(key, null, async ({ table, holder, summaries }) => ({
      table: table.id,
      holder: typeof holder === 'number' ? 'player' : holder,
      current: table.conflicts.at(-1) as string,
      conflicts: await summaries(),
    }));
  }

  view(credentials: Credentials): Promise<View> {
    return this.store.withConflict(credentials, (access) => access.view());
  }

  log(credentials: Credentials, query: unknown): Promise<LogEntry[]> {
    return this.store.withConflict(credentials, ({ conflict, role }) => {
      const page = readRequest(logQueryShape, query);
      const [before, after] = [page.before, page.after].map((id) => (id ? Number(id) : undefined));
      return conflictLog(conflict, role, { before, after, limit: LOG_PAGE });
    });
  }

  markSeen(credentials: Credentials, request: unknown): Promise<void> {
    return this.store.withConflict(credentials, async ({ table, conflict, role, save }) => {
      const marked = markSeen(conflict, role, readRequest(seenShape, request).entry);
      if (marked !== conflict) await save({ table, conflicts: [marked] }, () => {});
    });
  }

  move(credentials: Credentials, request: unknown): Promise<View> {
    return this.store.withConflict(credentials, (access) => {
      if (access.role === 'spectator') forbid('A spectator can only watch.');
      return carryOut(access, { ...readRequest(moveShape, request), type: 'move' });
    });
  }

  send(credentials: Credentials, command: unknown, receipt?: string): Promise<View> {
    return this.store.withConflict(credentials, (access) => carryOut(access, command, readReceipt(receipt)));
  }

  links(credentials: Credentials): Promise<Links> {
    return this.#asGm(credentials, 'see the links', (access) => this.#linksOf(access, credentials.key));
  }

  reissue(credentials: Credentials, request: unknown): Promise<Links> {
    return this.#reissue(credentials, request).catch((error) => {
      const nonce = nonceOfRefused(request, error);
      if (!nonce) throw error;
      return this.links({ ...credentials, key: this.store.keys.newGmKey(credentials.key, nonce) });
    });
  }

  #reissue(credentials: Credentials, request: unknown): Promise<Links> {
    return this.store.withConflict(credentials, (access) => {
      const { link, nonce } = readRequest(reissueShape, request);
      requireGm(access.role, 'reissue a link');
      const table = reissue(access, link);
      const gmKey = link === 'gm' ? this.store.keys.newGmKey(credentials.key, nonce) : credentials.key;
      return access.save({ table, conflicts: [], gmKey }, () =>
        this.#linksOf({ table, conflict: access.conflict }, gmKey),
      );
    });
  }

  exportRecord(credentials: Credentials): Promise<string> {
    return this.#asGm(credentials, 'export the record', ({ conflict }) =>
      this.store.finish(recordText(exportRecord(conflict.match))),
    );
  }

  exportMarkdown(credentials: Credentials): Promise<string> {
    return this.store.withConflict(credentials, ({ conflict, role }) =>
      this.store.finish(conflictMarkdown(conflict, role)),
    );
  }

  odds(credentials: Credentials, query: unknown = {}): Promise<OddsAnswer> {
    return this.store.withConflict(credentials, ({ conflict, role }) =>
      oddsFor(conflict, role, this.analyst, readRequest(oddsQueryShape, query).estimate === 'true'),
    );
  }

  advice(credentials: Credentials): Promise<AdviceAnswer> {
    return this.store.withConflict(credentials, ({ conflict, role }) =>
      adviceFor(conflict, role, this.analyst),
    );
  }

  #asGm<T>(
    credentials: Credentials,
    action: string,
    job: (access: ConflictAccess<View>) => T | Promise<T>,
  ): Promise<T> {
    return this.store.withConflict(credentials, (access) => {
      requireGm(access.role, action);
      return job(access);
    });
  }

  async #add(atTable: ConflictAtTable): Promise<Links> {
    const gmKey = this.store.keys.newGmKey();
    await this.store.add(atTable, gmKey);
    return this.#linksOf(atTable, gmKey);
  }

  #linksOf(atTable: ConflictAtTable, gmKey: string): Links {
    return linksOf(atTable, (holder) => this.store.keys.keyOf(atTable.table, gmKey, holder));
  }
}

/** Gives the view after a command. */
function carryOut<View>(
  access: ConflictAccess<View>,
  command: unknown,
  receipt?: string,
): View | Promise<View> {
  const { table, conflict, role, host, view, save } = access;
  const acted = { table, conflict: act(conflict, role, command, host, receipt) };
  if (acted.conflict === conflict) return view();
  if (isLeftBehind(access)) throw alreadyFollowed();
  // A new seat needs a new link, whose key derives from the GM's. Only the GM can add a seat, so that key is at hand.
  const after = role === 'gm' ? seatEveryone(acted) : acted;
  return save({ table: after.table, conflicts: [after.conflict] }, view);
}
