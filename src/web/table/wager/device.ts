import type { Side } from '../../../core/step.js';

/** What the GM's device does in a wager: only run it, play one side, or go from hand to hand. */
export type DeviceUse = 'run' | Side | 'pass';

/** Where that is stored for a conflict. */
export function deviceUseName(id: string): string {
  return `device.${id}`;
}

/** Where it notes the prompt that a side last answered behind the cover, so as not to show that choice again. */
export function coveredName(side: Side): string {
  return `covered.${side}`;
}
