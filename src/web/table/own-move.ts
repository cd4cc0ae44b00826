import type { Prompt } from '../../match/view.js';
import { useTable } from './context.js';
import { useDevice } from './device.js';

/** What whoever holds this device is being asked, counting a side that the GM plays on it. */
export function useOwnMove(): Prompt | null {
  const { view, screens } = useTable();
  const { use } = useDevice(view);
  return view.prompt ?? screens.promptPlayedOn(view, use) ?? null;
}
