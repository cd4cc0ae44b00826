import type { IncomingMessage, ServerResponse } from 'node:http';
import { grouped } from '../core/words.js';
import { ServiceError } from '../table-service/errors.js';
import { busy, SERVER_LIMITS } from './limits.js';

/** A body or an answer of up to this size is not counted, so ordinary play is never refused. */
const SMALL_BYTES = 32_768;

function tooLarge(limit: number): ServiceError {
  return new ServiceError(
    'body-too-large',
    `The request is past this route’s limit of ${grouped(limit)} bytes.`,
  );
}

/** Bounds the memory of the bodies that clients are sending, and of the answers that they have yet to read. */
export class Transfers {
  #received = 0;
  /** Oldest first. Streams that are sent the same view share one buffer. */
  readonly #unread = new Map<Buffer, Set<ServerResponse>>();
  #unreadBytes = 0;

  /** Reads a request's body. It counts against the bound until `use` has finished with it. */
  async receive<T>(request: IncomingMessage, limit: number, use: (body: Buffer) => Promise<T>): Promise<T> {
    if (Number(request.headers['content-length']) > limit) throw tooLarge(limit);
    const chunks: Buffer[] = [];
    let [size, counted] = [0, 0];
    try {
      for await (const chunk of request.iterator({ destroyOnReturn: false })) {
        size += chunk.length;
        if (size > limit) throw tooLarge(limit);
        chunks.push(chunk);
        if (size <= SMALL_BYTES) continue;
        this.#received += size - counted;
        counted = size;
        if (this.#received > SERVER_LIMITS.receivingBytes)
          throw busy('The server is receiving too many large requests.');
      }
      return await use(Buffer.concat(chunks.splice(0)));
    } catch (error) {
      throw request.destroyed && !request.complete
        ? new ServiceError('bad-input', 'The request is cut off.')
        : error;
    } finally {
      this.#received -= counted;
    }
  }

  /** Writes to a client. Past the bound, the clients that have been slowest to read are disconnected. */
  send(response: ServerResponse, bytes: Buffer): void {
    if (response.destroyed) return;
    if (bytes.length <= SMALL_BYTES) return void response.write(bytes);
    if (!this.#unread.has(bytes)) this.#unreadBytes += bytes.length;
    const readers = (this.#unread.get(bytes) ?? new Set()).add(response);
    this.#unread.set(bytes, readers);
    const done = (): void => {
      response.off('close', done);
      if (readers.delete(response) && readers.size === 0) this.#forget(bytes);
    };
    response.once('close', done).write(bytes, done);

    for (const [oldest, slow] of this.#unread) {
      if (oldest === bytes || this.#unreadBytes <= SERVER_LIMITS.unreadBytes) return;
      this.#forget(oldest);
      for (const each of slow) each.destroy();
    }
  }

  #forget(bytes: Buffer): void {
    if (this.#unread.delete(bytes)) this.#unreadBytes -= bytes.length;
  }
}
