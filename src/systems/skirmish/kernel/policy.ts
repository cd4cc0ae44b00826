import { otherSide, type Pair } from '../../../core/step.js';
import { type Action, RECOVER } from './action.js';
import { outcomes, rollDue } from './actions.js';
import { advance } from './advance.js';
import { apply } from './apply.js';
import type { Roll } from './effects.js';
import { type Position, standingOn } from './position.js';
import { recoverer } from './statuses.js';

/** How a side decides: by a habit, by rules of thumb, or by a solved strategy. It is asked only on its fighters' turns. */
export interface Policy {
  /** Writes the actions that it may take into `into`, each as likely as another, and gives how many. */
  actions(position: Position, into: Action[]): number;
  /** Which of an outcome's choices it takes. It is asked only if there are several. */
  choice(position: Position, action: Action, roll: Roll, outcome: number): number;
  /** Whether the actor's `actions` would serve for its next attacks too, and those of the alike fighters after it, until a foe falls. */
  keepsAim?(position: Position): boolean;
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

function pickFrom(count: number, { actor }: Position, luck: Luck): Action {
  return CANDIDATES[count > 1 ? luck(count, 3 + 3 * actor.id) : 0];
}

/** Plays the action that is due, as the sides' policies would. */
export function playTurn(position: Position, policies: Pair<Policy>, luck: Luck): void {
  const policy = policies[position.actor.side];
  const action = rollDue(position) ?? pickFrom(policy.actions(position, CANDIDATES), position, luck);
  playAction(position, action, policy, luck);
}

/** The same, and then any more for which the policy keeps its aim. That spares a mob most of its choosing. */
export function playRun(position: Position, policies: Pair<Policy>, luck: Luck): void {
  const { actor, round } = position;
  const policy = policies[actor.side];
  const due = rollDue(position);
  const count = due === null ? policy.actions(position, CANDIDATES) : 0;
  const isAlone = actor.attacks === 1 && position.field.runEnds[actor.id] === actor.id + 1;
  const keepsAim = !isAlone && due === null && policy.keepsAim?.(position) === true;
  const foes = standingOn(position, otherSide(actor.side));
  do playAction(position, due ?? pickFrom(count, position, luck), policy, luck);
  while (
    keepsAim &&
    position.actor.sheet === actor.sheet &&
    position.round === round &&
    position.result === null &&
    position.testing === null &&
    standingOn(position, otherSide(actor.side)) === foes
  );
}
