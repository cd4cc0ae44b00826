import { TiltyardError } from '../core/errors.js';
import type { Menu, Outcome, Step } from '../core/step.js';
import type { System, TableTerms } from '../core/system.js';
import type { Scenario } from '../scenario/scenario.js';
import type { BenefitPrompt, TurnPrompt } from '../systems/skirmish/prompt.js';
import type {
  SkirmishChange,
  SkirmishChoice,
  SkirmishEvent,
  SkirmishState,
} from '../systems/skirmish/state.js';
import { SKIRMISH, type SkirmishTypes } from '../systems/skirmish/system.js';
import type { SkirmishBoard } from '../systems/skirmish/view.js';
import type { WagerChoice } from '../systems/wager/setup.js';
import type { WagerChange, WagerEvent, WagerState } from '../systems/wager/state.js';
import { WAGER, type WagerTypes } from '../systems/wager/system.js';
import type { BetPrompt, WagerBoard } from '../systems/wager/view.js';

type Types = WagerTypes | SkirmishTypes;

export type GameState = WagerState | SkirmishState;
export type Choice = WagerChoice | SkirmishChoice;
export type GameChange = WagerChange | SkirmishChange;
export type GameEvent = WagerEvent | SkirmishEvent;
export type Board = WagerBoard | SkirmishBoard;
export type SeatPrompt = BetPrompt | TurnPrompt | BenefitPrompt;
export type GameOutcome = Outcome<GameState, GameEvent>;
export type GameStep = Step<GameState, Choice, GameEvent>;

const SYSTEMS: Record<Scenario['system'], System<Types>> = { wager: WAGER, skirmish: SKIRMISH };

/** The system of a scenario or a state. The types don't stop you from passing it another system's data, so take care not to. */
export function systemOf({ system }: Pick<Scenario, 'system'>): System<Types> {
  return SYSTEMS[system];
}

export function startGame(scenario: Scenario, table: TableTerms | null = null): GameOutcome {
  return systemOf(scenario).start(scenario, table);
}

export function stepGame(state: GameState): GameStep {
  return systemOf(state).step(state);
}

export function roundOf(state: GameState): number {
  return systemOf(state).round(state);
}

export function amendGame(state: GameState, change: GameChange): GameOutcome {
  const system = systemOf(state);
  if (!system.changeTypes.includes(change.type))
    throw new TiltyardError('illegal-change', `A ${state.system} has no "${change.type}" change.`);
  return system.amend(state, change);
}

export function requireOffered(state: GameState, menu: Menu<Choice>, choice: Choice): void {
  if (!menu.offers(choice))
    throw new TiltyardError('illegal-choice', systemOf(state).whyNotOffered(menu, choice));
}
