import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getSystemErrorMap } from 'node:util';
import { TiltyardError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { decodeUtf8 } from '../core/utf8.js';

export interface TextFile {
  /** What to call it in a message. */
  readonly file: string;
  readonly text: string;
}

const EXAMPLES = fileURLToPath(new URL('../../examples', import.meta.url));

export function exampleNames(folder: string = ''): string[] {
  return readdirSync(join(EXAMPLES, folder)).flatMap((entry) =>
    entry.endsWith('.yaml') ? [entry.slice(0, -'.yaml'.length)] : [],
  );
}

export function examplePath(name: string): string {
  return join(EXAMPLES, `${name}.yaml`);
}

function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Reads no further than the limit, since a pipe or a device may never end. */
function readUpTo(descriptor: number, limit: number): Buffer {
  const bytes = Buffer.allocUnsafe(limit + 1);
  let size = 0;
  for (let read = 1; read > 0 && size <= limit; size += read)
    read = readSync(descriptor, bytes, size, bytes.length - size, null);
  return bytes.subarray(0, size);
}

function asText(file: string, bytes: Buffer, limit: number): TextFile {
  if (bytes.length > limit)
    throw new TiltyardError('over-limit', `${file} is past the limit of ${limit / 2 ** 20} MB.`);
  return { file, text: decodeUtf8(file, bytes) };
}

export function readTextFile(file: string, limit: number = LIMITS.fileBytes): TextFile {
  let bytes: Buffer;
  try {
    const descriptor = openSync(file, 'r');
    try {
      bytes = readUpTo(descriptor, limit);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw new TiltyardError('bad-input', `Can't read ${file}: ${reasonOf(error)}.`);
  }
  return asText(file, bytes, limit);
}

/** What a FILE argument names: a path, `-` for standard input, or failing those an example. */
export async function readArgument(argument: string, limit: number = LIMITS.fileBytes): Promise<TextFile> {
  if (argument !== '-') {
    const isExample = !existsSync(argument) && exampleNames().includes(argument);
    return readTextFile(isExample ? examplePath(argument) : argument, limit);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return asText('standard input', Buffer.concat(chunks), limit);
}

/** The rules, party or bestiary file that another names, relative to that one. Each is held to its own limit as it is parsed. */
export function readRules(path: string, fromFile: string): TextFile {
  return readTextFile(isAbsolute(path) ? path : join(dirname(fromFile), path), LIMITS.importBytes);
}

/** Replaces a file whole or not at all. A link to it stays a link. */
export function writeTextFile(file: string, text: string): void {
  const target = existsSync(file) ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    // Node 20 ignores `flush` for a string.
    writeFileSync(draft, Buffer.from(text), { flush: true });
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    const message = `Can't save ${file}: ${reasonOf(error)}.`;
    const badPath = ['ENOENT', 'ENOTDIR', 'EISDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
    throw badPath ? new TiltyardError('bad-input', message) : new Error(message);
  }
}
