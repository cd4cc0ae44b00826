import { constants, getPriority, setPriority } from 'node:os';

/** Lets the main thread come before this one. Only on Linux is a priority the thread's own, and not the whole process's. */
export function lowerPriority(): void {
  if (process.platform === 'linux')
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}
