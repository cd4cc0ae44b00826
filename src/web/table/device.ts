import { useEffect } from 'preact/hooks';
import type { Side } from '../../core/step.js';
import type { ConflictView } from '../service/service.js';
import { useSite } from '../shell/site.js';
import { useStored } from '../ui/stored.js';

/** What the GM's device does at a table: only run it, play one side of a wager, or go from hand to hand. */
export type DeviceUse = 'run' | Side | 'pass';

export interface Device {
  readonly use: DeviceUse;
  /** The GM has said so, and it is not merely assumed. */
  readonly chosen: boolean;
  /** Players can see this browser's screen. */
  readonly shared: boolean;
  setUse(use: DeviceUse): void;
}

/** Where a use is stored for one conflict. The table takes it over when that conflict is opened. */
export function deviceUseName(id: string): string {
  return `device.${id}`;
}

/** How this browser is used at the view's table, from one conflict to the next. */
export function useDevice({ id, table }: ConflictView): Device {
  const { facts } = useSite();
  const [atTable, setUse] = useStored<DeviceUse | null>(`table-device.${table}`, null);
  const [inConflict] = useStored<DeviceUse | null>(deviceUseName(id), null);
  useEffect(() => {
    if (atTable === null && inConflict !== null) setUse(inConflict);
  }, [atTable, inConflict]);
  const chosen = atTable ?? inConflict;
  const use = chosen ?? (facts.kind === 'local' ? 'pass' : 'run');
  return { use, chosen: chosen !== null, shared: use === 'pass', setUse };
}

/**
 * Where this browser lists the conflicts in which a side has chosen behind the cover, as "ID/ ID/". It shows that side's
 * sealed choice there only if the choice was since made in plain view.
 */
export function coveredName(side: Side): string {
  return `covered.${side}`;
}
