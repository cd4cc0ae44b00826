import type { Prompt } from '../../match/view.js';
import { useTable } from './context.js';
import { useDevice } from './wager/device.js';

/** What whoever holds this device is being asked, counting a wager's side that the GM plays on it. */
export function useOwnMove(): Prompt | null {
  const { view } = useTable();
  const { use } = useDevice(view);
  const played = view.seatPrompts.find(
    ({ kind, seat }) =>
      kind === 'bet' && view.seats[seat].side === use && view.seats[seat].player === 'person',
  );
  return view.prompt ?? played ?? null;
}
