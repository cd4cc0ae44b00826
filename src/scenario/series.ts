import { TiltyardError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import type { SkirmishScenario } from '../systems/skirmish/setup.js';
import { type ReadOptions, resolveScenario } from './resolve.js';
import { fieldOf } from './rules.js';
import type { Rules, Scenario } from './scenario.js';

/**
 * Reads the fights of a series. The first side of the first is the party, and it stands in for the first side of each
 * later one, which keeps only a morale that it names. `read` is `resolveScenario`, or whatever reads the sources that are given.
 */
export function resolveSeries<Source>(
  sources: readonly Source[],
  read: (source: Source, options: Pick<ReadOptions, 'firstSide'>) => Scenario = resolveScenario,
): SkirmishScenario[] {
  if (sources.length === 0) throw new TiltyardError('bad-input', 'A series needs at least one fight.');
  if (sources.length > LIMITS.fights)
    throw new TiltyardError(
      'over-limit',
      `${sources.length} is past the limit of ${LIMITS.fights} fights in a series.`,
    );
  const fights: SkirmishScenario[] = [];
  const firstSide = (written: unknown, { system }: Rules): unknown => {
    if (system !== 'skirmish')
      throw new TiltyardError(
        'bad-input',
        `A series is made of skirmishes, and number ${fights.length + 1} is a ${system}.`,
      );
    if (fights.length === 0) return written;
    const [party] = fights[0].sides;
    // Its injuries are whatever the fights before have left.
    const fighters = party.fighters.map((troop) => ({ ...troop, injuries: 0 }));
    return { ...party, fighters, morale: fieldOf(written, 'morale') ?? party.morale };
  };
  for (const source of sources) fights.push(read(source, { firstSide }) as SkirmishScenario);
  return fights;
}
