import { LIMITS } from '../../core/limits.js';
import { compound, flag, whole } from '../../core/options.js';

/** Each `handout` is a phrase in the list of an action's effects. */
export const ACTION_TRAITS = {
  roll: whole({
    min: -LIMITS.number,
    max: LIMITS.number,
    default: 0,
    origin: 'original',
    label: 'Roll',
    help: 'Added to the die. Low is good.',
    formOrder: 1,
  }),
  shield: whole({
    min: 0,
    max: LIMITS.number,
    or: 'all',
    default: 0,
    origin: 'original',
    label: 'Shield',
    help: 'Tokens kept on a failure.',
    sweep: '0, 1, 2, all',
    handout: (shield) =>
      shield === 'all' ? 'a failure loses no bet' : shield > 0 && `a failure loses ${shield} fewer`,
  }),
  extra: whole({
    min: 0,
    max: LIMITS.number,
    default: 0,
    origin: 'original',
    label: 'Extra',
    help: 'Further tokens gained on a win.',
    hint: 'More tokens on a win.',
    formOrder: 2,
    sweep: '0..3',
    handout: (extra, { extraFrom, lossesTo }) =>
      extra > 0 &&
      (extraFrom === 'opponent' && lossesTo === 'bank'
        ? `a win costs the opponent ${extra} more`
        : `a win takes ${extra} more from the ${extraFrom}`),
  }),
  presses: flag({
    default: false,
    origin: 'house',
    label: 'Presses',
    help: 'A win takes the larger of the two bets.',
    sweep: null,
    handout: (on, { lossesTo }) =>
      on && (lossesTo === 'bank' ? 'a win costs the opponent the larger bet' : 'a win takes the larger bet'),
  }),
  /** By the opponent's action, or `all-in`. */
  versus: compound<Readonly<Record<string, number>>>({
    default: {},
    origin: 'house',
    label: 'Added to the roll against…',
    help: 'A further modifier, by the opponent’s action.',
  }),
};
