import { requireWhole, TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import type { SkirmishRules } from './options.js';
import type { Sheet } from './setup.js';
import type { OwnGear } from './state.js';

/** The rules, with figures for the gear that this sheet names, and these tags on its weapon. No piece that they have already is changed. */
export function withOwnGear(
  rules: SkirmishRules,
  sheet: Pick<Sheet, 'weapon' | 'armour'>,
  { weapon, armour }: OwnGear,
  tags: readonly string[],
): SkirmishRules {
  for (const tier of [weapon.tier, armour]) requireWhole('illegal-change', 'A tier', tier, 0, LIMITS.number);
  requireWhole('illegal-change', 'A speed', weapon.speed, -LIMITS.number, LIMITS.number);
  requireWhole('illegal-change', 'A heft', weapon.heft, -LIMITS.number, LIMITS.number);
  const weapons = { [sheet.weapon]: { ...weapon, ...(tags.length > 0 && { tags }) }, ...rules.weapons };
  const armours = { [sheet.armour]: armour, ...rules.armour };
  const { tier, speed, heft } = weapons[sheet.weapon];
  if (
    tier !== weapon.tier ||
    speed !== weapon.speed ||
    heft !== weapon.heft ||
    armours[sheet.armour] !== armour
  )
    throw new TiltyardError(
      'illegal-change',
      'These rules have other figures for gear of that name. Give it a name of its own.',
    );
  return { ...rules, weapons: { ...rules.weapons, ...weapons }, armour: { ...rules.armour, ...armours } };
}
