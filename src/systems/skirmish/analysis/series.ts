import type { Random } from '../../../core/dice.js';
import type { Result } from '../../../core/step.js';
import type { Game, Simulation } from '../../../figures/playout.js';
import type { OnProgress } from '../../../figures/report.js';
import { fieldFor, healed, openingWith, type Party, partyIn, standingIn } from '../carry.js';
import type { Field } from '../field.js';
import type { SkirmishScenario } from '../setup.js';
import { openingPosition, type Position } from '../turns.js';
import { explore } from './explore.js';
import { flowThrough } from './flow.js';
import { plansOf } from './plans.js';
import { autoplayOf, turnsPerRound } from './playout.js';
import { poolsOf } from './pools.js';
import { playedChances, solveGraph } from './solve.js';

// Fights in a row. Every scenario here has the same first side.

/** Hears each way that a fight of the series can end: its place in the list, and the party as it leaves it. */
export type OnEnding = (fight: number, result: Result, party: Party, weight: number) => void;

interface Arrival {
  readonly party: Party;
  chance: number;
}

/** Carries the whole distribution of the party's injuries forward. Each fight is listed once, from all its starts together. */
export function followSeries(
  fights: readonly SkirmishScenario[],
  heal: number,
  maxStates: number,
  onEnding: OnEnding,
  onProgress?: OnProgress,
): void {
  const first = openingPosition(fights[0]);
  let arrivals: Arrival[] = [{ party: partyIn(first.field, first.wounds.injuries), chance: 1 }];
  for (const [fight, scenario] of fights.entries()) {
    onProgress?.({ stage: 'Following the fights', done: fight, total: fights.length });
    const opening = openingPosition(scenario);
    const next = new Map<string, Arrival>();
    const end = (result: Result, injuries: readonly number[], chance: number): void => {
      if (chance === 0) return;
      const left = partyIn(opening.field, injuries);
      onEnding(fight, result, left, chance);
      if (result !== 'first') return;
      const party = healed(left, heal);
      const key = party.join();
      const arrival = next.get(key) ?? { party, chance: 0 };
      arrival.chance += chance;
      next.set(key, arrival);
    };

    const plans = plansOf(scenario);
    for (const starts of startsByField(opening, arrivals)) {
      for (const { start, chance } of starts)
        if (start.result) end(start.result, start.wounds.injuries, chance);
      const fought = starts.filter(({ start }) => !start.result);
      if (fought.length === 0) continue;
      const [start, ...others] = fought.map((each) => each.start);
      const followed = start.field.sides[0].length;
      const pools = poolsOf(start, plans).map((pool, id) => (id < followed ? id : pool));
      const graph = explore(start, plans, pools, maxStates, onProgress, { starts: others, followed });
      const isSolved = plans.some(({ habit }) => !habit);
      const chances = isSolved ? playedChances(solveGraph(graph, plans, onProgress)) : graph.chances;
      const inflow = fought.map(({ chance }) => chance);
      for (const { result, wounds, chance } of flowThrough(graph, chances, inflow).endings)
        end(result, wounds.injuries, chance);
    }
    arrivals = [...next.values()];
  }
}

/** Starts can share a listing only if they share a field, and that differs with the strength of a party that has a morale. */
function startsByField(
  opening: Position,
  arrivals: readonly Arrival[],
): { start: Position; chance: number }[][] {
  const groups = new Map<number, { field: Field; starts: { start: Position; chance: number }[] }>();
  for (const { party, chance } of arrivals) {
    const field = fieldFor(opening.field, standingIn(opening.field, party));
    const group = groups.get(field.strength[0]) ?? { field, starts: [] };
    groups.set(field.strength[0], group);
    group.starts.push({ start: openingWith(opening, party, group.field), chance });
  }
  // The least hurt comes first, since the size of the listing is forecast from it.
  const hurt = ({ wounds }: Position): number => wounds.injuries.reduce((sum, each) => sum + each);
  return [...groups.values()].map(({ starts }) =>
    starts.sort((one, another) => hurt(one.start) - hurt(another.start)),
  );
}

/** Plays the series by its habits, as one game that the first side wins only by winning every fight. */
export function seriesSimulation(
  fights: readonly SkirmishScenario[],
  heal: number,
  onEnding: OnEnding,
): Simulation {
  const openings = fights.map(openingPosition);
  const plays = fights.map((scenario, fight) => autoplayOf(scenario, {}, openings[fight]));
  const playout = (random: Random, maxRounds: number): Game => {
    let party = partyIn(openings[0].field, openings[0].wounds.injuries);
    let rounds = 0;
    for (const [fight, opening] of openings.entries()) {
      const { result, round, wounds } = plays[fight].playOut(openingWith(opening, party), random, maxRounds);
      const left = partyIn(opening.field, wounds.injuries);
      rounds += round;
      onEnding(fight, result ?? 'stalemate', left, 1);
      if (result !== 'first') return { result: 'second', rounds, cutOff: !result };
      party = healed(left, heal);
    }
    return { result: 'first', rounds, cutOff: false };
  };
  return {
    playout,
    turnsPerRound: Math.max(...openings.map(({ field }) => turnsPerRound(field))),
    notes: [],
  };
}
