import * as z from 'zod';
import type { Pair, Term } from '../../core/step.js';
import * as shapes from '../../match/shapes.js';

// An answer's type comes from its shape. The library's own data, such as a board, has a type that must not need zod,
// so its shape is held to that type: a field that is missing, extra or mistyped does not compile.

export type Fields<T> = { readonly [Key in keyof T]-?: z.ZodType<T[Key]> };

export function objectOf<T>(fields: Fields<NoInfer<T>>): z.ZodType<T> {
  return z.object(fields) as z.ZodType as z.ZodType<T>;
}

/** A union whose members differ by `type`, from the other fields of each. */
export function variantsOf<T extends { readonly type: string }>(
  variants: { readonly [Variant in NoInfer<T> as Variant['type']]: Fields<Omit<Variant, 'type'>> },
): z.ZodType<T> {
  const members = Object.entries<object>(variants).map(([type, fields]) =>
    z.object({ type: z.literal(type), ...fields }),
  );
  return z.union(members) as z.ZodType as z.ZodType<T>;
}

export function pair<T>(shape: z.ZodType<T>): z.ZodType<Pair<T>> {
  return z.array(shape).length(2) as z.ZodType as z.ZodType<Pair<T>>;
}

export function byName<T>(shape: z.ZodType<T>): z.ZodType<Record<string, T>> {
  return z.record(z.string(), shape);
}

export const text = z.string();
export const flag = z.boolean();
export const number = z.number();
export const int = z.int();
export const ints = z.array(int);
export const time = number.describe('Milliseconds since 1970.');
export const { side, sheet } = shapes;
export const result = z.enum(['first', 'second', 'draw', 'stalemate']);
export const terms = z.array(objectOf<Term>({ value: number, label: text, owner: int.nullable() }));
