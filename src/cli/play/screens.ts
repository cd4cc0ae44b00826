import type { View } from '../../match/view.js';
import { SKIRMISH_SCREENS } from './skirmish/screens.js';
import type { SystemScreens } from './system-screens.js';
import { WAGER_SCREENS } from './wager/screens.js';

const SCREENS: Record<View['system'], SystemScreens> = { wager: WAGER_SCREENS, skirmish: SKIRMISH_SCREENS };

/** The screens of this view's system. The types don't stop you from passing them another system's view. */
export function screensOf({ system }: View): SystemScreens {
  return SCREENS[system];
}
