import * as z from 'zod';

/** Whoever adds an entry picks its id, so that a request which is sent again adds it once. */
export const idShape = z
  .string()
  .regex(/^[0-9a-z][0-9a-z-]{0,39}$/, 'an id is 1 to 40 small letters, digits and hyphens');

/** Something with the id that it is kept under. */
export type WithId<T> = T & { readonly id: string };
