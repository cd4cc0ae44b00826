import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ConflictView, Credentials } from '../service/service.js';
import { useSite } from '../shell/site.js';
import { Button } from '../ui/button.js';
import { useTable } from './context.js';
import { Entries } from './entries.js';
import { lastId } from './log.js';

const READING_MS = 1_000;
/** A page that was hidden for less than this, as when a phone's screen sleeps, shows no summary of what it missed. */
const AWAY_MS = 10 * 60_000;

export interface Absence {
  /** The last entry read before this visit. Null once the reader has caught up. */
  readonly since: number | null;
  dismiss(): void;
}

/** Notices what was missed between visits, and tells the table how far this seat has read. */
export function useCatchUp(credentials: Credentials, view: ConflictView): Absence {
  const { service } = useSite();
  const { seen } = view;
  const latest = lastId(view.log);
  const [since, setSince] = useState(() =>
    seen !== null && view.log.some(({ id, event }) => id > seen && event.type !== 'round') ? seen : null,
  );
  const [left, setLeft] = useState<{ at: number; latest: number } | null>(null);

  useEffect(() => {
    function turned(): void {
      if (left && seen !== null && Date.now() - left.at > AWAY_MS) setSince(since ?? left.latest);
      setLeft(document.hidden ? { at: Date.now(), latest } : null);
    }
    document.addEventListener('visibilitychange', turned);
    return () => document.removeEventListener('visibilitychange', turned);
  });

  const reading = seen !== null && since === null && left === null;
  useEffect(() => {
    if (!reading || latest <= seen) return undefined;
    // If this is lost, the next visit only repeats a few lines.
    const timer = setTimeout(() => service.markSeen(credentials, latest).catch(() => {}), READING_MS);
    return () => clearTimeout(timer);
  }, [reading, latest]);

  return { since: since !== null && since < latest ? since : null, dismiss: () => setSince(null) };
}

export function CatchUp({ since, onDone }: { since: number; onDone: () => void }): VNode {
  const { log } = useTable();
  const title = since === 0 ? 'The story so far' : 'Since your last visit';
  return (
    <section class="panel stack tight catch-up" aria-label={title}>
      <div class="row apart">
        <h2>{title}</h2>
        <Button class="small" onClick={onDone}>
          Caught up
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="missed" tabIndex={0}>
        <Entries entries={log.filter(({ id }) => id > since)} />
      </div>
    </section>
  );
}
