/** Numbers the distinct rows of a table in the order in which they are first added. A row is a tag, and the words of an array from `from` up to `end`. */
export class RowSet {
  size = 0;
  readonly width: number;
  private rows: Int32Array;
  /** An open-addressed hash table of row numbers plus one. It has twice as many slots as `rows` has room for. */
  private slots: Int32Array;

  constructor(
    private readonly from: number,
    end: number,
    room: number,
  ) {
    this.width = end - from;
    this.rows = new Int32Array(room * (this.width + 1));
    this.slots = new Int32Array(2 * room);
  }

  /** A row's number. If it is new, it is added, or with `adds` false this gives −1. */
  indexOf(tag: number, words: Int32Array, adds: boolean): number {
    const { rows, slots, from, width } = this;
    let slot = this.slotOf(tag, words, from);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const start = (slots[slot] - 1) * (width + 1);
      let same = rows[start] === tag ? 0 : width + 1;
      while (same < width && rows[start + 1 + same] === words[from + same]) same++;
      if (same === width) return slots[slot] - 1;
    }
    if (!adds) return -1;
    const start = this.size * (width + 1);
    rows[start] = tag;
    for (let word = 0; word < width; word++) rows[start + 1 + word] = words[from + word];
    slots[slot] = ++this.size;
    if (2 * this.size === slots.length) this.grow();
    return this.size - 1;
  }

  /** Writes a row's words back into `words`, and gives its tag. */
  read(index: number, words: Int32Array): number {
    const { rows, from, width } = this;
    const start = index * (width + 1);
    for (let word = 0; word < width; word++) words[from + word] = rows[start + 1 + word];
    return rows[start];
  }

  private slotOf(tag: number, words: Int32Array, from: number): number {
    let hash = Math.imul(tag, 0x85ebca6b);
    for (let word = from, end = from + this.width; word < end; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ words[word], 0x9e3779b1);
    return hash >>> (Math.clz32(this.slots.length) + 1);
  }

  private grow(): void {
    const { width, size } = this;
    const rows = new Int32Array(2 * this.rows.length);
    rows.set(this.rows);
    const slots = new Int32Array(2 * this.slots.length);
    this.rows = rows;
    this.slots = slots;
    for (let index = 0, start = 0; index < size; index++, start += width + 1) {
      let slot = this.slotOf(rows[start], rows, start + 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = index + 1;
    }
  }
}
