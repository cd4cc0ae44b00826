import type { VNode } from 'preact';
import { capitalised, counted } from '../../core/words.js';
import { type ConflictSummary, hasCode, type Service, type TableSummary } from '../service/service.js';
import { forgetKey, tableHref, useKeys } from '../shell/keys.js';
import { unansweredReissue } from '../shell/reissues.js';
import { useSite } from '../shell/site.js';
import { reissueGmKey } from '../table/gm/reissue.js';
import { IconButton } from '../ui/button.js';
import { ConfirmButton } from '../ui/dialog.js';
import { download, fileStem } from '../ui/files.js';
import { messageOf, useLoad } from '../ui/hooks.js';
import { Problem } from '../ui/notice.js';
import { Shield } from '../ui/shield.js';
import { fromNow } from '../ui/times.js';
import { toast } from '../ui/toast.js';

interface Listed extends ConflictSummary {
  readonly key: string;
  readonly holder: TableSummary['holder'];
  readonly current: boolean;
}

interface Listing {
  readonly listed: readonly Listed[];
  /** Keys that open nothing. They are kept until the reader says, as another server may be at this address today. */
  readonly dead: readonly string[];
  readonly problem: string | null;
}

const RANKS = ['gm', 'player', 'spectator'];

async function tableOf(service: Service, key: string): Promise<TableSummary & { key: string }> {
  try {
    return { ...(await service.table(key)), key };
  } catch (error) {
    const id = hasCode(error, 'wrong-key') && unansweredReissue(key)?.id;
    if (!id) throw error;
    return tableOf(service, await reissueGmKey(service, { id, key }));
  }
}

async function list(service: Service, keys: readonly string[]): Promise<Listing> {
  const dead: string[] = [];
  const tables: (TableSummary & { key: string })[] = [];
  let problem: string | null = null;
  await Promise.all(
    keys.map(async (key) => {
      try {
        tables.push(await tableOf(service, key));
      } catch (error) {
        if (hasCode(error, 'wrong-key')) dead.push(key);
        else problem = `Some conflicts could not be listed. ${messageOf(error)}`;
      }
    }),
  );
  // A GM who has tried the players' links holds several keys to one table.
  const listed = tables
    .sort((one, another) => RANKS.indexOf(one.holder) - RANKS.indexOf(another.holder))
    .filter(({ table }, index) => tables.findIndex((other) => other.table === table) === index)
    .flatMap(({ key, holder, current, conflicts }) =>
      conflicts.map((each) => ({ ...each, key, holder, current: each.id === current })),
    )
    .sort((one, another) => another.updatedAt - one.updatedAt);
  return { listed, dead, problem };
}

/** The open and finished conflicts of every key that this browser holds. */
export function Conflicts(): VNode | null {
  const { service } = useSite();
  const keys = useKeys();

  const { value } = useLoad(() => list(service, keys), [keys.join()]);
  if (!value || keys.length === 0) return null;
  const { listed, dead, problem } = value;
  const open = listed.filter(({ result, current }) => current && !result);
  const finished = listed.filter((each) => !open.includes(each));
  return (
    <section class="stack tight" aria-label="Your conflicts">
      <h2 class="ruled">Your conflicts</h2>
      <Problem>{problem}</Problem>
      {open.length > 0 && <Rows label="Open" conflicts={open} />}
      {finished.length > 0 && (
        <details open={open.length === 0}>
          <summary>Finished ({finished.length})</summary>
          <Rows label="Finished" conflicts={finished} />
        </details>
      )}
      {dead.length > 0 && (
        <p class="row faint">
          This browser holds {counted(dead.length, 'link')} that no longer{' '}
          {dead.length === 1 ? 'opens' : 'open'} anything here.
          <ConfirmButton
            class="small"
            label="Forget"
            title="Forget those links?"
            verb="Forget them"
            onConfirm={() => dead.forEach(forgetKey)}
          >
            They were probably reissued or deleted. Keep them if the server is only off, or running on other
            data.
          </ConfirmButton>
        </p>
      )}
    </section>
  );
}

function describeProgress({ result, sides, round, current }: Listed): string {
  if (!result) return current ? `round ${round}` : `left in round ${round}`;
  return result === 'first' ? `${sides[0]} won` : result === 'second' ? `${sides[1]} won` : `a ${result}`;
}

function Rows({ label, conflicts }: { label: string; conflicts: readonly Listed[] }): VNode {
  const { service } = useSite();
  function save({ id, key, title }: Listed): void {
    service.exportRecord({ id, key }).then(
      (record) => download(`${fileStem(title)}.record.json`, record, 'application/json'),
      (error: unknown) => toast(messageOf(error)),
    );
  }
  return (
    <ul class="plain columns conflicts" aria-label={label}>
      {conflicts.map((conflict) => {
        const { id, key, title, sides, system, holder, current, updatedAt } = conflict;
        return (
          <li key={id}>
            <div class="arms">
              <Shield name={sides[0]} side={0} />
              <Shield name={sides[1]} side={1} />
            </div>
            <p>
              <a href={tableHref(key, current ? undefined : id)}>{title}</a>
              <small>
                {capitalised(system)}, {describeProgress(conflict)} ·{' '}
                {fromNow(Math.min(updatedAt, Date.now()))}
                {holder !== 'gm' && ` · as a ${holder}`}
              </small>
            </p>
            {holder === 'gm' && (
              <IconButton
                icon="download"
                title="Export the record"
                label={`Export the record of ${title}`}
                onClick={() => save(conflict)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
