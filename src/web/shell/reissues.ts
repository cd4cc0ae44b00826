import { randomId } from '../service/random.js';
import { readStored, writeStored } from '../ui/stored.js';

// Reissuing a GM's link kills the only key that this browser has, and the answer with the new one may be lost.
// So the request is stored until it is answered, and is sent again if the old key turns out to be dead.

interface Reissue {
  readonly nonce: string;
  /** At a table, the conflict that it was sent for. */
  readonly id?: string;
}

export function unansweredReissue(key: string): Reissue | null {
  return readStored<Reissue | null>(`reissue.${key}`, null);
}

/** `send` must store the new key before it resolves. */
export async function sendReissue<T>(
  { key, id }: { key: string; id?: string },
  send: (nonce: string) => Promise<T>,
): Promise<T> {
  const { nonce } = unansweredReissue(key) ?? { nonce: randomId() };
  writeStored(`reissue.${key}`, { nonce, id });
  const answer = await send(nonce);
  writeStored(`reissue.${key}`, null);
  return answer;
}
