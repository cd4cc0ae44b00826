import type { Path } from '../../core/errors.js';
import { SIDES } from '../../core/step.js';
import { listed } from '../../core/words.js';
import { likelyMeant, quoted } from '../../parsing/names.js';
import { ALL_IN, type WAGER_OPTIONS, WAGER_RULES, type WagerRules } from './options.js';
import type { WagerScenario } from './setup.js';
import { statOnSheet } from './voices.js';
import { actionTitle } from './wording.js';

/** Something that is allowed, but can do nothing, and so is usually a mistake. */
export interface WagerWarning {
  readonly code: 'unknown-stat' | 'idle-option';
  readonly text: string;
  readonly path: Path;
}

function unknownStats({ sides }: WagerScenario): WagerWarning[] {
  return SIDES.flatMap((index): WagerWarning[] => {
    const side = sides[index];
    const { name, statName, members } = side;
    if (!statName || members.length === 0 || members.some((_, member) => statOnSheet(side, member, statName)))
      return [];
    const stats = [...new Set(members.flatMap((member) => Object.keys(member.stats)))];
    const likely = likelyMeant(statName, stats).slice(0, 4);
    const hint = likely.length > 0 ? ` Did you mean ${listed(likely.map(quoted), 'or')}?` : '';
    const text = `No member of ${name} has the stat ${quoted(statName)}, so the first to speak rolls against their best.${hint}`;
    return [{ code: 'unknown-stat', text, path: ['sides', index, 'statName'] }];
  });
}

function idleOptions(rules: WagerRules): WagerWarning[] {
  const idle = (what: string, why: string, ...path: string[]): WagerWarning => ({
    code: 'idle-option',
    text: `${what} does nothing, since ${why}.`,
    path: ['rules', ...path],
  });
  const changed = (why: string, ...keys: (keyof typeof WAGER_OPTIONS)[]): WagerWarning[] =>
    keys.flatMap((key) =>
      rules[key] === WAGER_RULES[key] ? [] : idle(`The option ${quoted(key)}`, why, key),
    );
  const actions = Object.entries(rules.actions);
  const noAllIn = 'nobody may go All In';
  const ofAllIn = [
    ...changed(noAllIn, 'allInRoll', 'allInStake', 'allInTie'),
    ...actions.flatMap(([name, { versus }]) =>
      versus[ALL_IN]
        ? idle(`The modifier of ${actionTitle(name)} against All In`, noAllIn, 'actions', name)
        : [],
    ),
  ];
  return [
    ...(rules.allIn === 'nobody' ? ofAllIn : []),
    ...(actions.every(([, { extra }]) => extra === 0) ? changed('no action has an extra', 'extraFrom') : []),
  ];
}

export function wagerWarnings(scenario: WagerScenario): WagerWarning[] {
  return [...unknownStats(scenario), ...idleOptions(scenario.rules)];
}
