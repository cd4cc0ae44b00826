import type { Random } from '../../../core/dice.js';
import type { Result } from '../../../core/step.js';
import type { Game, Simulation } from '../../../shared-analysis/playout.js';
import type { OnProgress } from '../../../shared-analysis/report.js';
import { afterGap, type Gap, type Party, partyIn, partyOf, unshownIn, withParty } from '../carry.js';
import { fieldOf } from '../field.js';
import { openingPosition, openWith, startingWear } from '../kernel/opening.js';
import { blankPosition, restore, workingCopy } from '../kernel/position.js';
import type { SkirmishScenario } from '../setup.js';
import { explore } from './explore.js';
import { flowThrough } from './flow.js';
import { plansOf } from './plans.js';
import { autoplayOf, turnsPerRound } from './playout.js';
import { poolsOf } from './pools.js';
import { playedChances, solveGraph } from './solve.js';

// Fights in a row. Every scenario here has the same fighters on its first side. A gap follows each fight but the last.

/** Hears each way that a fight of the series can end: its place in the list, and the party as it leaves it. */
export type OnEnding = (fight: number, result: Result, party: Party, weight: number) => void;

interface Arrival {
  readonly party: Party;
  chance: number;
}

/** Carries the whole distribution of the party's injuries forward. Each fight is listed once, from all its starts together. */
export function followSeries(
  fights: readonly SkirmishScenario[],
  gaps: readonly Gap[],
  maxStates: number,
  onEnding: OnEnding,
  onProgress?: OnProgress,
): void {
  let arrivals: Arrival[] = [{ party: partyOf(fights[0]), chance: 1 }];
  for (const [fight, scenario] of fights.entries()) {
    onProgress?.({ stage: 'Following the fights', done: fight, total: fights.length });
    const next = new Map<string, Arrival>();
    const end = (result: Result, left: Party, chance: number): void => {
      onEnding(fight, result, left, chance);
      if (result !== 'first' || fight === gaps.length) return;
      const party = afterGap(left, gaps[fight]);
      const key = JSON.stringify(party);
      const arrival = next.get(key) ?? { party, chance: 0 };
      arrival.chance += chance;
      next.set(key, arrival);
    };

    const [field, wear, plans] = [fieldOf(scenario), startingWear(scenario), plansOf(scenario)];
    const starts = arrivals.map(({ party, chance }) => ({
      start: openWith(blankPosition(field), withParty(field, wear, party)),
      unshown: unshownIn(field, party),
      chance,
    }));
    for (const { start, unshown, chance } of starts)
      if (start.result) end(start.result, partyIn(start, unshown), chance);
    const fought = starts.filter(({ start }) => !start.result);
    if (fought.length > 0) {
      const [start, ...others] = fought.map((each) => each.start);
      const followed = field.sides[0].length;
      const pools = poolsOf(start, plans).map((pool, id) => (id < followed ? id : pool));
      const graph = explore(start, plans, pools, maxStates, onProgress, { starts: others, followed });
      const isSolved = plans.some(({ habit }) => !habit);
      const chances = isSolved ? playedChances(solveGraph(graph, plans, onProgress)) : graph.chances;
      // What a start can't show has to be carried beside it. Nearly always, that is nothing.
      const keys = fought.map(({ unshown }) => JSON.stringify(unshown));
      for (const key of new Set(keys)) {
        const inflow = fought.map(({ chance }, at) => (keys[at] === key ? chance : 0));
        for (const { node, result, chance } of flowThrough(graph, chances, inflow).endings)
          end(result, partyIn(graph.positionAt(node), fought[keys.indexOf(key)].unshown), chance);
      }
    }
    arrivals = [...next.values()];
  }
}

/** Plays the series by its habits, as one game that the first side wins only by winning every fight. */
export function seriesSimulation(
  scenarios: readonly SkirmishScenario[],
  gaps: readonly Gap[],
  onEnding: OnEnding,
): Simulation {
  const fights = scenarios.map((scenario) => {
    const opening = openingPosition(scenario);
    const { playOut } = autoplayOf(scenario, {}, opening);
    const blank = blankPosition(opening.field);
    return { opening, playOut, blank, position: workingCopy(blank), wear: startingWear(scenario) };
  });
  const whole = partyOf(scenarios[0]);
  const playout = (random: Random, maxRounds: number): Game => {
    let party = whole;
    let rounds = 0;
    for (const [fight, { playOut, blank, position, wear }] of fights.entries()) {
      restore(position, blank);
      playOut(openWith(position, withParty(position.field, wear, party)), random, maxRounds);
      const { result, round } = position;
      const left = partyIn(position, unshownIn(position.field, party));
      rounds += round;
      onEnding(fight, result ?? 'stalemate', left, 1);
      if (result !== 'first') return { result: 'second', rounds, cutOff: !result };
      party = fight < gaps.length ? afterGap(left, gaps[fight]) : left;
    }
    return { result: 'first', rounds, cutOff: false };
  };
  return {
    playout,
    turnsPerRound: Math.max(...fights.map(({ opening }) => turnsPerRound(opening.field))),
    notes: [],
  };
}
