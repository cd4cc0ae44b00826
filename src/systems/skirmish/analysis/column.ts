import { type ListKind, zeros } from '../../../shared-analysis/zeros.js';

/** Enough for a duel. */
const FIRST_ROOM = 128;
/** Room that is never written costs the system next to nothing, so it is better to have too much than to copy often. */
const GROWTH = 4;

/** A typed array that grows. Most of a large listing's time goes on memory, and a plain array takes twice as much. */
export class Column<List extends Int32Array | Float64Array> {
  length = 0;
  /** Longer than `length`, and replaced as it grows. */
  items: List;

  constructor(private readonly kind: ListKind<List>) {
    this.items = zeros(kind, FIRST_ROOM);
  }

  push(item: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = item;
  }

  filled(): List {
    return this.items.subarray(0, this.length) as List;
  }

  private grow(): void {
    const items = zeros(this.kind, GROWTH * this.length);
    items.set(this.items);
    this.items = items;
  }
}
