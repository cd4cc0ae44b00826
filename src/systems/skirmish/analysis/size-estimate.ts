import { TiltyardError } from '../../../core/errors.js';
import type { Pair } from '../../../core/step.js';
import { grouped } from '../../../core/words.js';
import type { Fighter } from '../fighter.js';
import type { Policy } from '../kernel/policy.js';
import { isStanding, type Position } from '../kernel/position.js';
import type { PositionIndex } from './keys.js';
import type { Plan } from './plans.js';
import { highestFloor, SizeFloor } from './size-floor.js';

function tooLarge(maxStates: number): TiltyardError {
  return new TiltyardError(
    'too-large',
    `This fight has more than the budget of ${grouped(maxStates)} states.`,
  );
}

/** The largest set of fighters who may all be waiting, or not, at one time. */
function waitersIn(start: Position, plans: Pair<Plan>): Fighter[] {
  const { fighters, rules } = start.field;
  if (!rules.wait) return [];
  const free = fighters.filter(({ side }) => !plans[side].habit && plans[side].wait);
  const standing = free.filter((fighter) => isStanding(start, fighter));
  return [...new Set(standing.map(({ initiative }) => initiative))]
    .map((now) => standing.filter(({ initiative }) => initiative >= now && initiative - rules.waitCost < now))
    .reduce((most, each) => (each.length > most.length ? each : most), []);
}

/** Fewer listed turns than this say too little of the rest. */
const SAMPLE = 5_000;
/** A floor that has not passed the budget after this many turns is not worth the time of more. */
const FLOOR_TURNS = 50_000;
/** The whole fight is taken to be at most this many times what is found so far. */
const MOST_GROWTH = 10;
const NOTES = 4;

/** The turns of a round, summed over all layers found so far, and over the ones whose listing has begun. */
interface Progress {
  readonly found: number;
  readonly begun: number;
}

/**
 * How many times larger than what is found the fight will turn out. Those not yet begun will lead to more, unless
 * finding has slowed since `earlier`. The numbers were fitted to fights of many shapes, so as seldom to say too much.
 */
function growthAfter(earlier: Progress, { found, begun }: Progress): number {
  if (begun === earlier.begun) return 1;
  const pace = Math.min(1, Math.log(found / earlier.found) / Math.log(begun / earlier.begun));
  return Math.min(MOST_GROWTH, (found / begun) ** (2 * pace ** 5));
}

/**
 * What a listing counts against its budget of states. It looks ahead, so that a fight which is too large shows that long
 * before its turns are listed. This only steers the work: no figure comes from it.
 */
export class SizeEstimate {
  /** By layer, the turns of a round in it, until its listing begins. */
  private readonly rounds: number[] = [];
  private found = 0;
  private begun = 0;
  /** Noted `NOTES` times for each doubling of the turns listed. */
  private readonly history: Progress[] = [];
  private notedAt = SAMPLE / 2;
  /** What `found` and the number of layers were expected to come to, at the last note. */
  private foundAtEnd = 0;
  private layersAtEnd = 0;
  private readonly waiters: readonly Fighter[];
  /** Turns and layers each take more time and room in a large fight, and in one with abilities or statuses. */
  private readonly perTurn: number;
  private readonly perLayer: number;
  /** Null if a side is optimal, or if the floor could never pass the budget. */
  private readonly floor: SizeFloor | null;

  constructor(
    start: Position,
    private readonly index: PositionIndex,
    plans: Pair<Plan>,
    [first, second]: readonly (Policy | null)[],
    private readonly maxStates: number,
  ) {
    const { length } = start.field.fighters;
    this.waiters = waitersIn(start, plans);
    this.perTurn = (1 + length / 100) * (start.field.powers.inUse ? 2 : 1);
    this.perLayer = Math.max(4 + length / 8, (index.insights?.width ?? 0) / 8);
    const couldPass = highestFloor(start.field) * this.perTurn > maxStates;
    this.floor = first && second && couldPass ? new SizeFloor(start, [first, second]) : null;
  }

  /** Call it for each move to another layer in which the fight goes on. */
  reachLayer(layer: number, position: Position): void {
    const { rounds } = this;
    while (rounds.length <= layer) rounds.push(-1);
    if (rounds[layer] >= 0) return;
    // In a battle, one turn alone can reach more layers than the budget allows.
    if (layer * this.perLayer > this.maxStates) throw tooLarge(this.maxStates);
    let waiting = 0;
    for (const fighter of this.waiters) if (isStanding(position, fighter)) waiting++;
    // Each set of those who have waited is a turn of its own.
    let turns = waiting > 0 ? 2 * (2 ** waiting - 1) - waiting : 0;
    for (const fighter of position.field.fighters)
      if (isStanding(position, fighter)) turns += fighter.attacks;
    rounds[layer] = turns;
    this.found += turns;
  }

  beginLayer(layer: number): void {
    if (layer >= this.rounds.length || this.rounds[layer] <= 0) return;
    this.begun += this.rounds[layer];
    this.rounds[layer] = 0;
  }

  private lookAhead(): void {
    const { found, begun, history } = this;
    this.notedAt *= 2 ** (1 / NOTES);
    if (history.push({ found, begun }) <= NOTES) return;
    const growth = growthAfter(history[history.length - 1 - NOTES], { found, begun });
    this.foundAtEnd = found * growth;
    this.layersAtEnd = this.index.layers.size * growth;
  }

  /** Throws `too-large` if the listing has passed its budget, or is plainly going to. */
  check(turns: number, listed: number, edges: number): void {
    const { maxStates, found, begun, floor } = this;
    if (listed >= this.notedAt) this.lookAhead();
    const isSampled = listed > SAMPLE;
    if (listed < FLOOR_TURNS) floor?.play();
    const inRounds = isSampled
      ? (Math.max(found, this.foundAtEnd, floor?.turns ?? 0) * listed) / begun
      : found;
    const expected = Math.max(turns, inRounds);
    const isOver =
      expected * this.perTurn > maxStates ||
      (isSampled ? (expected * edges) / listed : edges) > 6 * maxStates ||
      Math.max(this.index.layers.size, this.layersAtEnd, floor?.layers ?? 0) * this.perLayer > maxStates;
    if (isOver) throw tooLarge(maxStates);
  }
}
