import { capitalised } from '../../core/words.js';
import { differences } from '../../parsing/source.js';
import type { Rules } from '../../scenario/scenario.js';
import { PRESETS, type Preset } from '../../scenario/systems.js';
import { describeValue, optionsOf } from './options.js';
import { writtenRules } from './written.js';

/** In the order offered. */
const TITLES: Readonly<Record<string, string>> = {
  'wager-slim': 'Slim wager',
  'wager-tuned': 'Tuned wager',
  wager: 'Original wager',
  'wager-osr': 'Old-school wager',
  skirmish: 'Original skirmish',
  'skirmish-crunchy': 'Crunchy skirmish',
  'skirmish-osr': 'Old-school skirmish',
};

export interface TitledPreset extends Preset {
  readonly title: string;
}

export const OFFERED: readonly TitledPreset[] = Object.entries(TITLES).flatMap(([name, title]) =>
  PRESETS.filter((preset) => preset.name === name).map((preset) => ({ ...preset, title })),
);

export function presetsFor(system: Rules['system']): TitledPreset[] {
  return OFFERED.filter(({ rules }) => rules.system === system);
}

/** How the rules differ from `base`, or else from the nearest preset: "Insight: shared. Weapons changed." */
export function describeChanges(rules: Rules, base?: Rules): string {
  const {
    extends: _preset,
    standardGear: _gear,
    ...changes
  } = base ? differences(rules, base) : writtenRules(rules);
  const options = optionsOf(rules);
  return Object.keys(changes)
    .map((key) => {
      const option = options.find((each) => each.key === key);
      return option
        ? `${option.label}: ${describeValue(option).toLowerCase()}.`
        : `${capitalised(key)} changed.`;
    })
    .join(' ');
}

/** "Original wager", or "Original wager, with changes". */
export function rulesTitle(rules: Rules): string {
  const { extends: preset, ...changes } = writtenRules(rules);
  return Object.keys(changes).length > 0 ? `${TITLES[preset]}, with changes` : TITLES[preset];
}
