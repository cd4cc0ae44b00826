import type { Pair } from '../../../core/step.js';
import { type Action, RECOVER } from './action.js';
import { outcomes, rollDue } from './actions.js';
import { advance } from './advance.js';
import { apply } from './apply.js';
import type { Roll } from './effects.js';
import type { Position } from './position.js';
import { recoverer } from './statuses.js';

/** How a side decides: by a habit, by rules of thumb, or by a solved strategy. It is asked only on its fighters' turns. */
export interface Policy {
  /** Writes the actions that it may take into `into`, each as likely as another, and gives how many. */
  actions(position: Position, into: Action[]): number;
  /** Which of an outcome's choices it takes. It is asked only if there are several. */
  choice(position: Position, action: Action, roll: Roll, outcome: number): number;
}

/**
 * A whole number from 0 to `bound − 1`. `roller` tells apart each fighter's attacks, its picks of a target, its rolls
 * to end a status, and each side's tests of morale, for a caller who gives each its own run of luck. Any `Random` will do.
 */
export type Luck = (bound: number, roller: number) => number;

export function rollersIn({ field }: Position): number {
  return 3 * field.fighters.length + 2;
}

/** Rolls for an action, applies what comes of it, and goes on to the next. */
export function playAction(position: Position, action: Action, policy: Policy, luck: Luck): void {
  const roll = outcomes(position, action);
  let outcome = 0;
  if (roll.outcomes.length > 1) {
    const roller =
      action === RECOVER ? 4 + 3 * recoverer(position).id : (position.testing ?? 2 + 3 * position.actor.id);
    for (let left = luck(roll.all, roller); left >= roll.outcomes[outcome].weight; outcome++)
      left -= roll.outcomes[outcome].weight;
  }
  const { choices } = roll.outcomes[outcome];
  apply(position, choices[choices.length > 1 ? policy.choice(position, action, roll, outcome) : 0], action);
  advance(position, action);
}

const CANDIDATES: Action[] = [];

/** Plays the action that is due, as the sides' policies would. */
export function playTurn(position: Position, policies: Pair<Policy>, luck: Luck): void {
  const { id, side } = position.actor;
  const policy = policies[side];
  let action: Action | null = rollDue(position);
  if (action === null) {
    const count = policy.actions(position, CANDIDATES);
    action = CANDIDATES[count > 1 ? luck(count, 3 + 3 * id) : 0];
  }
  playAction(position, action, policy, luck);
}
