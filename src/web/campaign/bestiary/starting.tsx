import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { creatureKey } from '../../../bestiary/creature.js';
import { STARTING_BESTIARY } from '../../../bestiary/starting.js';
import { Button } from '../../ui/button.js';
import { useTask } from '../../ui/hooks.js';
import { Problem } from '../../ui/notice.js';
import { toast } from '../../ui/toast.js';
import type { TabProps } from '../tabs.js';
import { creatureCount } from './search.js';

/** Adds those of the starting bestiary whose names the campaign lacks. With none lacking, it draws nothing. */
export function AddStarting({ campaign }: Pick<TabProps, 'campaign'>): VNode | null {
  const task = useTask();
  const lacking = useMemo(() => {
    const known = new Set(campaign.lists.creature.map(({ name }) => creatureKey(name)));
    return STARTING_BESTIARY.filter(({ name }) => !known.has(creatureKey(name)));
  }, [campaign.lists.creature]);
  async function add(): Promise<void> {
    await campaign.saveAll(lacking.map((data) => ({ kind: 'creature', data })));
    toast(`Added ${creatureCount(lacking.length)}.`);
  }
  return lacking.length === 0 ? null : (
    <>
      <Button icon="book" aria-disabled={task.busy} onClick={() => task.run(add)}>
        Add the starting bestiary
      </Button>
      <Problem>{task.problem}</Problem>
    </>
  );
}
