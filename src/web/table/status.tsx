import type { VNode } from 'preact';
import { listed } from '../../core/words.js';
import type { Prompt } from '../../match/view.js';
import type { ConflictView } from '../service/service.js';
import { Icon } from '../ui/icon.js';
import { useTable } from './context.js';
import { useOwnMove } from './own-move.js';

function announcement(view: ConflictView, own: Prompt | null): string {
  const gm = view.role === 'gm';
  if (view.stopped) return view.stopped.text;
  if (view.diceDue) return gm ? 'The table waits for your dice.' : 'Waiting for the GM to roll.';
  if (view.gate) {
    return gm
      ? 'Give any role-play bonus, then open the bets.'
      : 'Each side says what it does. Bets open once the GM has given any bonus.';
  }
  const ownSeat = own && 'seat' in own ? own.seat : view.role;
  const due = view.seats.filter(({ status }, seat) => status === 'due' && seat !== ownSeat);
  const names = listed(
    due.map(({ name, player }) => (player === 'person' ? name : `${name} (the computer)`)),
  );
  if (own) return due.length > 0 ? `Your move. Also waiting for ${names}.` : 'Your move.';
  return due.length > 0 ? `Waiting for ${names}.` : 'Play goes on…';
}

/** Says who is being waited for. */
export function Status({ revealing }: { revealing: boolean }): VNode {
  const { view } = useTable();
  const own = useOwnMove();
  const mine = own !== null && !revealing;
  return (
    <p class={mine ? 'status-line mine' : 'status-line'} role="status">
      <Icon name={mine ? 'flag' : 'hourglass'} />
      <span>{revealing ? 'The choices are revealed…' : announcement(view, own)}</span>
    </p>
  );
}
