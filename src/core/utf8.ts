import { TiltyardError } from './errors.js';

export function decodeUtf8(file: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new TiltyardError('bad-input', `${file} is not UTF-8 text. Save it as UTF-8 and try again.`);
  }
}
