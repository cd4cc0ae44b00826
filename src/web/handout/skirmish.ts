import { clausesOf, house, original, ruling } from '../../core/options.js';
import { capitalised, number, signed, spaced } from '../../core/words.js';
import { same } from '../../input/source.js';
import { injuriesDealt } from '../../systems/skirmish/attack.js';
import { NO_EFFECT } from '../../systems/skirmish/conditions.js';
import { withKnownGear } from '../../systems/skirmish/known-gear.js';
import {
  fullRules,
  SKIRMISH_OPTIONS,
  SKIRMISH_RULES,
  type SkirmishRules,
} from '../../systems/skirmish/options.js';
import { PLAIN_SHEET } from '../../systems/skirmish/setup.js';
import { FIGHTER_TRAITS } from '../../systems/skirmish/traits.js';
import type { SkirmishBoard } from '../../systems/skirmish/view.js';
import { type Handout, MARKS, optionsInForce, type Passage } from './passage.js';

const MARGINS = [-3, -2, -1, 0, 1, 2, 3];

function injuryRow(rules: SkirmishRules, title: string, benefits: number, specialised: boolean): string[] {
  const attacker = { sheet: { ...PLAIN_SHEET, specialised }, heft: 0 };
  return [
    title,
    ...MARGINS.map((margin) => `${injuriesDealt(rules, attacker, margin, benefits, NO_EFFECT)}`),
  ];
}

/** A row for each piece, marked if the original lacks it or gives other figures. */
function gearRows<T>(
  gear: Readonly<Record<string, T>>,
  standard: Readonly<Record<string, T>>,
  figures: (piece: T) => string[],
): string[][] {
  return Object.entries(gear).map(([name, piece]) => {
    const unchanged = Object.hasOwn(standard, name) && same(figures(piece), figures(standard[name]));
    return [capitalised(spaced(name)) + (unchanged ? '' : MARKS.house), ...figures(piece)];
  });
}

function passages(rules: SkirmishRules): Passage[] {
  const { heft } = rules;
  const { ties, health, ...options } = clausesOf(SKIRMISH_OPTIONS, fullRules(rules));
  const { strong, tough, dice, specialised, ...traits } = clausesOf(FIGHTER_TRAITS, PLAIN_SHEET, rules);
  return [
    { title: 'A fighter', clauses: [strong, tough, ...Object.values(traits)] },
    {
      title: 'A round',
      clauses: [
        original('Everyone standing has one turn, highest initiative first.'),
        ties,
        house(
          'In place of attacking, you may pass, flee, surrender or change weapon. A blow struck to subdue never kills. Reinforcements act from the next round.',
        ),
      ],
    },
    {
      title: 'An attack',
      clauses: [dice, original('1 to 3 misses. 4 or 5 hits. A 6 hits with a benefit.'), specialised],
      table: [
        ['Injuries at margin', ...MARGINS.map(signed)],
        injuryRow(rules, '4 or 5', 0, false),
        injuryRow(rules, '6', 1, false),
        injuryRow(rules, '6, specialist', 1, true),
      ],
    },
    ...optionsInForce(options),
    {
      title: 'Health',
      clauses: [
        health,
        original(`A fighter who is ${rules.health.at(-1)} is out. One step further is dead.`),
      ],
    },
    {
      title: 'The end',
      clauses: [
        original('The last side with anyone standing wins. If neither has, it is a draw.'),
        ruling(
          'If nobody standing could ever injure an opponent, it is a stalemate. The GM may end the fight, or change something.',
        ),
      ],
    },
    {
      title: 'Weapons',
      clauses: [],
      table: [
        ['Weapon', 'Tier', `Speed${MARKS.ruling}`, ...(heft ? [`Heft${MARKS.ruling}`] : [])],
        ...gearRows(rules.weapons, SKIRMISH_RULES.weapons, (weapon) => [
          `${weapon.tier}`,
          number(weapon.speed),
          ...(heft ? [signed(weapon.heft)] : []),
        ]),
      ],
    },
    {
      title: 'Armour',
      clauses: [],
      table: [['Armour', 'Tier'], ...gearRows(rules.armour, SKIRMISH_RULES.armour, (tier) => [`${tier}`])],
    },
  ];
}

export const SKIRMISH_HANDOUT: Handout<SkirmishBoard> = {
  credit: 'The skirmish is the design of the game The Fen.',
  passages,
  handedOut({ rules, fighters }: SkirmishBoard): SkirmishRules {
    const sheets = fighters.flatMap(({ numbers }) => (numbers ? [numbers.sheet] : []));
    const known = sheets.filter(({ hidden }) => !hidden);
    return known.length === sheets.length ? rules : withKnownGear(rules, known);
  },
};
