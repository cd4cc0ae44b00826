import type { Prompt } from '../../table/view.js';
import { useStored } from '../ui/stored.js';
import { useTable } from './context.js';
import { type DeviceUse, deviceUseName } from './wager/device.js';

/** What whoever holds this device is being asked, counting a wager's side that the GM plays on it. */
export function useOwnMove(): Prompt | null {
  const { view } = useTable();
  const [use] = useStored<DeviceUse | null>(deviceUseName(view.id), null);
  const played = view.seatPrompts.find(
    ({ seat }) => view.seats[seat].side === use && view.seats[seat].player === 'person',
  );
  return view.prompt ?? played ?? null;
}
