import type * as z from 'zod';

type DeepReadonly<T> = T extends object ? { readonly [Key in keyof T]: DeepReadonly<T[Key]> } : T;

/** The type of what a shape describes. */
export type DataOf<Shape extends z.ZodType> = DeepReadonly<z.infer<Shape>>;
