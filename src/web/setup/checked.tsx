import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Encounter } from '../../campaign/encounter.js';
import { counted } from '../../core/words.js';
import { placeIn } from '../../scenario/places.js';
import { useSite } from '../shell/site.js';
import { type Play, startEncounter } from '../shell/start.js';
import { Button } from '../ui/button.js';
import { focusFault } from '../ui/faults.js';
import { useTask } from '../ui/hooks.js';
import { Problem } from '../ui/notice.js';
import { asDraft, check, type Draft } from './draft.js';
import { finished, hasIds, idsOf } from './encounter.js';
import { packed, packScenario } from './link.js';
import { optionsOf } from './options.js';
import { keepUnfinished } from './play.js';

/** The parts of an address that open this draft: its scenario, and its characters' and creatures' ids. None while it has a fault. */
export function useDraftQuery(draft: Draft): { s?: string; ids?: string } {
  return useMemo(() => {
    const { scenario } = check(draft);
    if (!scenario) return {};
    return {
      s: packScenario(asDraft(scenario, draft)),
      ids: hasIds(draft) ? packed(idsOf(draft)) : undefined,
    };
  }, [draft]);
}

/** The button that begins a conflict, and why it can't be played yet or did not begin. */
export function useBegin(
  label: string,
  draft: Draft,
  encounter: () => Encounter,
  play: Play,
): { begin: VNode; problems: VNode } {
  const { service } = useSite();
  const task = useTask();
  async function start(): Promise<void> {
    if (await startEncounter(service, finished(encounter()), play)) keepUnfinished(null);
  }
  const problems = (
    <>
      <FaultSummary draft={draft} />
      <Problem>{task.problem}</Problem>
    </>
  );
  const begin = (
    <Button
      icon="flag"
      class="primary"
      disabled={!check(draft).scenario}
      aria-disabled={task.busy}
      onClick={() => task.run(start)}
    >
      {label}
    </Button>
  );
  return { problems, begin };
}

/** The first fault, with a way to its field, which may be folded away. */
export function FaultSummary({ draft }: { draft: Draft }): VNode | null {
  const { faults, lack } = check(draft);
  if (lack) return <p class="wraps">{lack}</p>;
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
