import type { Fate } from '../../../figures/report.js';
import type { Field } from '../field.js';
import { healthStep, stepName } from '../health.js';
import type { Position } from '../turns.js';
import type { Flow } from './flow.js';
import { FELLS, type Graph, KILLS, markedTarget } from './graph.js';
import { noPools, type Pools } from './pools.js';

/** By fighter, then by injuries up to dead. */
export type Tally = number[][];

export function emptyTally({ fighters }: Field): Tally {
  return fighters.map(({ endurance }) => new Array(endurance + 2).fill(0));
}

/** Words a tally in which each fighter's row adds up to `total`. */
export function fatesOf(field: Field, tally: Tally, total: number, pools: Pools = noPools(field)): Fate[] {
  return field.fighters
    .filter(({ id }) => pools[id] === id)
    .map(({ id, side, name, troop, endurance }): Fate => {
      const rows = tally.filter((_, member) => pools[member] === id);
      const bySteps: number[] = new Array(field.rules.health.length + 1).fill(0);
      for (const row of rows)
        for (const [injuries, count] of row.entries())
          bySteps[healthStep(field.rules, endurance, injuries)] += count;
      return {
        side,
        name: rows.length > 1 ? field.troops[troop].name : name,
        count: rows.length,
        ...(endurance !== field.outAt && { endurance }),
        health: bySteps.map((count, step) => ({
          level: stepName(field.rules, step),
          chance: Math.min(1, count / (rows.length * total)),
        })),
      };
    });
}

export function fatesAsTheyStand({ field, wounds }: Position): Fate[] {
  const tally = emptyTally(field);
  wounds.injuries.forEach((injuries, id) => {
    tally[id][injuries] = 1;
  });
  return fatesOf(field, tally, 1);
}

/** A layer doesn't tell the dead from those who are out, so both are counted as they fall. */
export function fatesAlong(graph: Graph, chances: ArrayLike<number>, { visits, endings }: Flow): Fate[] {
  const { field, wounds } = graph.start;
  const { firstEdge, edgeCount, marks } = graph;
  const tally = emptyTally(field);
  wounds.injuries.forEach((injuries, id) => {
    if (injuries >= field.fighters[id].endurance) tally[id][injuries] = 1;
  });
  visits.forEach((mass, turn) => {
    for (let edge = firstEdge[turn], end = edge + edgeCount[turn]; edge < end; edge++) {
      const mark = marks[edge];
      if (!(mark & FELLS)) continue;
      const { id, endurance } = field.fighters[markedTarget(mark)];
      tally[id][endurance + (mark & KILLS ? 1 : 0)] += mass * chances[edge];
    }
  });
  for (const ending of endings) {
    ending.wounds.injuries.forEach((injuries, id) => {
      if (injuries < field.fighters[id].endurance) tally[id][injuries] += ending.chance;
    });
  }
  return fatesOf(field, tally, 1, graph.pools);
}
