interface Kind<List> {
  new (buffer: ArrayBuffer, from: number, length: number): List;
  readonly BYTES_PER_ELEMENT: number;
}

const SHARED_BYTES = 65_536;
let shared = new ArrayBuffer(0);
let used = 0;

/** A typed array of zeros. A buffer takes as long to make as a duel does to list, so small arrays are cut from a shared one. */
export function zeros<List>(kind: Kind<List>, length: number): List {
  const bytes = 8 * Math.ceil((length * kind.BYTES_PER_ELEMENT) / 8);
  if (bytes > SHARED_BYTES / 8) return new kind(new ArrayBuffer(bytes), 0, length);
  if (used + bytes > shared.byteLength) [shared, used] = [new ArrayBuffer(SHARED_BYTES), 0];
  used += bytes;
  return new kind(shared, used - bytes, length);
}

/** Enough for a duel. */
const FIRST_ROOM = 128;
/** Room that is never written costs the system next to nothing, so it is better to have too much than to copy often. */
const GROWTH = 4;

/** A typed array that grows. Most of a large listing's time goes on memory, and a plain array takes twice as much. */
export class Column<List extends Int32Array | Float64Array> {
  length = 0;
  /** Longer than `length`, and replaced as it grows. */
  items: List;

  constructor(private readonly kind: Kind<List>) {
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
