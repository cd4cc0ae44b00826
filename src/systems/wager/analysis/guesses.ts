// Where the solver starts from. A poor start costs time, but the bounds are proved whatever it was.
import { bySide } from '../../../core/step.js';
import type { Guess } from '../../../solver/discounted.js';
import { blankValues } from '../../../solver/game.js';
import type { Smaller } from '../../../solver/solve.js';
import { ALL_IN, RAISES } from '../options.js';
import { betterActions } from './dominance.js';
import { WagerGame } from './game.js';
import type { Wager } from './schedule.js';

export function shareOfTokens(game: WagerGame): Guess {
  const values = blankValues(game);
  const [firsts, seconds] = game.transitions.piles;
  for (let state = 0; state < game.states; state++)
    values[state] = firsts[state] / (firsts[state] + seconds[state]) - 0.5;
  return { values };
}

/**
 * Raising is seldom played where no action gains by it. Nor is an action that another outdoes, unless a side is
 * denied something: then there may be no other way to stall.
 */
function unlikelyChoices({ rules, sides }: Wager): string[] {
  const raising = Object.values(rules.actions).some(({ presses }) => presses);
  const isOutdone = (name: string): boolean =>
    betterActions(rules, name, raising ? undefined : rules.minBet).some(({ ways }) => ways.length > 0);
  const outdone = sides.some(({ deny }) => deny.length > 0)
    ? []
    : Object.keys(rules.actions).filter(isOutdone);
  return raising ? outdone : [...outdone, RAISES];
}

/** The wager with nothing of the actions that neither side can pick, but with the numbers that the others go by. */
function keyOf(scenario: Wager, actions: readonly string[]): string {
  const { rules, sides } = scenario;
  const isLive = (name: string): boolean =>
    name === ALL_IN || sides.some(({ tactics, deny }) => tactics !== 'optimal' || !deny.includes(name));
  const live = actions.map((name) => {
    if (name === ALL_IN || !isLive(name)) return null;
    const { versus, ...traits } = rules.actions[name];
    return [name, traits, Object.entries(versus).filter(([other]) => isLive(other))];
  });
  return JSON.stringify({
    ...scenario,
    rules: { ...rules, actions: live },
    sides: sides.map((side) => ({
      ...side,
      deny: side.deny.filter((name) => name === RAISES || isLive(name)),
    })),
  });
}

export function withoutUnlikelyChoices({ scenario, transitions, acyclic }: WagerGame): Smaller | undefined {
  const unlikely = unlikelyChoices(scenario);
  if (acyclic || unlikely.length === 0) return undefined;
  const sides = bySide((side) => ({
    ...scenario.sides[side],
    deny: [...scenario.sides[side].deny, ...unlikely],
  }));
  const smaller = { ...scenario, sides };
  return { game: new WagerGame(smaller, transitions), key: keyOf(smaller, transitions.actions) };
}
