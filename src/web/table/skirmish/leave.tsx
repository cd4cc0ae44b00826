import type { VNode } from 'preact';
import type { ConflictCommand } from '../../service/service.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { type SkirmishView, useTable } from '../context.js';

export type Leaving = 'fled' | 'surrendered';

interface LeaveProps {
  readonly fighters: readonly number[];
  readonly how: Leaving;
  /** Left out, it is the change that does it out of turn. */
  readonly command?: ConflictCommand;
  /** A prompt's words for it, when it is a fighter's own choice. */
  readonly label?: string;
  readonly class?: string;
  readonly onTaken?: () => void;
}

/** Takes some of one seat's fighters out of the fight, once that is confirmed. */
export function Leave({ fighters, how, command, label, class: look, onTaken }: LeaveProps): VNode {
  const { view, send } = useTable<SkirmishView>();
  const { name, seat, side } = view.fighters[fighters[0]];
  const alone = fighters.length === 1;
  const verb = label ?? (how === 'surrendered' ? 'Surrender' : alone ? 'Flee' : 'Break and flee');
  const others = view.fighters.some(
    (each) => each.side === side && each.status === 'standing' && !fighters.includes(each.id),
  );
  const leave = (): Promise<void> =>
    send(command ?? { type: 'change', change: { type: 'leave', fighters, how } }).then(onTaken);
  return (
    <ConfirmButton class={look} icon="flag" verb={verb} title={`${verb}?`} onConfirm={leave}>
      This takes {alone ? name : `${view.seats[seat].name} × ${fighters.length}`} out of the fight
      {!others && `, and leaves nobody standing for ${view.sides[side].name}`}. Only the GM can reverse it.
    </ConfirmButton>
  );
}
