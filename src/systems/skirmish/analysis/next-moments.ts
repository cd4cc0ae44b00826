import { zeros } from '../../../shared-analysis/zeros.js';
import { isStanding, type Position } from '../kernel/position.js';
import { RowSet } from './row-set.js';
import { type SmallMap, valueIn, withValue } from './small-map.js';

const WORD = 16;

/**
 * Remembers what `advance` has made of each moment. After an attack that leaves a position settled, which most do, that
 * depends on the wounds only through who is standing. So the kernel is asked once, and not for every set of injuries.
 */
export class NextMoments {
  private readonly words: Int32Array;
  private readonly standing: RowSet;
  /** By set of standing fighters, and then by moment. */
  private readonly known: SmallMap[] = [];
  private present = 0;

  constructor(fighters: number) {
    this.words = zeros(Int32Array, Math.ceil(fighters / WORD));
    this.standing = new RowSet(0, this.words.length);
  }

  /** The calls that follow are about positions with the same fighters standing as in this one. */
  turnTo(position: Position): void {
    const { words, known } = this;
    const { fighters } = position.field;
    for (let word = 0; word < words.length; word++) words[word] = 0;
    for (let id = 0; id < fighters.length; id++)
      if (isStanding(position, fighters[id])) words[Math.floor(id / WORD)] |= 1 << (id % WORD);
    this.present = this.standing.indexOf(0, words, true);
    if (this.present === known.length) known.push([]);
  }

  /** What was noted for this moment, or −1. */
  after(moment: number): number {
    return valueIn(this.known[this.present], moment);
  }

  note(moment: number, next: number): void {
    this.known[this.present] = withValue(this.known[this.present], moment, next);
  }
}
