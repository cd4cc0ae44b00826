export interface ListKind<List> {
  new (buffer: ArrayBuffer, from: number, length: number): List;
  readonly BYTES_PER_ELEMENT: number;
}

const SHARED_BYTES = 65_536;
let shared = new ArrayBuffer(0);
let used = 0;

/** A typed array of zeros. A buffer takes as long to make as a duel does to list, so small arrays are cut from a shared one. */
export function zeros<List>(kind: ListKind<List>, length: number): List {
  const bytes = 8 * Math.ceil((length * kind.BYTES_PER_ELEMENT) / 8);
  if (bytes > SHARED_BYTES / 8) return new kind(new ArrayBuffer(bytes), 0, length);
  if (used + bytes > shared.byteLength) [shared, used] = [new ArrayBuffer(SHARED_BYTES), 0];
  used += bytes;
  return new kind(shared, used - bytes, length);
}
