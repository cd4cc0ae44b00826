import type { VNode } from 'preact';
import { useTable } from './context.js';
import { Entries } from './entries.js';

const SHOWN = 2;

/** On a phone or behind the cover the story is out of sight, so what has just been said is repeated. */
export function LatestWords(): VNode | null {
  const { view, log } = useTable();
  const said = log.filter(({ event, round }) => event.type === 'say' && round >= view.round - 1);
  return said.length === 0 ? null : (
    <section class="latest-words" aria-label="The latest words">
      <Entries entries={said.slice(-SHOWN)} />
    </section>
  );
}
