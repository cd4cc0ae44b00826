import { TiltyardError } from '../core/errors.js';
import type { Side } from '../core/step.js';
import { listed, spaced } from '../core/words.js';
import { normalName } from '../input/names.js';
import type { Choice, GameState } from '../match/game.js';
import type { Scenario } from '../scenario/scenario.js';
import { habitChoice as skirmishHabit } from '../systems/skirmish/tactics.js';
import { habitChoice as wagerHabit } from '../systems/wager/choices.js';

// What is played for someone who misses a deadline.

/** The default comes first. */
function fallbacksOf({ rules }: Scenario): string[] {
  if (rules.system === 'skirmish') return ['focus', 'spread', 'pass'];
  return Object.keys(rules.actions).sort(
    (one, another) => Number(another === 'defend') - Number(one === 'defend'),
  );
}

export function readFallback(scenario: Scenario, typed?: string): string {
  const offered = fallbacksOf(scenario);
  const name = typed === undefined ? offered[0] : normalName(typed);
  if (offered.includes(name)) return name;
  throw new TiltyardError(
    'bad-input',
    `"${typed}" cannot be the default choice. Pick ${listed(offered, 'or')}.`,
  );
}

export function fallbackChoice(state: GameState, side: Side, name?: string): Choice {
  const fallback = readFallback(state.scenario, name);
  if (state.system === 'wager')
    return wagerHabit(state.scenario.rules, { action: fallback }, state.piles[side]);
  if (fallback === 'pass' && !state.blow) return { action: 'pass' };
  return skirmishHabit(state, fallback === 'spread' ? 'spread' : 'focus');
}

export function describeFallback(scenario: Scenario, name?: string): string {
  const fallback = readFallback(scenario, name);
  if (scenario.system === 'wager')
    return `Whoever has not chosen plays ${spaced(fallback)}, with the least bet.`;
  const deed = { focus: 'attack the most hurt', spread: 'attack the least hurt' }[fallback] ?? 'pass';
  return `The fighters whose turn it is ${deed}.`;
}
