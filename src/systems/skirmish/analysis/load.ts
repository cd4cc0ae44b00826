import { TiltyardError } from '../../../core/errors.js';
import type { Pair } from '../../../core/step.js';
import { grouped } from '../../../core/words.js';
import type { Fighter } from '../fighter.js';
import { isStanding, type Position } from '../kernel/position.js';
import type { PositionIndex } from './keys.js';
import type { Plan } from './plans.js';

function tooLarge(maxStates: number): TiltyardError {
  return new TiltyardError(
    'too-large',
    `This fight has more than the budget of ${grouped(maxStates)} states.`,
  );
}

/** The largest set of fighters who may all be waiting, or not, at one time. */
function waitersIn(start: Position, plans: Pair<Plan>): Fighter[] {
  const { fighters, rules } = start.field;
  const free = fighters.filter(({ side }) => !plans[side].habit && plans[side].wait);
  const standing = free.filter((fighter) => isStanding(start, fighter));
  return [...new Set(standing.map(({ initiative }) => initiative))]
    .map((now) => standing.filter(({ initiative }) => initiative >= now && initiative - rules.waitCost < now))
    .reduce((most, each) => (each.length > most.length ? each : most), []);
}

/**
 * What a listing counts against its budget of states. A layer is charged for a round of turns as soon as it is found, so
 * a fight that is too large shows it long before those turns are listed. This only steers the work: no figure comes from it.
 */
export class Load {
  private expectedTurns = 0;
  private readonly waiters: readonly Fighter[];
  /** A large fight's turns and layers each take more time and room. */
  private readonly perTurn: number;
  private readonly perLayer: number;

  constructor(
    private readonly index: PositionIndex,
    plans: Pair<Plan>,
    private readonly maxStates: number,
  ) {
    const { length } = index.loaded.field.fighters;
    this.waiters = waitersIn(index.loaded, plans);
    this.perTurn = 1 + length / 100;
    this.perLayer = Math.max(4 + length / 8, (index.insights?.width ?? 0) / 16);
  }

  /** Call it once for each layer in which the fight goes on. */
  addLayer(position: Position): void {
    let waiting = 0;
    for (const fighter of this.waiters) if (isStanding(position, fighter)) waiting++;
    // Each set of those who have waited is a turn of its own.
    if (waiting > 0) this.expectedTurns += 2 * (2 ** waiting - 1) - waiting;
    for (const fighter of position.field.fighters)
      if (isStanding(position, fighter)) this.expectedTurns += fighter.sheet.attacks;
  }

  /** Throws `too-large` if the listing has passed its budget, or is going to. */
  check(turns: number, edges: number): void {
    const { maxStates } = this;
    const isOver =
      Math.max(turns, this.expectedTurns) * this.perTurn > maxStates ||
      edges > 6 * maxStates ||
      this.index.layers.size * this.perLayer > maxStates;
    if (isOver) throw tooLarge(maxStates);
  }
}
