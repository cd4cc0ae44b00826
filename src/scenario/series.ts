import { TiltyardError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { sameName } from '../parsing/names.js';
import { flag } from '../parsing/shapes.js';
import { tagList } from '../systems/skirmish/modifier-input.js';
import type { SkirmishScenario, Troop } from '../systems/skirmish/setup.js';
import { type ReadOptions, resolveScenario } from './resolve.js';
import { fieldOf } from './rules.js';
import type { Rules, Scenario } from './scenario.js';

const SURPRISED = 'surprised';

/**
 * Whether a later fight's own first side says that this member of the party is surprised. It may say `surprised: yes`, or
 * give that tag to the member's namesake, or to every fighter that it lists.
 */
function isSurprised(written: unknown, member: Troop, index: number): boolean {
  const said = flag.nullish().safeParse(fieldOf(written, SURPRISED));
  if (!said.success)
    throw new TiltyardError('bad-input', 'In a later fight of a series, "surprised" is yes or no.');
  const listed = [fieldOf(written, 'fighters') ?? []].flat();
  const isTagged = (fighter: unknown): boolean =>
    tagList.safeParse(fieldOf(fighter, 'tags')).data?.includes(SURPRISED) ?? false;
  const namesake = [listed[index], ...listed].find((each) =>
    sameName(`${fieldOf(each, 'name')}`, member.name),
  );
  return said.data ?? (namesake ? isTagged(namesake) : listed.length > 0 && listed.every(isTagged));
}

/**
 * Reads the fights of a series. The first side of the first is the party, and it stands in for the first side of each
 * later one, which keeps only its morale and its surprise. `read` is `resolveScenario`, or whatever reads the sources that are given.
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
    const fighters = party.fighters.map((troop, index) => {
      const tags = troop.tags.filter((tag) => tag !== SURPRISED);
      return {
        ...troop,
        injuries: 0,
        tags: isSurprised(written, troop, index) ? [...tags, SURPRISED] : tags,
      };
    });
    return { ...party, fighters, morale: fieldOf(written, 'morale') ?? party.morale };
  };
  for (const source of sources) fights.push(read(source, { firstSide }) as SkirmishScenario);
  return fights;
}
