/** Numbers the distinct rows of a table in the order in which they are first added. A row is a tag, and the words of an array from `from` up to `end`. */
export class RowSet {
  size = 0;
  readonly width: number;
  private last = -1;
  // These are plain arrays because typed ones are slow to make, and most fights are tiny.
  private readonly rows: number[] = [];
  /** An open-addressed hash table of row numbers plus one, at most half full. */
  private slots: number[] = emptySlots(64);

  constructor(
    private readonly from: number,
    end: number,
  ) {
    this.width = end - from;
  }

  private isRow(index: number, tag: number, words: Int32Array): boolean {
    const { rows, from, width } = this;
    const start = index * (width + 1) + 1;
    if (rows[start - 1] !== tag) return false;
    for (let word = 0; word < width; word++) if (rows[start + word] !== words[from + word]) return false;
    return true;
  }

  /** A row's number. If it is new, it is added, or with `adds` false this gives −1. */
  indexOf(tag: number, words: Int32Array, adds: boolean): number {
    // The same row is often wanted many times running, and comparing is quicker than hashing.
    if (this.last < 0 || !this.isRow(this.last, tag, words)) this.last = this.lookUp(tag, words, adds);
    return this.last;
  }

  private lookUp(tag: number, words: Int32Array, adds: boolean): number {
    const { rows, slots, from, width } = this;
    let hash = tag;
    for (let word = from; word < from + width; word++) hash = mixed(hash, words[word]);
    let slot = slotOf(hash, slots);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1))
      if (this.isRow(slots[slot] - 1, tag, words)) return slots[slot] - 1;
    if (!adds) return -1;
    rows.push(tag);
    for (let word = from; word < from + width; word++) rows.push(words[word]);
    slots[slot] = ++this.size;
    if (2 * this.size === slots.length) this.grow();
    return this.size - 1;
  }

  /** Writes a row's words back into `words`, and gives its tag. */
  read(index: number, words: Int32Array): number {
    const { rows, from, width } = this;
    const start = index * (width + 1) + 1;
    for (let word = 0; word < width; word++) words[from + word] = rows[start + word];
    return rows[start - 1];
  }

  private grow(): void {
    const { rows, width, size } = this;
    const slots = emptySlots(4 * size);
    for (let index = 0, at = 0; index < size; index++) {
      let hash = rows[at++];
      for (let word = 0; word < width; word++) hash = mixed(hash, rows[at++]);
      let slot = slotOf(hash, slots);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = index + 1;
    }
    this.slots = slots;
  }
}

function emptySlots(length: number): number[] {
  const slots: number[] = new Array(length);
  // `fill` takes longer to start than this does to finish.
  for (let slot = 0; slot < length; slot++) slots[slot] = 0;
  return slots;
}

function mixed(hash: number, word: number): number {
  return Math.imul(hash ^ (hash >>> 16), 0x2c1b3c6d) ^ word;
}

function slotOf(hash: number, { length }: readonly number[]): number {
  return Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> (Math.clz32(length) + 1);
}
