export type ErrorCode =
  | 'bad-input'
  | 'over-limit'
  | 'too-large'
  | 'bad-record'
  | 'newer-record'
  | 'illegal-choice'
  | 'illegal-roll'
  | 'illegal-change'
  | 'forbidden'
  | 'stale-prompt';

/** Where in a scenario a fault lies, such as `['sides', 0, 'stat']`. */
export type Path = readonly (string | number)[];

/** A fault in what the caller gave. Its message is fit to show to a player. */
export class TiltyardError extends Error {
  override readonly name: string = 'TiltyardError';
  readonly code: ErrorCode;
  readonly path: Path;

  constructor(code: ErrorCode, message: string, path: Path = []) {
    super(message);
    this.code = code;
    this.path = path;
  }
}

/** Refuses anything but a whole number in the range. */
export function requireWhole(
  code: ErrorCode,
  what: string,
  value: number,
  least: number,
  most: number,
): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new TiltyardError(code, `${what} must be a whole number from ${least} to ${most}, not ${value}.`);
  }
}
