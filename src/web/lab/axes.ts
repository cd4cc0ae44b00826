import { SIDES } from '../../core/step.js';
import { placeIn } from '../../scenario/places.js';
import type { Scenario } from '../../scenario/scenario.js';
import { optionsOf } from '../setup/options.js';

/** Something that a sweep can vary, and values worth trying. */
export interface Lever {
  readonly path: string;
  readonly label: string;
  readonly values: string;
}

function around(value: number, least: number, reach: number): string {
  return `${Math.max(least, value - reach)}..${value + reach}`;
}

/** The likeliest to be wanted comes first. */
export function leversOf(scenario: Scenario): Lever[] {
  const levers: Lever[] = [];
  const offer = (
    path: (string | number)[],
    values: string,
    label: string = placeIn(scenario, path),
  ): void => {
    // A path has no way to quote these.
    if (!path.some((key) => /[.=]/.test(`${key}`))) levers.push({ path: path.join('.'), label, values });
  };
  if (scenario.system === 'wager') {
    for (const side of SIDES) {
      const { stat, members } = scenario.sides[side];
      for (const [index, { stats }] of members.entries())
        for (const [name, value] of Object.entries(stats))
          offer(['sides', side, 'members', index, 'stats', name], around(value, 1, 4));
      const label = placeIn(scenario, ['sides', side, 'stat']);
      offer(
        ['sides', side, 'stat'],
        around(stat, 1, 4),
        members.length > 0 ? `${label} (for the pile alone)` : label,
      );
      offer(['sides', side, 'tokens'], '2..10');
      offer(['sides', side, 'roleplay'], `0..${scenario.rules.maxRoleplay}`);
      offer(['sides', side, 'offence'], '0..3');
      offer(['sides', side, 'defence'], '0..3');
    }
  } else {
    const { weapons, armour, health } = scenario.rules;
    for (const side of [1, 0]) {
      for (const index of scenario.sides[side].fighters.keys()) {
        const at = ['sides', side, 'fighters', index];
        offer([...at, 'count'], '1..6');
        offer([...at, 'dice'], '1..4');
        offer([...at, 'weapon'], Object.keys(weapons).join(', '));
        offer([...at, 'armour'], Object.keys(armour).join(', '));
        offer([...at, 'initiative'], '-3..3');
        offer([...at, 'injuries'], `0..${health.length - 2}`);
        for (const trait of ['strong', 'tough', 'specialised']) offer([...at, trait], 'no, yes');
      }
      offer(['sides', side, 'tactics'], 'focus, spread');
    }
  }
  for (const { key, label, value, values, min = 0 } of optionsOf(scenario.rules)) {
    const listed = values ? Object.keys(values).join(', ') : typeof value === 'boolean' ? 'no, yes' : null;
    offer(
      ['rules', key],
      listed ?? (value === null ? '12, 16, 20' : around(value as number, min, 2)),
      `Rules, ${label}`,
    );
  }
  if (scenario.system === 'wager') {
    for (const [name, { roll }] of Object.entries(scenario.rules.actions)) {
      offer(['rules', 'actions', name, 'roll'], `${roll - 2}..${roll + 2}`);
      offer(['rules', 'actions', name, 'extra'], '0..3');
      offer(['rules', 'actions', name, 'shield'], '0, 1, 2, all');
    }
  }
  return levers;
}
