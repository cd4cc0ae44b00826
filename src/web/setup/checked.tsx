import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../core/words.js';
import { placeIn } from '../../scenario/places.js';
import { useSite } from '../shell/site.js';
import { startConflict } from '../shell/start.js';
import { Button } from '../ui/button.js';
import { type Fault, focusFault } from '../ui/faults.js';
import { useTask } from '../ui/hooks.js';
import { Problem } from '../ui/notice.js';
import { asDraft, type Checked, check, type Draft } from './draft.js';
import { packScenario } from './link.js';
import { optionsOf } from './options.js';
import { keepUnfinished, type Work } from './play.js';

interface CheckedWork extends Omit<Checked, 'warnings'> {
  /** The scenario, packed for a link. */
  readonly s: string | undefined;
  /** Why it can't be played yet, or did not begin. */
  readonly problems: VNode;
  /** The button that begins it. */
  readonly begin: VNode;
}

/** What set-up and the lab both make of the draft in hand. */
export function useChecked({ draft, play }: Work, beginLabel: string): CheckedWork {
  const { service } = useSite();
  const task = useTask();
  const { scenario, faults } = check(draft);
  const s = useMemo(() => (scenario ? packScenario(asDraft(scenario, draft)) : undefined), [scenario]);
  async function start(): Promise<void> {
    if (scenario && (await startConflict(service, scenario, play))) keepUnfinished(null);
  }
  const problems = (
    <>
      <FaultSummary draft={draft} faults={faults} />
      <Problem>{task.problem}</Problem>
    </>
  );
  const begin = (
    <Button
      icon="flag"
      class="primary"
      disabled={!scenario}
      aria-disabled={task.busy}
      onClick={() => task.run(start)}
    >
      {beginLabel}
    </Button>
  );
  return { scenario, faults, s, problems, begin };
}

/** The first fault, with a way to its field, which may be folded away. */
function FaultSummary({ draft, faults }: { draft: Draft; faults: readonly Fault[] }): VNode | null {
  if (faults.length === 0) return null;
  const [{ path, message }, ...others] = faults;
  const option = optionsOf(draft.rules).find(({ key }) => path.join('.') === `rules.${key}`);
  return (
    <Problem>
      {option?.label ?? placeIn(draft, path)}: {message}{' '}
      {others.length > 0 && `${counted(others.length, 'more field needs', 'more fields need')} mending. `}
      <Button class="small" onClick={() => focusFault(document, message)}>
        Show me
      </Button>
    </Problem>
  );
}
