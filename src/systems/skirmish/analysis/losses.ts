import { bySide, type Pair, SIDES, type Side } from '../../../core/step.js';
import type { Losses } from '../../../shared-analysis/report.js';
import { hasFled } from '../kernel/morale.js';
import { joinAll, startingWear } from '../kernel/opening.js';
import { blankPosition, injuriesOf, type Position, standingOn } from '../kernel/position.js';
import type { SkirmishScenario } from '../setup.js';

function deadOn(position: Position, side: Side): number {
  let dead = 0;
  for (const { id, endurance } of position.field.sides[side])
    if (injuriesOf(position, id) > endurance) dead++;
  return dead;
}

/** A status can fell someone before the first turn, where a scenario's figures begin. This counts them in. */
export function withEarlyLosses(
  scenario: SkirmishScenario,
  start: Position,
  sides: Pair<Losses>,
): Pair<Losses> {
  if (start.changes === 0) return sides;
  const began = blankPosition(start.field);
  joinAll(began, startingWear(scenario));
  const early = new LossCounter(began);
  early.add(start, 1);
  return bySide((side) => {
    const [before, after] = [early.over(1)[side], sides[side]];
    return {
      anyOut: Math.max(before.anyOut, after.anyOut),
      anyDead: Math.max(before.anyDead, after.anyDead),
      meanOut: before.meanOut + after.meanOut,
      fled: after.fled,
    };
  });
}

/** Adds up what a fight costs each side, among those who stand at its start. */
export class LossCounter {
  private readonly sums = bySide(() => ({ anyOut: 0, anyDead: 0, meanOut: 0, fled: 0 }));
  private readonly deadAlready: Pair<number>;

  constructor(private readonly start: Position) {
    this.deadAlready = bySide((side) => deadOn(start, side));
  }

  add(end: Position, weight: number): void {
    for (const side of SIDES) {
      const sums = this.sums[side];
      const out = standingOn(this.start, side) - standingOn(end, side);
      if (out > 0) sums.anyOut += weight;
      if (out > 0 && deadOn(end, side) > this.deadAlready[side]) sums.anyDead += weight;
      if (hasFled(end, side)) sums.fled += weight;
      sums.meanOut += out * weight;
    }
  }

  /** Give `anyDead` if the positions that were added didn't tell the dead from those who are out. */
  over(total: number, anyDead?: Pair<number>): Pair<Losses> {
    return bySide((side) => {
      const sums = this.sums[side];
      const anyOut = Math.min(1, sums.anyOut / total);
      return {
        anyOut,
        anyDead: Math.min(anyOut, anyDead?.[side] ?? sums.anyDead / total),
        meanOut: sums.meanOut / total,
        fled: Math.min(1, sums.fled / total),
      };
    });
  }
}
