import { useEffect, useRef, useState } from 'preact/hooks';
import type { LogEntry } from '../../match/index.js';
import type { ConflictView, Credentials } from '../service/service.js';
import { useSite } from '../shell/site.js';
import { messageOf } from '../ui/hooks.js';
import { toast } from '../ui/toast.js';

/** Events that change how older entries read: an undo strikes them out, and a change of sheet may hide their numbers. */
const REWRITES: readonly string[] = ['undo', 'sheet'];
/** The most entries that are fetched without being asked for, for someone who has been away. */
const LONGEST_CATCH_UP = 500;

export function lastId(log: readonly LogEntry[]): number {
  return log.at(-1)?.id ?? 0;
}

/** Joins a view's latest entries to those kept, unless some were missed or the kept ones are out of date. */
export function mergeLog(kept: readonly LogEntry[], latest: readonly LogEntry[]): readonly LogEntry[] {
  const known = lastId(kept);
  const rewritten = latest.some(({ id, event }) => id > known && REWRITES.includes(event.type));
  if (rewritten || latest[0].id > known + 1) return latest;
  return [...kept.filter(({ id }) => id < latest[0].id), ...latest];
}

export interface Log {
  readonly entries: readonly LogEntry[];
  /** Fetches an older page. Null at the start of the story. */
  readonly earlier: (() => void) | null;
}

export function useLog(credentials: Credentials, view: ConflictView): Log {
  const { service } = useSite();
  const kept = useRef(view.log);
  kept.current = mergeLog(kept.current, view.log);
  const first = kept.current[0].id;
  const [wanted, want] = useState(() => ({
    from: Math.min(first, Math.max((view.seen ?? first) + 1, first - LONGEST_CATCH_UP)),
  }));

  useEffect(() => {
    if (first <= wanted.from) return;
    service.log(credentials, first).then(
      (older) => {
        if (kept.current[0].id !== first || older.length === 0) return;
        kept.current = [...older, ...kept.current];
        want(({ from }) => ({ from: Math.min(from, older[0].id) }));
      },
      (error: unknown) => toast(messageOf(error)),
    );
  }, [first, wanted]);

  return { entries: kept.current, earlier: first > 1 ? () => want({ from: first - 1 }) : null };
}
