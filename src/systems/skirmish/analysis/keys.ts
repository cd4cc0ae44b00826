import type { Result } from '../../../core/step.js';
import type { Field } from '../field.js';
import { hasTurnIn } from '../kernel/advance.js';
import { EARLIER_INJURIES, FALLEN, WAITING } from '../kernel/layout.js';
import { forgetTests } from '../kernel/morale.js';
import {
  copyScalars,
  goTo,
  hasFlag,
  isStanding,
  type Position,
  restore,
  standingOn,
  workingCopy,
  workingLength,
} from '../kernel/position.js';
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
/** Up to here, a loop copies an array sooner than `set` does. */
const FEW_WORDS = 12;
const UNSETTLED = 1;
const STRIKING = 2;

/**
 * Numbers the distinct positions of one fight. A position is stored as its place in the round, its layer (which is its
 * wounds) and its bookkeeping. Each of the last two is stored once, since there are far fewer of them than of positions.
 */
export class PositionIndex {
  /** `load` leaves a position here, and must be the only one to change it. */
  readonly loaded: Position;
  /** The position that `add` numbers. */
  readonly next: Position;
  readonly layers: RowSet;
  /** A layer's tag is the number of its insights here. */
  readonly insights: RowSet | null;
  /** Of the position that was last added: its layer, and whether a fallen fighter has a turn to come in it. */
  layer = 0;
  isAnyStriking = false;
  private readonly bookkeeping: RowSet;
  private readonly positions = new RowSet(0, 2);
  /** By position, `UNSETTLED` and `STRIKING` as they were when it was first reached. */
  private readonly notes: number[] = [];
  private readonly loadedWords: Int32Array;
  private readonly nextWords: Int32Array;
  /** The numbers of a layer and of some bookkeeping. */
  private readonly loadedParts: Int32Array;
  private readonly nextParts: Int32Array;
  private isLoadedSimple = false;
  /** Rounds past those that conditions name are all alike. */
  private readonly latestRound: number;

  constructor(
    private readonly start: Position,
    private readonly followed: number,
  ) {
    const { field, stepField } = start;
    const { flags, size } = field.layout;
    const words = workingLength(field) / 2;
    const buffer = new ArrayBuffer(8 * words);
    this.loadedWords = new Int32Array(buffer, 0, words);
    this.nextWords = new Int32Array(buffer, 4 * words, words);
    this.loadedParts = new Int32Array(2);
    this.loadedParts[0] = this.loadedParts[1] = -1;
    this.nextParts = new Int32Array(2);
    this.loaded = workingCopy(start, new Uint16Array(buffer, 0, 2 * words));
    this.next = workingCopy(this.loaded, new Uint16Array(buffer, 4 * words, 2 * words));
    this.layers = new RowSet(0, flags / 2);
    this.bookkeeping = new RowSet(flags / 2, size / 2);
    this.insights = words > size / 2 ? new RowSet(size / 2, words) : null;
    this.latestRound = Math.max(field.inForce.lastRound, stepField.inForce.lastRound) + 1;
  }

  get size(): number {
    return this.positions.size;
  }

  /** Makes `next` the same as `loaded`, to play on from. */
  branch(): Position {
    const { loadedWords, nextWords } = this;
    if (loadedWords.length > FEW_WORDS) nextWords.set(loadedWords);
    else for (let word = 0; word < loadedWords.length; word++) nextWords[word] = loadedWords[word];
    return copyScalars(this.next, this.loaded);
  }

  /** The number of `next`, once it has been played on from `loaded`. Most moves leave most of a position as it was. */
  addBranch(): number {
    const { loaded, next, loadedParts, nextParts, nextWords, bookkeeping } = this;
    const isSimple =
      this.isLoadedSimple &&
      next.result === null &&
      standingOn(next, 0) + standingOn(next, 1) === standingOn(loaded, 0) + standingOn(loaded, 1);
    if (!isSimple) return this.add(true);
    this.isAnyStriking = false;
    nextParts[0] = next.changes === loaded.changes ? loadedParts[0] : this.layerOfNext(true);
    nextParts[1] = bookkeeping.indexOf(0, nextWords, true);
    return this.numberNext(true);
  }

  /** The number of `next`, whatever it holds. Gives −1 for a new position if `adds` is false. */
  add(adds: boolean): number {
    const { nextParts } = this;
    this.isAnyStriking = simplify(this.next, this.followed);
    nextParts[0] = this.layerOfNext(adds);
    nextParts[1] = this.bookkeeping.indexOf(0, this.nextWords, adds);
    return this.numberNext(adds);
  }

  /** The number of a position of any fight, or −1. */
  find(position: Position): number {
    const { field, agenda, playingOn } = position;
    const { next, start } = this;
    const isReordered = agenda !== field.order;
    const isSameFight =
      (field === start.field || fieldKey(field) === fieldKey(start.field)) &&
      playingOn === start.playingOn &&
      position.stepField === field &&
      (!isReordered || JSON.stringify(agenda) === JSON.stringify(start.agenda));
    if (!isSameFight) return -1;
    restore(next, position);
    next.stepField = start.field;
    next.agenda = isReordered ? start.agenda : start.field.order;
    return this.add(false);
  }

  load(index: number): Position {
    const { loaded, loadedWords, loadedParts, start } = this;
    const layer = loadedParts[0];
    const bookkeeping = loadedParts[1];
    const tag = this.positions.read(index, loadedParts);
    if (loadedParts[0] !== layer) {
      const insights = this.layers.read(loadedParts[0], loadedWords);
      this.insights?.read(insights, loadedWords);
    }
    if (loadedParts[1] !== bookkeeping) this.bookkeeping.read(loadedParts[1], loadedWords);
    loaded.morale = tag & 63;
    loaded.result = RESULTS[(tag >> 6) & 7];
    loaded.stepField = (tag >> 9) & 1 ? start.stepField : start.field;
    loaded.agenda = (tag >> 10) & 1 ? start.agenda : start.field.order;
    loaded.testing = TESTING[(tag >> 11) & 3];
    loaded.made = (tag >> 13) & 3;
    loaded.round = (tag >> 15) & 15;
    goTo(loaded, tag >> 19);
    // Of two positions with one number, one may be unsettled and the other not. Settling it then changes nothing.
    loaded.unsettled = (this.notes[index] & UNSETTLED) !== 0;
    this.isLoadedSimple = !(this.notes[index] & STRIKING) && start.field.inForce.injuries.length === 0;
    return loaded;
  }

  private layerOfNext(adds: boolean): number {
    const { nextWords } = this;
    return this.layers.indexOf(this.insights?.indexOf(0, nextWords, adds) ?? 0, nextWords, adds);
  }

  private numberNext(adds: boolean): number {
    const { next, nextParts, notes } = this;
    this.layer = nextParts[0];
    const index = this.positions.indexOf(this.tagOf(next), nextParts, adds);
    if (index === notes.length)
      notes.push((next.unsettled ? UNSETTLED : 0) | (this.isAnyStriking ? STRIKING : 0));
    return index;
  }

  private tagOf({ field, stepField, agenda, at, round, made, morale, testing, result }: Position): number {
    if (result) return morale | (RESULTS.indexOf(result) << 6);
    const changes = (stepField === field ? 0 : 1) | (agenda === field.order ? 0 : 2);
    const part = (testing === null ? 0 : 1 + testing) | (made << 2);
    return morale | (changes << 9) | (part << 11) | (Math.min(round, this.latestRound) << 15) | (at << 19);
  }
}
