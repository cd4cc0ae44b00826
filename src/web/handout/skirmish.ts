import { capitalised, number, signed, spaced } from '../../core/words.js';
import { same } from '../../input/source.js';
import { injuriesDealt } from '../../systems/skirmish/attack.js';
import type { Fighter } from '../../systems/skirmish/field.js';
import { SKIRMISH_RULES, type SkirmishRules } from '../../systems/skirmish/options.js';
import { PLAIN_SHEET } from '../../systems/skirmish/setup.js';
import { house, MARKS, original, type Passage, ruling, stating } from './passage.js';

const MARGINS = [-3, -2, -1, 0, 1, 2, 3];

function injuryRow(rules: SkirmishRules, title: string, benefits: number, specialised: boolean): string[] {
  const attacker = { sheet: { ...PLAIN_SHEET, specialised }, heft: 0 } as Fighter;
  return [title, ...MARGINS.map((margin) => `${injuriesDealt(rules, attacker, margin, benefits)}`)];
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

/** A skirmish's rules in words, with only what is in force. */
export function skirmishPassages(rules: SkirmishRules): Passage[] {
  const { insight, extraSixes, heft, wait, waitCost, health } = rules;
  const options: Passage = {
    title: 'Options in force',
    clauses: [
      insight !== 'off' &&
        original(
          'Insight: after seeing a 6, you may take the benefit as insight, not damage. The hit counts as a 4 or 5, and from the next attack the target’s defence is 1 lower.',
        ),
      insight !== 'off' &&
        ruling(
          `Insights stack, down to a defence of 0, and last for the fight. They serve ${insight === 'shared' ? 'your whole side' : 'only you'}.`,
        ),
      extraSixes && original('Extra sixes: every 6 rolled is a benefit.'),
      extraSixes && ruling('A specialist adds just one injury an attack.'),
      heft &&
        ruling('Heft: add the weapon’s heft to a hit that gets through. It still deals at least 1 injury.'),
      wait &&
        stating(
          rules,
          'waitCost',
          `Waiting: once a round, before picking a target, you may wait. You act at ${waitCost} less initiative, with +1 offence, unless you are put out first.`,
        ),
    ],
  };
  return [
    {
      title: 'A fighter',
      clauses: [
        original('Offence is the weapon’s tier, +1 if strong, +1 if it is enchanted.'),
        original('Defence is the armour’s tier, +1 if tough, +1 if it is enchanted.'),
        original('Initiative is the weapon’s speed, plus the fighter’s own.'),
      ],
    },
    {
      title: 'A round',
      clauses: [
        original('Everyone standing has one turn, highest initiative first.'),
        ruling(
          rules.ties === 'simultaneous'
            ? 'Equal initiatives strike together: each takes its turn even if put out by another of them.'
            : 'Equal initiatives act in listed order, the first side first.',
        ),
        house(
          'In place of attacking, you may pass, flee, surrender or change weapon. A blow struck to subdue never kills. Reinforcements act from the next round.',
        ),
      ],
    },
    {
      title: 'An attack',
      clauses: [
        original('Pick a standing opponent. Roll your d6s and keep the highest.'),
        original('1 to 3 misses. 4 or 5 hits. A 6 hits with a benefit.'),
        original(
          'The margin is your offence less their defence. A hit deals 1 + the margin in injuries, and 1 more for a benefit taken as damage, or 2 for a specialist.',
        ),
      ],
      table: [
        ['Injuries at margin', ...MARGINS.map(signed)],
        injuryRow(rules, '4 or 5', 0, false),
        injuryRow(rules, '6', 1, false),
        injuryRow(rules, '6, specialist', 1, true),
      ],
    },
    ...(options.clauses.some(Boolean) ? [options] : []),
    {
      title: 'Health',
      clauses: [
        stating(rules, 'health', `Each injury is one step: ${health.join(' → ')}.`),
        original(`A fighter who is ${health.at(-1)} is out. One step further is dead.`),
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
