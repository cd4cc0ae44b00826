import { requireWhole, TiltyardError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { counted, listed } from '../core/words.js';
import { quoted } from '../parsing/names.js';
import type { Gap } from '../systems/skirmish/carry.js';

// What happens between the fights of a series, as it is typed and as it is told.

/** One entry for every gap, or one for each, as a list or parted by commas. An entry is `4`, `rest` or `4+rest`. */
export type Healing = number | string | readonly (number | string)[];

function gapOf(entry: unknown): Gap {
  const parts = `${entry}`.split('+').map((part) => part.trim().toLowerCase());
  const rest = parts.includes('rest');
  const [heal = '0', another] = rest ? parts.toSpliced(parts.indexOf('rest'), 1) : parts;
  if (another !== undefined || !/^-?\d+(?:\.\d+)?$/.test(heal))
    throw new TiltyardError(
      'bad-input',
      `Between two fights, "heal" takes a number of injuries, "rest", or both, as in "4+rest". It can’t take ${quoted(entry)}.`,
    );
  requireWhole('bad-input', 'The injuries healed', Number(heal), 0, LIMITS.number);
  return { heal: Number(heal), rest };
}

/** The gaps between so many fights, and `heal` in its plainest form: a number if it is just that. */
export function readHealing(given: Healing, fights: number): { heal: number | string; gaps: Gap[] } {
  const entries = (Array.isArray(given) ? given : `${given}`.split(',')).map(gapOf);
  if (!Array.isArray(given) && entries.length === 1)
    return { heal: writtenGap(entries[0]), gaps: Array.from({ length: fights - 1 }, () => entries[0]) };
  if (entries.length !== fights - 1)
    throw new TiltyardError(
      'bad-input',
      `A series of ${counted(fights, 'fight')} has ${counted(fights - 1, 'gap')}, but "heal" lists ${entries.length}. Give one entry for each gap, or one value for them all.`,
    );
  return { heal: entries.map(writtenGap).join(), gaps: entries };
}

export function writtenGap({ heal, rest }: Gap): number | string {
  if (!rest) return heal;
  return heal > 0 ? `${heal}+rest` : 'rest';
}

function describeGap({ heal, rest }: Gap): string {
  const healing = heal > 0 ? `the living lose ${counted(heal, 'injury', 'injuries')}` : 'nobody heals';
  return rest ? `${healing}, and a rest gives back spent uses` : healing;
}

export function describeGaps(gaps: readonly Gap[]): string {
  const told = gaps.map(describeGap);
  const kinds = [...new Set(told)];
  const fightsBefore = (kind: string): string => {
    const numbers = told.flatMap((each, gap) => (each === kind ? `${gap + 1}` : []));
    return `fight${numbers.length > 1 ? 's' : ''} ${listed(numbers)}`;
  };
  if (kinds.length > 1) return kinds.map((kind) => `After ${fightsBefore(kind)}, ${kind}.`).join(' ');
  return gaps.some(({ heal, rest }) => heal > 0 || rest)
    ? `Between fights, ${kinds[0]}.`
    : 'Nobody heals between fights.';
}
