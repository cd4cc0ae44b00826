import type { VNode } from 'preact';
import { counted } from '../../../core/words.js';
import type { DicePrompt } from '../../../match/view.js';
import { describeAim, describeRecovery } from '../../../systems/skirmish/board-words.js';
import { type SkirmishView, useTable } from '../context.js';
import { RealDice } from '../gm/real-dice.js';

const IN_ORDER = 'Type the faces in order, and press Enter. Any left blank at the end are asked for again.';

/** The form for real dice, with whose they are and what they are for. */
export function DiceDue({ prompt }: { prompt: DicePrompt }): VNode {
  const { sides, testing, ability, rules } = useTable<SkirmishView>().view;
  const { target, run } = prompt;
  const more = run.length - 1;
  const hints = run.map(
    ({ status }, fighter) =>
      status && describeRecovery({ fighter, status, endsOn: rules.statuses[status].endsOn ?? null }, run),
  );
  return (
    <RealDice prompt={prompt} hints={more > 0 ? hints : []}>
      <p class="wraps">
        {testing !== null && (
          <>
            A test of morale for <b>{sides[testing].name}</b>. They flee if the sum is above{' '}
            {sides[testing].morale}.
          </>
        )}
        {prompt.status && (more > 0 ? 'Each of these may end a status.' : hints[0])}
        {target && describeAim(run[0].name, target, ability)}
        {target && more > 0 && ` Then ${counted(more, 'more attack')}, each aimed as its turn comes.`}
        {more > 0 && ` ${IN_ORDER}`}
      </p>
    </RealDice>
  );
}
