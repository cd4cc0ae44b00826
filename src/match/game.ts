import { TiltyardError } from '../core/errors.js';
import type { Menu, Outcome, Step } from '../core/step.js';
import type { System } from '../core/system.js';
import type { Scenario } from '../scenario/scenario.js';
import { SKIRMISH, type SkirmishTypes } from '../systems/skirmish/system.js';
import { WAGER, type WagerTypes } from '../systems/wager/system.js';

type Types = WagerTypes | SkirmishTypes;

export type GameState = Types['state'];
export type Choice = Types['choice'];
export type Change = Types['change'];
export type GameEvent = Types['event'];
export type Board = Types['board'];
export type SeatPrompt = Types['prompt'];
export type GameOutcome = Outcome<GameState, GameEvent>;
export type GameStep = Step<GameState, Choice, GameEvent>;

const SYSTEMS: Record<Scenario['system'], System<Types>> = { wager: WAGER, skirmish: SKIRMISH };

/** The system of a scenario or a state. Give it only that scenario or state, and what came of them. */
export function systemOf({ system }: Pick<Scenario, 'system'>): System<Types> {
  return SYSTEMS[system];
}

export function startGame(scenario: Scenario): GameOutcome {
  return systemOf(scenario).start(scenario);
}

export function stepGame(state: GameState): GameStep {
  return systemOf(state).step(state);
}

export function roundOf(state: GameState): number {
  return systemOf(state).round(state);
}

export function amendGame(state: GameState, change: Change): GameOutcome {
  const system = systemOf(state);
  if (!system.changeTypes.includes(change.type))
    throw new TiltyardError('illegal-change', `A ${state.system} has no "${change.type}" change.`);
  return system.amend(state, change);
}

export function requireOffered(state: GameState, menu: Menu<Choice>, choice: Choice): void {
  if (!menu.offers(choice))
    throw new TiltyardError('illegal-choice', systemOf(state).whyNotOffered(menu, choice));
}
