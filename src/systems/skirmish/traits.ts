import { LIMITS } from '../../core/limits.js';
import { flag, whole } from '../../core/options.js';

/** All of a fighter's sheet but its gear. */
export const FIGHTER_TRAITS = {
  dice: whole({
    min: 1,
    max: LIMITS.dice,
    default: 1,
    origin: 'original',
    label: 'Dice',
    help: 'How many d6 it rolls, keeping the highest.',
    hint: 'The best counts.',
    sweep: '1..4',
    handout: () => 'Pick a standing opponent. Roll your d6s and keep the highest.',
  }),
  initiative: whole({
    min: -LIMITS.number,
    max: LIMITS.number,
    default: 0,
    origin: 'original',
    label: 'Initiative',
    labels: { desk: 'Initiative bonus', question: 'Added to speed' },
    help: 'Added to the weapon’s speed.',
    hint: 'Adds to speed.',
    sweep: '-3..3',
    handout: () => 'Initiative is the weapon’s speed, plus the fighter’s own.',
  }),
  strong: flag({
    default: false,
    origin: 'original',
    label: 'Strong',
    help: '+1 offence.',
    handout: () => 'Offence is the weapon’s tier, +1 if strong, +1 if it is enchanted.',
  }),
  tough: flag({
    default: false,
    origin: 'original',
    label: 'Tough',
    help: '+1 defence.',
    handout: () => 'Defence is the armour’s tier, +1 if tough, +1 if it is enchanted.',
  }),
  enchantedWeapon: flag({
    default: false,
    origin: 'original',
    label: 'Enchanted weapon',
    help: '+1 offence.',
    sweep: null,
  }),
  enchantedArmour: flag({
    default: false,
    origin: 'original',
    label: 'Enchanted armour',
    help: '+1 defence.',
    sweep: null,
  }),
  specialised: flag({
    default: false,
    origin: 'original',
    label: 'Specialised',
    help: 'A 6 taken as damage adds two injuries.',
    handout: () =>
      'The margin is your offence less their defence. A hit deals 1 + the margin in injuries, and 1 more for a benefit taken as damage, or 2 for a specialist.',
  }),
  /** At a table, only the GM and this fighter's own seat see its numbers. */
  hidden: flag({
    default: false,
    origin: 'ruling',
    label: 'Hidden',
    labels: { setup: 'Numbers hidden', desk: 'Hide its numbers' },
    help: 'Keeps its numbers from the players.',
    hint: 'The other players can’t see them.',
    sweep: null,
  }),
};
