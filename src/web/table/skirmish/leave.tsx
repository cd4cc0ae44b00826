import type { VNode } from 'preact';
import type { ConflictCommand } from '../../service/service.js';
import { Confirmed } from '../confirmed.js';
import { type SkirmishView, useTable } from '../context.js';

export type Leaving = 'fled' | 'surrendered';

interface LeaveProps {
  readonly fighters: readonly number[];
  readonly how: Leaving;
  /** Left out, it is the change that does it out of turn. */
  readonly command?: ConflictCommand;
  readonly class?: string;
  readonly onTaken?: () => void;
}

/** Takes some of one seat's fighters out of the fight, once that is confirmed. */
export function Leave({ fighters, how, command, ...rest }: LeaveProps): VNode {
  const { view } = useTable<SkirmishView>();
  const { name, seat, side } = view.fighters[fighters[0]];
  const alone = fighters.length === 1;
  const verb = how === 'surrendered' ? 'Surrender' : alone ? 'Flee' : 'Break and flee';
  const others = view.fighters.some(
    (each) => each.side === side && each.status === 'standing' && !fighters.includes(each.id),
  );
  return (
    <Confirmed
      {...rest}
      command={command ?? { type: 'change', change: { type: 'leave', fighters, how } }}
      verb={verb}
      question={`${verb}?`}
    >
      This takes {alone ? name : `${view.seats[seat].name} × ${fighters.length}`} out of the fight
      {!others && `, and leaves nobody standing for ${view.sides[side].name}`}. Only the GM can reverse it.
    </Confirmed>
  );
}
