import type { Result } from '../../../core/step.js';
import type { Field } from '../field.js';
import { hasTurnIn } from '../kernel/advance.js';
import { EARLIER_INJURIES, FALLEN, WAITING } from '../kernel/layout.js';
import { forgetTests } from '../kernel/morale.js';
import { goTo, hasFlag, isStanding, type Position, restore, workingCopy } from '../kernel/position.js';
import { earlierInjuries } from '../kernel/step-start.js';
import { RowSet } from './row-set.js';

const FIELD_KEYS = new WeakMap<Field, string>();

/** The same for a field and its copy, such as a worker is sent on every turn. */
export function fieldKey(field: Field): string {
  const key = FIELD_KEYS.get(field) ?? JSON.stringify(field);
  FIELD_KEYS.set(field, key);
  return key;
}

/** Whether a fighter who has fallen in the present step still has a turn in it. */
function strikesBack(position: Position, id: number): boolean {
  for (let at = position.at; ; at++) {
    const slot = position.agenda[at];
    if (slot.fighter === id && hasTurnIn(position, slot)) return true;
    if (slot.endsStep) return false;
  }
}

/**
 * Clears whatever can make no difference to the rest of the fight, so that positions which differ only in that become
 * equal. The dead become merely out, but for the first `followed` fighters. True if a fallen fighter has a turn to come.
 */
function simplify(position: Position, followed: number): boolean {
  const { field, stepField, cells, insights, result } = position;
  const { flags, size } = field.layout;
  const isPersonal = field.rules.insight === 'personal';
  const levels = stepField.inForce.injuries;
  let isAnyStriking = false;
  for (let id = 0; id < field.fighters.length; id++) {
    const fighter = field.fighters[id];
    const stands = isStanding(position, fighter);
    if (stands && cells[flags + id] <= WAITING) continue;
    const strikes = !stands && hasFlag(position, id, FALLEN) && strikesBack(position, id);
    if (stands || strikes) {
      let level = 0;
      for (const each of levels) if (each > level && each <= earlierInjuries(position, id)) level = each;
      cells[flags + id] = (cells[flags + id] & WAITING) | (strikes ? FALLEN : 0) | (level * EARLIER_INJURIES);
    } else cells[flags + id] = 0;
    if (stands) continue;
    isAnyStriking ||= strikes;
    if (id >= followed && cells[id] > fighter.endurance) cells[id] = fighter.endurance;
    if (insights.length === 0) continue;
    const place = field.places[id];
    if (!isPersonal) insights[1 - fighter.side][place] = 0;
    else {
      const opponents = field.sides[1 - fighter.side];
      for (let at = 0; at < opponents.length; at++) {
        insights[opponents[at].id][place] = 0;
        if (!strikes) insights[id][at] = 0;
      }
    }
  }
  if (result) {
    forgetTests(position);
    for (let cell = flags; cell < size; cell++) cells[cell] = 0;
  }
  return isAnyStriking;
}

const RESULTS: readonly (Result | null)[] = [null, 'first', 'second', 'draw', 'stalemate'];
const TESTING = [null, 0, 1] as const;
/** The rows that a small fight needs. */
const ROOM = 32;

/**
 * Numbers the distinct positions of one fight. A position is a layer, which is its wounds, and a moment, which is all
 * else. Each of those is stored once, since there are far fewer of them than there are positions.
 */
export class PositionIndex {
  /** `add` numbers the position that is left here, and `load` leaves one here. */
  readonly working: Position;
  readonly layers: RowSet;
  /** Of the position that was last added: its layer, and whether a fallen fighter has a turn to come in it. */
  layer = 0;
  isAnyStriking = false;
  /** A layer's tag is the number of its insights here. */
  readonly insights: RowSet | null;
  private readonly moments: RowSet;
  private readonly positions = new RowSet(0, 1, 2 * ROOM);
  private readonly words: Int32Array;
  private readonly pair = new Int32Array(1);
  /** Rounds past those that conditions name are all alike. */
  private readonly latestRound: number;

  constructor(
    private readonly start: Position,
    private readonly followed: number,
  ) {
    const { field, stepField } = start;
    this.working = workingCopy(start);
    this.words = new Int32Array(this.working.cells.buffer);
    const { flags, size } = field.layout;
    this.layers = new RowSet(0, flags / 2, ROOM);
    this.moments = new RowSet(flags / 2, size / 2, ROOM);
    this.insights = this.words.length > size / 2 ? new RowSet(size / 2, this.words.length, ROOM) : null;
    this.latestRound = Math.max(field.inForce.lastRound, stepField.inForce.lastRound) + 1;
  }

  get size(): number {
    return this.positions.size;
  }

  /** Gives −1 for a new position if `adds` is false. */
  add(adds: boolean = true): number {
    const { working, words, pair } = this;
    this.isAnyStriking = simplify(working, this.followed);
    this.layer = this.layers.indexOf(this.insights?.indexOf(0, words, adds) ?? 0, words, adds);
    pair[0] = this.layer;
    return this.positions.indexOf(this.moments.indexOf(this.tagOf(working), words, adds), pair, adds);
  }

  /** The number of a position of any fight, or −1. */
  find(position: Position): number {
    const { field, agenda, playingOn } = position;
    const isReordered = agenda !== field.order;
    const isSameFight =
      (field === this.start.field || fieldKey(field) === fieldKey(this.start.field)) &&
      playingOn === this.start.playingOn &&
      position.stepField === field &&
      (!isReordered || JSON.stringify(agenda) === JSON.stringify(this.start.agenda));
    if (!isSameFight) return -1;
    const { working, start } = this;
    restore(working, position);
    working.stepField = start.field;
    working.agenda = isReordered ? start.agenda : start.field.order;
    return this.add(false);
  }

  load(index: number): Position {
    const { working, words, pair, start } = this;
    const tag = this.moments.read(this.positions.read(index, pair), words);
    const insights = this.layers.read(pair[0], words);
    this.insights?.read(insights, words);
    working.morale = tag & 63;
    working.result = RESULTS[(tag >> 6) & 7];
    working.stepField = (tag >> 9) & 1 ? start.stepField : start.field;
    working.agenda = (tag >> 10) & 1 ? start.agenda : start.field.order;
    working.testing = TESTING[(tag >> 11) & 3];
    working.made = (tag >> 13) & 3;
    working.round = (tag >> 15) & 15;
    goTo(working, tag >> 19);
    // What made it unsettled is not stored. Settling a step that needs none changes nothing.
    working.unsettled = true;
    return working;
  }

  private tagOf({ field, stepField, agenda, at, round, made, morale, testing, result }: Position): number {
    if (result) return morale | (RESULTS.indexOf(result) << 6);
    const changes = (stepField === field ? 0 : 1) | (agenda === field.order ? 0 : 2);
    const part = (testing === null ? 0 : 1 + testing) | (made << 2);
    return morale | (changes << 9) | (part << 11) | (Math.min(round, this.latestRound) << 15) | (at << 19);
  }
}
