import { type Encounter, peopleOf } from '../../../campaign/encounter.js';
import type { Hard } from '../../../campaign/settings.js';
import { type Side, withSide } from '../../../core/step.js';
import type { Odds } from '../../../shared-analysis/report.js';
import { LOSS_LABELS } from '../../../shared-analysis/wording.js';

interface Chance {
  readonly label: string;
  /** Which way it moves as a fight gets harder. */
  readonly harder: 1 | -1;
  /** What a goal calls it, for a party on this side. */
  measure(party: Side): string;
  /** A wager has only the chance of winning. */
  of(odds: Odds, party: Side): number | undefined;
}

const WINS = ['first', 'second'] as const;

function lossOf(loss: 'anyOut' | 'anyDead'): Chance {
  return {
    label: LOSS_LABELS[loss],
    harder: 1,
    measure: (party) => `sides.${party}.${loss}`,
    of: ({ sides }, party) => sides?.[party][loss],
  };
}

/** The figures of an encounter, any of which may say what "hard" means. */
export const CHANCES: Readonly<Record<Hard['chance'], Chance>> = {
  win: {
    label: 'The party wins',
    harder: -1,
    measure: (party) => WINS[party],
    of: (odds, party) => odds[WINS[party]],
  },
  fall: lossOf('anyOut'),
  death: lossOf('anyDead'),
};

/** The most of one creature that a search tries. */
export const MOST_ALIKE = 32;

export function withCount(encounter: Encounter, side: Side, place: number, count: number): Encounter {
  const { rules, sides } = encounter;
  const people = peopleOf(sides[side], rules);
  const fighters = people.with(place, { ...people[place], count });
  return { ...encounter, sides: withSide(sides, side, { ...sides[side], fighters }) };
}
