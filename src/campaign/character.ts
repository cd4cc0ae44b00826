import { fullest, type Hurt, recounted, stands, stepsOf } from '../bestiary/health.js';
import { type Character, kitOf, statsShape } from '../bestiary/roster.js';
import { type Side, withSide } from '../core/step.js';
import { sameName } from '../input/names.js';
import { label, mapping, read } from '../input/shapes.js';
import { isMapping, plainSource, refuse } from '../input/source.js';
import { resolveRules } from '../scenario/rules.js';
import { resolveTroop } from '../systems/skirmish/input.js';
import { SKIRMISH_RULES, type SkirmishRules } from '../systems/skirmish/options.js';
import { PLAIN_SHEET } from '../systems/skirmish/setup.js';
import type { WagerScenario } from '../systems/wager/setup.js';

export { type Character, type Kit, kitOf, withGearOf } from '../bestiary/roster.js';

const person = mapping({ name: label, stats: statsShape });

export const NEWCOMER: Character = {
  name: '',
  stats: {},
  sheet: PLAIN_SHEET,
  injuries: 0,
  kit: kitOf(SKIRMISH_RULES, PLAIN_SHEET),
};

export function readCharacter({
  sheet: given,
  kit,
  injuries: hurt,
  ...rest
}: Record<string, unknown>): Character {
  const place = { source: plainSource(rest), path: [] };
  const { name, stats } = read(person, rest, place);
  if (!isMapping(given) || !isMapping(kit)) refuse(place, `${name} needs a sheet and a kit.`);
  const rules = resolveRules({ ...kit, system: 'skirmish' }) as SkirmishRules;
  const troop = resolveTroop({ ...given, injuries: hurt }, rules);
  const { name: _name, count: _count, injuries, ...sheet } = troop;
  return { name, stats, sheet, injuries, kit: kitOf(rules, sheet) };
}

export function hurtOf({ injuries, kit, sheet }: Character): Hurt {
  return { injuries, steps: stepsOf(kit, sheet) };
}

export function isStanding(character: Character): boolean {
  return stands(hurtOf(character));
}

export function isDead({ injuries, kit, sheet }: Character): boolean {
  return injuries >= stepsOf(kit, sheet);
}

/** With the injuries that a fight left. The longer of the two tracks is kept, since the shorter would lose some. */
export function afterFight(character: Character, left: Hurt, fought: readonly string[]): Character {
  const health = fought.length < character.kit.health.length ? character.kit.health : fought;
  const kit = { ...character.kit, health };
  const hurt = fullest(left, hurtOf(character));
  return { ...character, injuries: recounted(hurt, stepsOf(kit, character.sheet)), kit };
}

export function asMembers(draft: WagerScenario, side: Side, characters: readonly Character[]): WagerScenario {
  const own = draft.sides[side];
  const members = [...own.members, ...characters.map(({ name, stats }) => ({ name, stats }))];
  // The first to speak gives the party its starting stat: the one asked for, or else their best.
  const sheet = Object.entries(members[0].stats).sort((a, b) => b[1] - a[1]);
  const [statName, stat] =
    own.members.length > 0
      ? [own.statName, own.stat]
      : (sheet.find(([name]) => sameName(name, own.statName ?? '')) ?? sheet[0]);
  const name = own.name || (members.length === 1 ? members[0].name : 'The party');
  return { ...draft, sides: withSide(draft.sides, side, { ...own, name, members, statName, stat }) };
}
