import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Encounter } from '../../campaign/encounter.js';
import { type CampaignLists, charactersIn } from '../../campaign/line-up.js';
import { LIMITS } from '../../core/limits.js';
import { bySide } from '../../core/step.js';
import { useCampaign } from '../campaign/current.js';
import { Unreachable } from '../campaign/unreachable.js';
import { isLocalKey } from '../service/local-keys.js';
import type { ConflictView } from '../service/service.js';
import { useAddress } from '../shell/address.js';
import { go, hrefOf } from '../shell/route.js';
import { playerOfSide } from '../shell/seating.js';
import { useSite } from '../shell/site.js';
import { Button } from '../ui/button.js';
import { useTask } from '../ui/hooks.js';
import { Problem } from '../ui/notice.js';
import { useStored } from '../ui/stored.js';
import { toast } from '../ui/toast.js';
import { useBegin, useDraftQuery } from './checked.js';
import { check } from './draft.js';
import { encounterOf, finished, hasIds } from './encounter.js';
import { exportScenario } from './files.js';
import { EncounterForm, useEncounter } from './form.js';
import { keepUnfinished, playQuery, type Setup, type StoredSetup, upgradedSetup } from './play.js';
import { draftTitle } from './side.js';

interface ConflictProps {
  readonly start: Setup;
  readonly lists: CampaignLists;
  /** The conflict before, whose settings and computer players carry over. */
  readonly previous: ConflictView | undefined;
}

/** A conflict that is being set up, to begin now or to be saved for later. */
export function NewConflict({ start, lists, previous }: ConflictProps): VNode {
  const { facts } = useSite();
  const campaign = useCampaign();
  const task = useTask();
  const [stored, setSetup] = useStored<StoredSetup>('setup', start, 'history');
  const { play } = stored;
  const encounter = useMemo(
    (): Encounter => ({
      ...upgradedSetup(stored, lists).encounter,
      players: play.players ?? bySide((side) => playerOfSide(previous?.seats ?? [], side)),
      settings: { ...previous?.settings, ...play.settings },
    }),
    [stored],
  );
  function change(changed: Encounter): void {
    const chosen = {
      ...(changed.players !== encounter.players && { players: changed.players }),
      ...(changed.settings !== encounter.settings && { settings: changed.settings }),
    };
    const next = { encounter: changed, play: { ...play, ...chosen } };
    setSetup(next);
    keepUnfinished(next);
  }
  const form = useEncounter({ value: encounter, onChange: change }, lists);
  const draft = form.draft.value;
  const { scenario } = check(draft);
  const query = { ...useDraftQuery(draft), ...playQuery(play) };
  const { begin, problems } = useBegin('Begin', draft, () => encounterOf(draft, lists, encounter), play);
  const opened = useRef(stored);
  useAddress(scenario && stored !== opened.current ? hrefOf('new', query) : null);
  async function save(): Promise<void> {
    const name = draftTitle(draft).slice(0, LIMITS.name);
    await campaign.save('encounter', { ...finished(encounterOf(draft, lists, encounter)), name });
    keepUnfinished(null);
    go(hrefOf('campaign/encounters'));
    toast(
      `Saved ${name}.${hasCharacters ? ' Its characters will come as the roster has them on the day.' : ''}`,
    );
  }
  if (hasIds(encounter) && !campaign.isLoaded) return <Unreachable />;
  const hasCharacters = charactersIn(draft).some(Boolean);
  return (
    <>
      <EncounterForm {...form} />
      {facts.kind === 'local' ? (
        <small>With no server, this game lives only in this browser. You can export it from the table.</small>
      ) : (
        hasCharacters &&
        isLocalKey(campaign.key) && (
          <p class="notice">
            This game will live only in this browser, as its characters do. For players’ phones to reach it,
            first <a href={hrefOf('campaign/settings')}>copy the campaign to the server</a>.
          </p>
        )
      )}
      <div class="setup-bar stack tight">
        {problems}
        <Problem>{task.problem}</Problem>
        <div class="row">
          {begin}
          <Button disabled={!scenario} onClick={() => go(hrefOf('lab', query))}>
            See the odds
          </Button>
          <Button disabled={!scenario} onClick={() => scenario && exportScenario(scenario, draft)}>
            Export
          </Button>
          <Button disabled={!scenario} aria-disabled={task.busy} onClick={() => task.run(save)}>
            Save for later
          </Button>
        </div>
      </div>
    </>
  );
}
