import { type Random, rollDice } from '../../../core/dice.js';
import type { Game, Simulation } from '../../../figures/playout.js';
import { attackDice, injuriesNow, insightsOnOffer, marginNow, woundsNow } from '../blow.js';
import type { Fighter } from '../field.js';
import { readRoll } from '../roll.js';
import { fighterCount, type SkirmishScenario } from '../setup.js';
import { habitInsights, habitTarget, habitWaits } from '../tactics.js';
import { actorOf, afterAttacking, afterWaiting, type Position } from '../turns.js';
import { emptyTally, fatesOf } from './fates.js';
import { skirmishNotes } from './notes.js';
import { plansOf } from './plans.js';
import { OptimalPolicy } from './policy.js';
import { noPools, type Pools, regroup } from './pools.js';
import type { Budget } from './size.js';

/** Plays with real dice through the rules' own turns, and tallies how everyone ends. */
export function skirmishSimulation(scenario: SkirmishScenario, budget: Budget, start: Position): Simulation {
  const { field } = start;
  const { rules } = field;
  const plans = plansOf(scenario);
  const policy = new OptimalPolicy(plans, budget);
  // Keeping alike fighters in the solution's order lets it serve every turn.
  const solved = !start.result && plans.some(({ habit }) => !habit);
  const pools: Pools = solved ? policy.find(start)[0].graph.pools : noPools(field);
  const tally = emptyTally(field);
  let games = 0;

  const targetOf = (position: Position): Fighter | null => {
    const { habit } = plans[actorOf(position).side];
    if (habit) return habitWaits(position) ? null : habitTarget(position, habit);
    const [{ choice }] = policy.advise(position, null).mix;
    return choice.action === 'attack' ? field.fighters[choice.target] : null;
  };
  const insightsOf = (position: Position, target: Fighter, benefits: number): number => {
    if (insightsOnOffer(position, target, benefits) === 0) return 0;
    if (plans[actorOf(position).side].habit) return habitInsights(position, target, benefits);
    const [{ choice }] = policy.advise(position, { target: target.id, benefits }).mix;
    return choice.action === 'benefit' ? choice.insights : 0;
  };
  const takeTurn = (position: Position, random: Random): Position => {
    const target = targetOf(position);
    if (!target) return afterWaiting(position);
    const benefits = readRoll(rules, rollDice(attackDice(actorOf(position)), random));
    const insights = insightsOf(position, target, benefits);
    const dealt = injuriesNow(position, marginNow(position, target), benefits, insights);
    const struck = woundsNow(position, target, dealt, insights);
    if (!solved) return afterAttacking(position, target, struck);
    const [wounds, place] = regroup(field, pools, struck, target.id);
    return afterAttacking(position, field.fighters[place], wounds);
  };

  const playout = (random: Random, maxRounds: number): Game => {
    let position = start;
    while (!position.result && position.round <= maxRounds) position = takeTurn(position, random);
    const { result, round, wounds } = position;
    games++;
    for (let id = 0; id < tally.length; id++) tally[id][wounds.injuries[id]]++;
    return result
      ? { result, rounds: round, cutOff: false }
      : { result: 'stalemate', rounds: maxRounds, cutOff: true };
  };
  const fighters = fighterCount(scenario);
  return {
    playout,
    // Each turn of a large fight also looks over its targets.
    turnsPerRound: fighters * (1 + fighters / 50),
    notes: skirmishNotes(start),
    fates: () => fatesOf(field, tally, games, pools),
  };
}
