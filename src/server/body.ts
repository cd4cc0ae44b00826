import type { IncomingMessage } from 'node:http';
import { ServiceError } from '../api/errors.js';

function tooLarge(limit: number): ServiceError {
  return new ServiceError(
    'body-too-large',
    `The request is past this route’s limit of ${limit.toLocaleString('en')} bytes.`,
  );
}

/** Far more than any scenario or record has, and far less than would overflow the stack. */
const DEEPEST = 32;

function isTooDeep(value: unknown, room: number = DEEPEST): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}

/** Reads a JSON body, and refuses one that is too large without holding it. */
export async function readJson(request: IncomingMessage, limit: number, what: string): Promise<unknown> {
  if (Number(request.headers['content-length']) > limit) throw tooLarge(limit);
  const chunks: Buffer[] = [];
  let size = 0;
  let data: unknown;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > limit) break;
      chunks.push(chunk);
    }
    if (size <= limit)
      data = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks)));
  } catch {
    throw new ServiceError('bad-input', `${what} is not JSON in UTF-8, or is cut off.`);
  }
  if (size > limit) throw tooLarge(limit);
  if (isTooDeep(data))
    throw new ServiceError('over-limit', `${what} is nested past the limit of ${DEEPEST} levels.`);
  return data;
}
