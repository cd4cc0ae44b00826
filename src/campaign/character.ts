import { type Hurt, stands, stepsOf } from '../bestiary/health.js';
import { type Character, kitOf, statsShape } from '../bestiary/roster.js';
import { label, mapping, read } from '../parsing/shapes.js';
import { isMapping, plainSource, refuse } from '../parsing/source.js';
import { resolveRules } from '../scenario/rules.js';
import { resolveTroop } from '../systems/skirmish/input.js';
import { SKIRMISH_RULES, type SkirmishRules } from '../systems/skirmish/options.js';
import { PLAIN_SHEET } from '../systems/skirmish/setup.js';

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
