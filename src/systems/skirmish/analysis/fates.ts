import type { Fate } from '../../../shared-analysis/report.js';
import type { Field } from '../field.js';
import { enduranceOf, healthStep, stepName } from '../health.js';
import { injuriesOf, type Position } from '../kernel/position.js';
import { statusNames } from '../powers.js';
import type { Flow } from './flow.js';
import type { Graph } from './graph.js';
import { noPools, type Pools } from './pools.js';

/** How often each fighter ends with each number of injuries, up to dead. */
export type InjuryCounts = number[][];

export function noInjuryCounts({ fighters }: Field): InjuryCounts {
  return fighters.map(({ endurance }) => new Array(endurance + 2).fill(0));
}

/** Words counts in which each fighter's row adds up to `total`. */
export function fatesOf(
  field: Field,
  counts: InjuryCounts,
  total: number,
  pools: Pools = noPools(field),
): Fate[] {
  const { rules, powers } = field;
  const countedAs = (step: number): Pick<Fate['health'][number], 'statuses'> => {
    const mask = step === rules.health.length ? powers.dead : step === rules.health.length - 1 && powers.out;
    return mask ? { statuses: statusNames(powers, mask) } : {};
  };
  return field.fighters
    .filter(({ id }) => pools[id] === id)
    .map(({ id, side, name, troop, endurance }): Fate => {
      const rows = counts.filter((_, member) => pools[member] === id);
      const bySteps: number[] = new Array(rules.health.length + 1).fill(0);
      for (const row of rows)
        for (const [injuries, count] of row.entries())
          bySteps[healthStep(rules, endurance, injuries)] += count;
      return {
        side,
        name: rows.length > 1 ? field.troops[troop].name : name,
        count: rows.length,
        ...(endurance !== enduranceOf(rules) && { endurance }),
        health: bySteps.map((count, step) => ({
          level: stepName(rules, step),
          chance: Math.min(1, count / (rows.length * total)),
          ...countedAs(step),
        })),
      };
    });
}

export function fatesAsTheyStand(position: Position): Fate[] {
  const counts = noInjuryCounts(position.field);
  for (const [id, row] of counts.entries()) row[injuriesOf(position, id)] = 1;
  return fatesOf(position.field, counts, 1);
}

/** An ending doesn't tell the dead from those who are out, so both are counted as they fall. */
export function fatesAlong(graph: Graph, chances: ArrayLike<number>, { visits, endings }: Flow): Fate[] {
  const { start, falls } = graph;
  const { fighters } = start.field;
  const counts = noInjuryCounts(start.field);
  for (const { id, endurance } of fighters)
    if (injuriesOf(start, id) >= endurance) counts[id][injuriesOf(start, id)] = 1;
  for (let at = 0; at < falls.length; at += 3) {
    const { id, endurance } = fighters[falls[at + 2] >> 1];
    counts[id][endurance + (falls[at + 2] & 1)] += visits[falls[at]] * chances[falls[at + 1]];
  }
  for (const { node, chance } of endings) {
    const end = graph.positionAt(node);
    for (const { id, endurance } of fighters)
      if (injuriesOf(end, id) < endurance) counts[id][injuriesOf(end, id)] += chance;
  }
  return fatesOf(start.field, counts, 1, graph.pools);
}
