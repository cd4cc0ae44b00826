import type { Result } from '../../../core/step.js';
import { zeros } from '../../../shared-analysis/zeros.js';
import type { Field } from '../field.js';
import {
  copyScalars,
  goTo,
  type Position,
  restore,
  standingOn,
  workingCopy,
  workingLength,
} from '../kernel/position.js';
import { Column } from './column.js';
import { RowSet } from './row-set.js';
import { simplify } from './simplify.js';
import { type SmallMap, valueIn, withValue } from './small-map.js';

const FIELD_KEYS = new WeakMap<Field, string>();

/** The same for a field and its copy, such as a worker is sent on every turn. */
export function fieldKey(field: Field): string {
  const key = FIELD_KEYS.get(field) ?? JSON.stringify(field);
  FIELD_KEYS.set(field, key);
  return key;
}

const RESULTS: readonly (Result | null)[] = [null, 'first', 'second', 'draw', 'stalemate'];
const TESTING = [null, 0, 1] as const;
/** Up to here, a loop copies an array sooner than `set` does. */
const FEW_WORDS = 12;
const UNSETTLED = 1;
const STRIKING = 2;

/**
 * Numbers the distinct positions of one fight. A position is stored as a layer, which is its wounds, and a moment, which is
 * its place in the round and its bookkeeping. There are far fewer of those than of positions.
 */
export class PositionIndex {
  /** `load` leaves a position here, and must be the only one to change it. */
  readonly loaded: Position;
  /** The position that `add` numbers. */
  readonly next: Position;
  readonly layers: RowSet;
  /** A layer's tag is the number of its insights here. */
  readonly insights: RowSet | null;
  /** Of the position that was last added: its layer and moment, and whether a fallen fighter has a turn to come in it. */
  layer = 0;
  moment = 0;
  isAnyStriking = false;
  private readonly bookkeeping: RowSet;
  /** A moment's one word is the number of its bookkeeping. */
  private readonly moments = new RowSet(0, 1);
  private readonly word = new Int32Array(1);
  /** By layer, each moment and then its position's number. A layer's are wanted together, so they are kept together. */
  private readonly byLayer: SmallMap[] = [];
  /** By position: its layer, and then its moment, with `UNSETTLED` and `STRIKING` as they were when it was first reached. */
  private readonly positions = new Column(Int32Array);
  private readonly loadedWords: Int32Array;
  private readonly nextWords: Int32Array;
  loadedLayer = -1;
  loadedMoment = -1;
  private loadedBookkeeping = -1;
  /** Nothing in `loaded` needs simplifying until someone falls. */
  isLoadedSimple = false;
  /** Rounds past those that conditions name are all alike. */
  private readonly latestRound: number;

  constructor(
    private readonly start: Position,
    private readonly followed: number,
  ) {
    const { field, stepField } = start;
    const { flags, size } = field.layout;
    const words = workingLength(field) / 2;
    const cellsOf = ({ buffer, byteOffset }: Int32Array): Uint16Array =>
      new Uint16Array(buffer, byteOffset, 2 * words);
    this.loadedWords = zeros(Int32Array, words);
    this.nextWords = zeros(Int32Array, words);
    this.loaded = workingCopy(start, cellsOf(this.loadedWords));
    this.next = workingCopy(this.loaded, cellsOf(this.nextWords));
    this.layers = new RowSet(0, flags / 2);
    this.bookkeeping = new RowSet(flags / 2, size / 2);
    this.insights = words > size / 2 ? new RowSet(size / 2, words) : null;
    this.latestRound = Math.max(field.inForce.lastRound, stepField.inForce.lastRound) + 1;
  }

  get size(): number {
    return this.positions.length >> 1;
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
    const { loaded, next } = this;
    const isSimple =
      this.isLoadedSimple &&
      next.result === null &&
      standingOn(next, 0) + standingOn(next, 1) === standingOn(loaded, 0) + standingOn(loaded, 1);
    if (!isSimple) return this.add(true);
    this.isAnyStriking = false;
    return this.numberNext(next.changes === loaded.changes ? this.loadedLayer : this.layerOfNext(true), true);
  }

