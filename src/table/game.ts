import { TiltyardError } from '../core/errors.js';
import type { Menu, Outcome, Step } from '../core/step.js';
import type { Line } from '../core/words.js';
import type { Scenario } from '../scenario/scenario.js';
import { amendSkirmish } from '../skirmish/amend.js';
import { startSkirmish, stepSkirmish, whyNotOffered as whyNotInSkirmish } from '../skirmish/game.js';
import type { SkirmishChange, SkirmishChoice, SkirmishEvent, SkirmishState } from '../skirmish/state.js';
import { actorOf } from '../skirmish/turns.js';
import { describeSkirmishEvent } from '../skirmish/wording.js';
import { amendWager } from '../wager/amend.js';
import { startWager, stepWager, whyNotOffered as whyNotInWager } from '../wager/game.js';
import type { WagerChoice } from '../wager/setup.js';
import type { WagerChange, WagerEvent, WagerState } from '../wager/state.js';
import { describeWagerEvent } from '../wager/wording.js';

export type GameState = WagerState | SkirmishState;
export type Choice = WagerChoice | SkirmishChoice;
export type Change = WagerChange | SkirmishChange;
export type GameEvent = WagerEvent | SkirmishEvent;
export type GameOutcome = Outcome<GameState, GameEvent>;
export type GameStep = Step<GameState, Choice, GameEvent>;

export function startGame(scenario: Scenario): GameOutcome {
  return scenario.system === 'wager' ? startWager(scenario) : startSkirmish(scenario);
}

export function stepGame(state: GameState): GameStep {
  return state.system === 'wager' ? stepWager(state) : stepSkirmish(state);
}

const SYSTEM_OF: Record<Change['type'], GameState['system'] | 'both'> = {
  roleplay: 'wager',
  stat: 'wager',
  speaker: 'wager',
  tokens: 'wager',
  concede: 'wager',
  injuries: 'skirmish',
  sheet: 'skirmish',
  leave: 'skirmish',
  return: 'skirmish',
  reinforce: 'skirmish',
  'play-on': 'skirmish',
  end: 'both',
};

export function amendGame(state: GameState, change: Change): GameOutcome {
  if (![state.system, 'both'].includes(SYSTEM_OF[change.type])) {
    throw new TiltyardError('illegal-change', `A ${state.system} has no "${change.type}" change.`);
  }
  return state.system === 'wager'
    ? amendWager(state, change as WagerChange)
    : amendSkirmish(state, change as SkirmishChange);
}

export function requireOffered(state: GameState, menu: Menu<Choice>, choice: Choice): void {
  if (menu.offers(choice)) return;
  const reason =
    state.system === 'wager'
      ? whyNotInWager(menu, choice)
      : whyNotInSkirmish(menu as Menu<SkirmishChoice>, choice as SkirmishChoice);
  throw new TiltyardError('illegal-choice', reason);
}

export function roundOf(state: GameState): number {
  return state.system === 'wager' ? state.round : state.position.round;
}

/** The piles, or everyone's injuries: enough to tell whether two tellings of a game agree. */
export function tallyOf(state: GameState): readonly number[] {
  return state.system === 'wager' ? state.piles : state.position.wounds.injuries;
}

/** Dice that lie on the table with no event yet to tell of them, while a benefit is being chosen. */
export function untoldRoll(state: GameState): GameEvent | null {
  if (state.system !== 'skirmish' || !state.blow?.faces) return null;
  return {
    type: 'roll',
    attacker: actorOf(state.position).id,
    target: state.blow.target,
    faces: state.blow.faces,
  };
}

export function describeEvent(state: GameState, event: GameEvent): Line[] {
  return state.system === 'wager'
    ? describeWagerEvent(state.scenario, event as WagerEvent)
    : describeSkirmishEvent(state.scenario, state.position.field, event as SkirmishEvent);
}
