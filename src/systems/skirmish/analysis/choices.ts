import type { Side } from '../../../core/step.js';
import { capitalised, spaced } from '../../../core/words.js';
import { abilitiesInPlay } from '../in-play.js';
import { type Action, isUse, slotOf, WAIT, WEAPON } from '../kernel/action.js';
import { rollDue } from '../kernel/actions.js';
import type { Position } from '../kernel/position.js';
import { slotInUse } from '../kernel/uses.js';
import type { SkirmishScenario } from '../setup.js';

// The choices that a side can be denied, which are the ones that an audit weighs.

/** The names of a side's abilities that take a turn. */
export function abilityChoices({ rules, sides }: SkirmishScenario, side: Side): string[] {
  const usable = abilitiesInPlay(rules, sides[side].fighters).filter(({ on }) => !on);
  return [...new Set(usable.map(({ name }) => name))];
}

/** Those that a side has, and isn't denied already. */
export function choicesOf(scenario: SkirmishScenario, side: Side): string[] {
  const { insight, wait } = scenario.rules;
  const all = [
    ...(insight === 'off' ? [] : ['insight']),
    ...(wait ? ['wait'] : []),
    ...abilityChoices(scenario, side),
  ];
  return all.filter((name) => !scenario.sides[side].deny.includes(name));
}

export function describeChoice(name: string): string {
  return name === 'wait' ? 'Waiting' : capitalised(spaced(name));
}

/** Using an ability is one decision, however many fighters it goes on to name. */
export function isDecision(position: Position): boolean {
  return rollDue(position) === null && slotInUse(position) === WEAPON;
}

/** The choice that an action makes, if it is one of these. */
export function choiceMade({ field, actor }: Position, action: Action): string | null {
  return isUse(action) ? field.powers.usable[actor.id][slotOf(action)].name : action === WAIT ? 'wait' : null;
}
