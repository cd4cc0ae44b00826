import type { Menu, MenuEntry } from '../../core/step.js';
import type { OrderTerms } from '../../core/system.js';
import { actionOf, attackOf, outcomeOf } from './blow.js';
import type { Fighter } from './fighter.js';
import { type Action, isUse, PASS, slotOf, targetOf, useOn, WAIT, WEAPON } from './kernel/action.js';
import { listActions } from './kernel/actions.js';
import { habitOf, orderedPolicy } from './kernel/habits.js';
import type { Policy } from './kernel/policy.js';
import { isStanding, type Position } from './kernel/position.js';
import { slotInUse } from './kernel/uses.js';
import { NATURAL } from './options.js';
import type { Habit } from './setup.js';
import type { SkirmishChoice, SkirmishState } from './state.js';

// The kernel's actions as the choices that a player is offered, with those that only a table has.

export function choiceFor({ field, actor }: Position, action: Action): SkirmishChoice {
  if (isUse(action))
    return {
      action: 'use',
      ability: field.powers.usable[actor.id][slotOf(action)].name,
      target: targetOf(action),
    };
  return action >= 0 ? { action: 'attack', target: action } : { action: action === WAIT ? 'wait' : 'pass' };
}

/** Whether the present turn has begun to use an ability, and is naming fighters for it. */
export function isNaming(position: Position): boolean {
  return slotInUse(position) !== WEAPON;
}

/** For an ability that is in use: naming the first of these that it can take, or else stopping. */
export function nextNaming({ position }: SkirmishState, targets: readonly number[]): SkirmishChoice | null {
  if (!isNaming(position)) return null;
  const actions = listActions(position);
  const wanted = targets.map((target) => useOn(slotInUse(position), target));
  return choiceFor(position, wanted.find((action) => actions.includes(action)) ?? PASS);
}

/** Any weapon of the rules but the one in hand, and another creature's own. */
function weaponsFor({ position, table }: SkirmishState, { sheet, written }: Fighter): string[] {
  const { weapons } = position.field.rules;
  const isBarred = (weapon: string): boolean =>
    weapon !== written.weapon && Boolean(weapons[weapon].tags?.includes(NATURAL)) && !table?.firstRulings;
  return Object.keys(weapons).filter((weapon) => weapon !== sheet.weapon && !isBarred(weapon));
}

/** For a state that is waiting on a choice. */
export function menuEntries(state: SkirmishState): MenuEntry<SkirmishChoice>[] {
  const { position, blow } = state;
  if (blow?.faces) {
    const attack = attackOf(position, blow);
    return attack.outcomes[outcomeOf(attack, blow.faces)].choices.map((_, insights) => ({
      choice: { action: 'benefit', insights },
      tableOnly: false,
    }));
  }
  const actor = position.actor;
  const actions = listActions(position);
  const atTable = actions.flatMap((target): SkirmishChoice[] =>
    target >= 0 && !isUse(target) ? [{ action: 'subdue', target }] : [],
  );
  if (!actions.includes(PASS)) atTable.push({ action: 'pass' });
  // These take a whole turn.
  if (position.made === 0 && isStanding(position, actor)) {
    atTable.push({ action: 'flee' }, { action: 'surrender' });
    for (const weapon of weaponsFor(state, actor)) atTable.push({ action: 'change-weapon', weapon });
  }
  return [
    ...actions.map((action) => ({ choice: choiceFor(position, action), tableOnly: false })),
    ...atTable.map((choice) => ({ choice, tableOnly: true })),
  ];
}

/** Words the refusal of a choice, from the menu that lacks it. */
export function whyNotOffered(menu: Menu<SkirmishChoice>, choice: SkirmishChoice): string {
  const actions = [...new Set(menu.entries.map((entry) => entry.choice.action))];
  if (!actions.includes(choice.action))
    return `"${choice.action}" is not on offer now. Pick from: ${actions.join(', ')}.`;
  const target = 'The target must be a standing opponent, and one that no house rule bars.';
  const needs: Partial<Record<SkirmishChoice['action'], string>> = {
    attack: target,
    subdue: target,
    use: 'The ability must have a use left, and be able to take that fighter.',
    'change-weapon': 'The new weapon must be another from these rules, and not a creature’s own.',
    benefit: `Take from 0 to ${menu.entries.length - 1} insights.`,
  };
  return needs[choice.action] ?? `"${choice.action}" takes nothing else.`;
}

/** What a policy may pick from the present menu, each as likely as another. */
export function choicesBy({ position, blow }: SkirmishState, policy: Policy): SkirmishChoice[] {
  if (blow?.faces) {
    const attack = attackOf(position, blow);
    const insights = policy.choice(position, actionOf(position, blow), attack, outcomeOf(attack, blow.faces));
    return [{ action: 'benefit', insights }];
  }
  const actions: Action[] = [];
  const count = policy.actions(position, actions);
  return actions.slice(0, count).map((action) => choiceFor(position, action));
}

/** What orders pick. No ability can strike to subdue, so under orders to subdue none is used that could kill. */
export function orderedChoice(
  state: SkirmishState,
  { habit, wait, spend = true }: OrderTerms,
  subdue: boolean,
): SkirmishChoice {
  const { dead } = state.position.field.powers;
  const policy = orderedPolicy(
    habit as Habit,
    wait,
    ({ uses, injures, gives }) => (spend || uses === null) && !(subdue && (injures || gives & dead)),
  );
  return choicesBy(state, policy)[0];
}

/** What the scenario's tactics may pick for whoever's turn it is. Null on an optimal side. */
export function tacticalChoices(state: SkirmishState): SkirmishChoice[] | null {
  const actor = state.position.actor;
  const { tactics } = state.scenario.sides[actor.side];
  return tactics === 'optimal' ? null : choicesBy(state, orderedPolicy(habitOf(actor, tactics)));
}
