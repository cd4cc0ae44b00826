import type { ErrorCode } from '../core/errors.js';

export type ServiceErrorCode =
  | ErrorCode
  /** No key, an unknown one, or one that has been reissued. */
  | 'wrong-key'
  /** The server wants its host key, and got none or another. */
  | 'wrong-host-key'
  | 'not-found'
  /** Another device has changed the same part of a campaign. Nothing was changed. */
  | 'clash'
  | 'body-too-large'
  | 'too-many-requests'
  /** The disk is full or the database is locked. Nothing was changed. */
  | 'storage'
  /** What is stored for this conflict cannot be read. */
  | 'damaged'
  | 'internal'
  /** The server could not be reached. Only a client raises it. */
  | 'offline';

/** A refusal or a failure. Its message is fit to show to a player. */
export class ServiceError extends Error {
  override readonly name: string = 'ServiceError';
  readonly code: ServiceErrorCode;
  /** Seconds after which it is worth asking again. */
  readonly retryAfter: number | null;

  constructor(code: ServiceErrorCode, message: string, retryAfter: number | null = null) {
    super(message);
    this.code = code;
    this.retryAfter = retryAfter;
  }
}

export function hasCode(error: unknown, ...codes: ServiceErrorCode[]): error is ServiceError {
  return error instanceof ServiceError && codes.includes(error.code);
}

export function noConflict(): ServiceError {
  return new ServiceError('not-found', 'There is no such conflict. It may have been deleted.');
}
