import { TiltyardError } from './errors.js';

export function decodeUtf8(file: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new TiltyardError('bad-input', `${file} is not UTF-8 text. Save it as UTF-8 and try again.`);
  }
}

/** Refuses a text of more than so many bytes. */
export function requireSize(text: string, file: string, limit: number): void {
  if (text.length > limit || new TextEncoder().encode(text).length > limit)
    throw new TiltyardError('over-limit', `${file} is past the limit of ${limit / 2 ** 20} MB.`);
}
