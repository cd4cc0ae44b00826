import { TiltyardError } from '../core/errors.js';
import type { Result } from '../core/step.js';
import { type Odds, type OddsOptions, scoreOf } from '../figures/report.js';
import { hasOptimalSide } from '../figures/tactics.js';
import type { Scenario } from '../scenario/scenario.js';
import { skirmishOdds } from '../systems/skirmish/analysis/odds.js';
import type { SkirmishState } from '../systems/skirmish/state.js';
import type { Position } from '../systems/skirmish/turns.js';
import { wagerOdds } from '../systems/wager/analysis/odds.js';
import { remainderOf } from '../systems/wager/analysis/schedule.js';
import type { WagerState } from '../systems/wager/state.js';
import { simulateFrom } from './simulate.js';

/**
 * Computes the odds. Habits that need too many states are simulated, and the answer says so.
 * Optimal play can't be sampled without solving it first, so past the budget that is refused.
 */
export function odds(scenario: Scenario, options: OddsOptions = {}): Odds {
  return oddsFrom(scenario, options);
}

function oddsFrom(scenario: Scenario, options: OddsOptions, start?: Position): Odds {
  if (options.fractions && hasOptimalSide(scenario))
    throw new TiltyardError(
      'bad-input',
      'Optimal play is solved within bounds, so it has no fractions. Give both sides fixed tactics.',
    );
  try {
    return scenario.system === 'wager'
      ? wagerOdds(scenario, options)
      : skirmishOdds(scenario, options, start);
  } catch (error) {
    const tooLarge = error instanceof TiltyardError && error.code === 'too-large';
    if (!tooLarge || options.fractions || hasOptimalSide(scenario)) throw error;
    const simulated = simulateFrom(scenario, options, start);
    const note = { code: 'simulated', text: `${error.message} These figures are simulated instead.` };
    return { ...simulated, notes: [note, ...simulated.notes] };
  }
}

/**
 * The odds of a game under way, if each side plays its tactics from the start of the present turn or round.
 * Lengths count the rounds already played.
 */
export function oddsAt(state: WagerState | SkirmishState, given: Omit<OddsOptions, 'fractions'> = {}): Odds {
  const options: OddsOptions = { ...given, fractions: false };
  if (state.system === 'skirmish') {
    const ahead = oddsFrom(state.scenario, options, state.position);
    const text = 'These are the odds as the turn began, before its target and dice.';
    return state.blow ? { ...ahead, notes: [...ahead.notes, { code: 'turn-start', text }] } : ahead;
  }
  const { result, round } = state;
  if (result) {
    const chances: Record<Result, number> = { first: 0, second: 0, draw: 0, stalemate: 0, [result]: 1 };
    return {
      method: 'exact',
      score: scoreOf(chances),
      ...chances,
      rounds: result === 'stalemate' ? null : round,
      notes: [],
    };
  }
  const ahead = oddsFrom(remainderOf(state), options);
  const { rounds, lengths, notes } = ahead;
  return {
    ...ahead,
    rounds: rounds === null ? null : rounds + round - 1,
    ...(lengths && {
      lengths: { ...lengths, chances: [...new Array(round - 1).fill(0), ...lengths.chances] },
    }),
    notes:
      state.choices || state.faces
        ? [
            ...notes,
            {
              code: 'round-start',
              text: 'These are the odds as the round began, before its choices and dice.',
            },
          ]
        : notes,
  };
}
