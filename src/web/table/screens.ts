import type { ConflictView } from '../service/service.js';
import { SKIRMISH_SCREENS } from './skirmish/screens.js';
import type { SystemScreens } from './system-screens.js';
import { WAGER_SCREENS } from './wager/screens.js';

const SCREENS: Record<ConflictView['system'], SystemScreens> = {
  wager: WAGER_SCREENS,
  skirmish: SKIRMISH_SCREENS,
};

/** Give them only views of the same conflict. */
export function screensOf({ system }: ConflictView): SystemScreens {
  return SCREENS[system];
}
