import type { VNode } from 'preact';
import type { Encounter, Shelves } from '../../../campaign/encounter.js';
import { LIMITS } from '../../../core/limits.js';
import { sameName } from '../../../input/names.js';
import { same } from '../../../input/source.js';
import type { Scenario } from '../../../scenario/scenario.js';
import { titleOf } from '../../../scenario/title.js';
import { keepUnfinished } from '../../setup/play.js';
import { go, hrefOf } from '../../shell/route.js';
import { Button } from '../../ui/button.js';
import { useTask } from '../../ui/hooks.js';
import { Problem } from '../../ui/notice.js';
import { toast } from '../../ui/toast.js';
import { useCampaign } from '../current.js';

type Play = Pick<Encounter, 'players' | 'settings'>;

/** Whoever on the first side bears a character's name is that character, and comes as the roster has them on the day. */
function encounterOf(scenario: Scenario, play: Play, shelves: Shelves): Encounter {
  const { rules, sides } = scenario;
  const [ours, theirs] = sides;
  const people: readonly { name: string; count?: number }[] =
    'fighters' in ours ? ours.fighters : ours.members;
  const ids = people.map(({ name, count = 1 }) =>
    count === 1 ? shelves.character.find((character) => sameName(character.name, name))?.id : undefined,
  );
  const others = people.filter((_, place) => !ids[place]);
  return {
    name: titleOf(scenario).slice(0, LIMITS.name),
    notes: '',
    rules,
    ruleSet: shelves['rule-set'].find((saved) => same(saved.rules, rules))?.id ?? null,
    party: ids.filter((id) => id !== undefined),
    creatures: [],
    sides: [{ ...ours, ['fighters' in ours ? 'fighters' : 'members']: others }, { ...theirs }],
    ...play,
  };
}

/** Keeps what has been set up as one of the open campaign's encounters. With no campaign, it draws nothing. */
export function SaveEncounter({ scenario, ...play }: Play & { scenario: Scenario | null }): VNode | null {
  const campaign = useCampaign();
  const task = useTask();
  if (!campaign) return null;
  const save = async (): Promise<void> => {
    const encounter = encounterOf(scenario as Scenario, play, campaign.lists);
    await campaign.save('encounter', encounter);
    keepUnfinished(null);
    go(hrefOf('campaign/encounters'));
    const party =
      encounter.party.length > 0 ? ' Its characters will come as the roster has them on the day.' : '';
    toast(`Saved ${encounter.name}.${party}`);
  };
  return (
    <>
      <Button disabled={!scenario} aria-disabled={task.busy} onClick={() => task.run(save)}>
        Save for later
      </Button>
      <Problem>{task.problem}</Problem>
    </>
  );
}
