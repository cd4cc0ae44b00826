import { bySide, type Pair } from '../../../core/step.js';
import type { Losses } from '../../../figures/report.js';
import { isStanding, type Wounds } from '../attack.js';
import type { Fighter } from '../field.js';
import type { Position } from '../turns.js';

/** Adds up what a fight costs each side, among those who stand at its start. */
export class LossCounter {
  private readonly standing: Pair<readonly Fighter[]>;
  private readonly sums = bySide(() => ({ anyOut: 0, anyDead: 0, meanOut: 0, fled: 0 }));

  constructor({ field, wounds }: Position) {
    this.standing = bySide((side) => field.sides[side].filter((fighter) => isStanding(wounds, fighter)));
  }

  add({ injuries }: Wounds, fled: Pair<boolean>, weight: number): void {
    for (let side = 0; side < 2; side++) {
      let out = 0;
      let dead = false;
      for (const { id, endurance } of this.standing[side]) {
        if (injuries[id] >= endurance) out++;
        if (injuries[id] > endurance) dead = true;
      }
      const sums = this.sums[side];
      if (out > 0) sums.anyOut += weight;
      if (dead) sums.anyDead += weight;
      if (fled[side]) sums.fled += weight;
      sums.meanOut += out * weight;
    }
  }

  /** Give `anyDead` if the wounds that were added didn't tell the dead from those who are out. */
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
