import { TiltyardError } from '../core/errors.js';
import type { Side } from '../core/step.js';
import { listed } from '../core/words.js';
import { type Choice, type GameState, systemOf } from '../match/game.js';
import { normalName } from '../parsing/names.js';
import type { Scenario } from '../scenario/scenario.js';

// What is played for someone who misses a deadline.

export function readFallback(scenario: Scenario, typed?: string): string {
  const offered = systemOf(scenario)
    .fallbacks(scenario)
    .map(({ name }) => name);
  const name = typed === undefined ? offered[0] : normalName(typed);
  if (offered.includes(name)) return name;
  throw new TiltyardError(
    'bad-input',
    `"${typed}" cannot be the default choice. Pick ${listed(offered, 'or')}.`,
  );
}

export function fallbackChoice(state: GameState, side: Side, name?: string, subdue: boolean = false): Choice {
  return systemOf(state).fallbackChoice(state, side, readFallback(state.scenario, name), subdue);
}

export function describeFallback(scenario: Scenario, name?: string): string {
  return systemOf(scenario).describeFallback(readFallback(scenario, name));
}
