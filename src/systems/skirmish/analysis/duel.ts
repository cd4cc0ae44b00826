import { SKIRMISH_RULES, type SkirmishRules } from '../options.js';
import { PLAIN_SHEET, type SkirmishScenario, type SkirmishSide, type Troop } from '../setup.js';

// The standard duel in which options are compared.

/** One row of the comparison: what the fighter is given. */
export interface Help {
  readonly option: string;
  readonly rules?: Partial<SkirmishRules>;
  readonly moreDice?: number;
  readonly specialised?: boolean;
  readonly heft?: number;
  readonly fighterTags?: readonly string[];
  readonly opponentTags?: readonly string[];
}

export const MARGINS: readonly number[] = [-3, -2, -1, 0, 1, 2, 3];
const TIER = 3;

/** The fighter's weapon, and so a label that it alone has. No designer's label has a space in it. */
export const TESTED_WEAPON = 'tested weapon';

export function duelOf(
  { rules, moreDice = 0, specialised = false, heft = 0, fighterTags = [], opponentTags = [] }: Help,
  margin: number,
  dice: number,
): SkirmishScenario {
  const side = (name: string, sheet: Partial<Troop>, deny: SkirmishSide['deny']): SkirmishSide => ({
    name,
    stakes: null,
    tactics: 'optimal',
    deny,
    morale: null,
    fighters: [{ ...PLAIN_SHEET, name, count: 1, injuries: 0, ...sheet }],
  });
  return {
    system: 'skirmish',
    title: null,
    rules: {
      ...SKIRMISH_RULES,
      ...rules,
      weapons: {
        [TESTED_WEAPON]: { tier: TIER, speed: 3, heft },
        'plain weapon': { tier: 0, speed: 3, heft: 0 },
      },
      armour: { none: 0, 'tested armour': TIER - margin },
    },
    sides: [
      side('Fighter', { weapon: TESTED_WEAPON, dice: dice + moreDice, specialised, tags: fighterTags }, []),
      side('Opponent', { weapon: 'plain weapon', armour: 'tested armour', tags: opponentTags }, [
        'insight',
        'wait',
      ]),
    ],
  };
}