  /** The number of the settled position that has this moment, and the wounds of `loaded` or of `next`. */
  addAt(moment: number, wounds: Position): number {
    this.isAnyStriking = false;
    const layer = wounds.changes === this.loaded.changes ? this.loadedLayer : this.layerOfNext(true);
    return this.numberOf(layer, moment, 0, true);
  }

  /** The number of `next`, whatever it holds. Gives −1 for a new position if `adds` is false. */
  add(adds: boolean): number {
    this.isAnyStriking = simplify(this.next, this.followed);
    return this.numberNext(this.layerOfNext(adds), adds);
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
    const { loaded, loadedWords, word, start } = this;
    const layer = this.positions.items[2 * index];
    const noted = this.positions.items[2 * index + 1];
    const tag = this.moments.read(noted >> 2, word);
    if (layer !== this.loadedLayer) {
      const insights = this.layers.read(layer, loadedWords);
      this.insights?.read(insights, loadedWords);
    }
    if (word[0] !== this.loadedBookkeeping) this.bookkeeping.read(word[0], loadedWords);
    this.loadedLayer = layer;
    this.loadedMoment = noted >> 2;
    this.loadedBookkeeping = word[0];
    loaded.morale = tag & 63;
    loaded.result = RESULTS[(tag >> 6) & 7];
    loaded.stepField = (tag >> 9) & 1 ? start.stepField : start.field;
    loaded.agenda = (tag >> 10) & 1 ? start.agenda : start.field.order;
    loaded.testing = TESTING[(tag >> 11) & 3];
    loaded.made = (tag >> 13) & 3;
    loaded.round = (tag >> 15) & 15;
    goTo(loaded, tag >> 19);
    // Of two positions with one number, one may be unsettled and the other not. Settling it then changes nothing.
    loaded.unsettled = (noted & UNSETTLED) !== 0;
    this.isLoadedSimple =
      !(noted & STRIKING) && !start.field.inForce.notesInjuries && !start.field.powers.inUse;
    return loaded;
  }

  private layerOfNext(adds: boolean): number {
    const { nextWords, loadedWords, layers } = this;
    // Many moves change no wounds, and seeing that is much quicker than a look-up among so many layers.
    let word = this.loadedLayer >= 0 && !this.insights ? 0 : -1;
    while (word >= 0 && word < layers.width && nextWords[word] === loadedWords[word]) word++;
    if (word === layers.width) return this.loadedLayer;
    return this.layers.indexOf(this.insights?.indexOf(0, nextWords, adds) ?? 0, nextWords, adds);
  }

  private numberNext(layer: number, adds: boolean): number {
    const { next, word } = this;
    word[0] = this.bookkeeping.indexOf(0, this.nextWords, adds);
    const moment = this.moments.indexOf(this.tagOf(next), word, adds);
    if (layer < 0 || moment < 0) return -1;
    return this.numberOf(
      layer,
      moment,
      (next.unsettled ? UNSETTLED : 0) | (this.isAnyStriking ? STRIKING : 0),
      adds,
    );
  }

  private numberOf(layer: number, moment: number, noted: number, adds: boolean): number {
    const { byLayer, positions } = this;
    this.layer = layer;
    this.moment = moment;
    if (layer === byLayer.length) byLayer.push([]);
    const known = valueIn(byLayer[layer], moment);
    if (known >= 0 || !adds) return known;
    const index = positions.length >> 1;
    positions.push(layer);
    positions.push((moment << 2) | noted);
    byLayer[layer] = withValue(byLayer[layer], moment, index);
    return index;
  }

  private tagOf({ field, stepField, agenda, at, round, made, morale, testing, result }: Position): number {
    if (result) return morale | (RESULTS.indexOf(result) << 6);
    const changes = (stepField === field ? 0 : 1) | (agenda === field.order ? 0 : 2);
    const part = (testing === null ? 0 : 1 + testing) | (made << 2);
    return morale | (changes << 9) | (part << 11) | (Math.min(round, this.latestRound) << 15) | (at << 19);
  }
}
