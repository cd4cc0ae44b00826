import type { IncomingMessage } from 'node:http';
import { JSONParser, TokenType } from '@streamparser/json';
import { decodeUtf8 } from '../core/utf8.js';
import type { Work } from '../match/work.js';
import { ServiceError } from '../tables/errors.js';
import { inSlices } from './slices.js';

/** Far more than any scenario or record has, and far less than would overflow the stack. */
const DEEPEST = 32;
const BYTES_AT_A_TIME = 4_096;

const DEPTH_CHANGES: Partial<Record<TokenType, number>> = {
  [TokenType.LEFT_BRACE]: 1,
  [TokenType.LEFT_BRACKET]: 1,
  [TokenType.RIGHT_BRACE]: -1,
  [TokenType.RIGHT_BRACKET]: -1,
};

function tooLarge(limit: number): ServiceError {
  return new ServiceError(
    'body-too-large',
    `The request is past this route’s limit of ${limit.toLocaleString('en')} bytes.`,
  );
}

function tooDeep(what: string): ServiceError {
  return new ServiceError('over-limit', `${what} is nested past the limit of ${DEEPEST} levels.`);
}

function isTooDeep(value: unknown, room: number = DEEPEST): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}

export type Parse = (bytes: Uint8Array, what: string) => unknown;

export const parseAtOnce: Parse = (bytes, what) => {
  const data = JSON.parse(decodeUtf8(what, bytes));
  if (isTooDeep(data)) throw tooDeep(what);
  return data;
};

/** For a body of megabytes. It is slower than `JSON.parse`, but holds up nobody else. */
export const parseInSlices: Parse = (bytes, what) => inSlices(parsing(bytes, what));

export function* parsing(bytes: Uint8Array, what: string): Work<unknown> {
  const parser = new JSONParser({ paths: ['$'] });
  let depth = 0;
  let data: unknown;
  parser.onToken = ({ token }): void => {
    depth += DEPTH_CHANGES[token] ?? 0;
    if (depth > DEEPEST) throw tooDeep(what);
  };
  parser.onValue = ({ value }): void => {
    data = value;
  };
  for (let start = 0; start < bytes.length; start += BYTES_AT_A_TIME) {
    parser.write(bytes.subarray(start, start + BYTES_AT_A_TIME));
    yield;
  }
  if (!parser.isEnded) parser.end();
  if (data === undefined) throw new SyntaxError('It is empty.');
  return data;
}

/** Reads a JSON body, and refuses one that is too large without holding it. */
export async function readJson(
  request: IncomingMessage,
  limit: number,
  what: string,
  parse: Parse,
): Promise<unknown> {
  if (Number(request.headers['content-length']) > limit) throw tooLarge(limit);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > limit) throw tooLarge(limit);
      chunks.push(chunk);
    }
    return await parse(Buffer.concat(chunks), what);
  } catch (error) {
    if (error instanceof ServiceError) throw error;
    throw new ServiceError('bad-input', `${what} is not JSON in UTF-8, or is cut off.`);
  }
}
