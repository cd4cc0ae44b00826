import { type Random, rollDice } from '../../../core/dice.js';
import type { Game, Simulation } from '../../../figures/playout.js';
import { type Attack, attackOn, benefitsIn, injuriesOf, insightsOnOffer, woundsNow } from '../blow.js';
import type { Field } from '../field.js';
import { breaks, MORALE_DICE } from '../morale.js';
import { MISS, readRoll } from '../roll.js';
import type { SkirmishScenario } from '../setup.js';
import { habitAttack, habitInsights, habitOf, habitWaits, randomTargets } from '../tactics.js';
import {
  actorOf,
  afterAttacking,
  afterMissing,
  afterTesting,
  afterWaiting,
  type Position,
} from '../turns.js';
import { emptyTally, fatesOf } from './fates.js';
import { LossCounter } from './losses.js';
import { skirmishNotes } from './notes.js';
import { plansOf } from './plans.js';
import { OptimalPolicy } from './policy.js';
import { noPools, type Pools, regroup } from './pools.js';
import type { Budget } from './size.js';

interface Autoplay {
  /** How the positions that it gives keep alike fighters together. */
  readonly pools: Pools;
  /** Plays until the fight is over, or past the most rounds. */
  playOut(from: Position, random: Random, maxRounds: number): Position;
}

/** Plays the scenario's tactics with real dice, through the rules' own turns. */
export function autoplayOf(scenario: SkirmishScenario, budget: Budget, start: Position): Autoplay {
  const { field } = start;
  const plans = plansOf(scenario);
  const policy = new OptimalPolicy(plans, budget);
  // Keeping alike fighters in the solution's order lets it serve every turn.
  const solved = !start.result && plans.some(({ habit }) => !habit);
  const pools: Pools = solved ? policy.find(start)[0].graph.pools : noPools(field);

  // Where the dice can't depend on the target, they are rolled first, so that a miss needs none.
  const isPlain = !field.rules.wait && field.inForce.modifiers.length === 0 && !start.stepStart;
  const rollsFirst = field.fighters.map((fighter) => {
    const { habit } = plans[fighter.side];
    return isPlain && habit !== null && habitOf(fighter, habit) !== 'random';
  });

  const attackOf = (position: Position, random: Random): Attack | null => {
    const actor = actorOf(position);
    const plan = plans[actor.side];
    if (!plan.habit) {
      const [{ choice }] = policy.advise(position, null).mix;
      return choice.action === 'attack' ? attackOn(position, field.fighters[choice.target]) : null;
    }
    if (habitWaits(position)) return null;
    const habit = habitOf(actor, plan.habit);
    if (habit !== 'random') return habitAttack(position, habit);
    const targets = randomTargets(position);
    return attackOn(position, targets[random(targets.length)]);
  };
  const insightsOf = (position: Position, attack: Attack, benefits: number): number => {
    if (insightsOnOffer(attack, benefits) === 0) return 0;
    if (plans[attack.attacker.side].habit) return habitInsights(position, attack, benefits);
    const [{ choice }] = policy.advise(position, { target: attack.target.id, benefits }).mix;
    return choice.action === 'benefit' ? choice.insights : 0;
  };
  const takeTurn = (position: Position, random: Random): Position => {
    const { testing } = position.morale;
    if (testing !== null)
      return afterTesting(position, breaks(field, testing, rollDice(MORALE_DICE, random)));
    const { id, pool } = actorOf(position);
    const rolled = rollsFirst[id] ? readRoll(pool, rollDice(pool, random)) : null;
    if (rolled === MISS) return afterMissing(position);
    const attack = attackOf(position, random);
    if (!attack) return afterWaiting(position);
    const { target } = attack;
    const benefits = rolled ?? benefitsIn(attack, rollDice(attack.dice, random));
    if (benefits === MISS) return afterMissing(position);
    const insights = insightsOf(position, attack, benefits);
    const struck = woundsNow(position, attack, injuriesOf(attack, benefits, insights), insights);
    if (!solved) return afterAttacking(position, target, struck);
    const [wounds, place] = regroup(field, pools, struck, target.id);
    return afterAttacking(position, field.fighters[place], wounds);
  };

  const playOut = (from: Position, random: Random, maxRounds: number): Position => {
    let position = from;
    while (!position.result && position.round <= maxRounds) position = takeTurn(position, random);
    return position;
  };
  return { pools, playOut };
}

/** The work of a round, in turns of a duel. Each turn also looks over its targets, which is quick for a run of alike ones. */
export function turnsPerRound({ fighters: { length }, troops }: Field): number {
  return length * (1 + Math.min(length, 50 + length / 25 + 2 * troops.length) / 50);
}

/** Plays a fight as often as it is asked to, and tallies how everyone ends. */
export function skirmishSimulation(scenario: SkirmishScenario, budget: Budget, start: Position): Simulation {
  const { field } = start;
  const { pools, playOut } = autoplayOf(scenario, budget, start);
  const tally = emptyTally(field);
  const losses = new LossCounter(start);
  let games = 0;
  const playout = (random: Random, maxRounds: number): Game => {
    const { result, round, wounds, morale } = playOut(start, random, maxRounds);
    games++;
    losses.add(wounds, morale.fled, 1);
    for (let id = 0; id < tally.length; id++) tally[id][wounds.injuries[id]]++;
    return result
      ? { result, rounds: round, cutOff: false }
      : { result: 'stalemate', rounds: maxRounds, cutOff: true };
  };
  return {
    playout,
    turnsPerRound: turnsPerRound(field),
    notes: skirmishNotes(start),
    losses: () => losses.over(games),
    fates: () => fatesOf(field, tally, games, pools),
  };
}
