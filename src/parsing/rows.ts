import * as z from 'zod';
import {
  type CompoundKey,
  mapRows,
  type Option,
  type OptionTable,
  type ScalarOption,
  scalarsOf,
} from '../core/options.js';
import { flag, oneOf, whole, wholeOr } from './shapes.js';

// The shapes that come from a table of options or traits.

type Scalars<Table extends OptionTable> = {
  [Key in Exclude<keyof Table, CompoundKey<Table>>]: z.ZodType<Table[Key]['default']>;
};
type Compounds<Table extends OptionTable> = Record<CompoundKey<Table>, z.ZodType>;
type Optional<F> = { [Key in keyof F]: z.ZodOptional<z.ZodType<z.output<F[Key]>>> };

function typedShape(row: ScalarOption): z.ZodType {
  if (row.kind === 'flag') return flag;
  if (row.kind === 'choice') return z.lazy(() => oneOf(...(Object.keys(row.values) as [string])));
  const number = whole(row.min, row.max);
  return row.or ? wholeOr(row.or, row.or === 'none' ? null : row.or, number) : number;
}

function fileFields<Table extends OptionTable, C extends Compounds<Table>>(
  table: Table,
  compounds: C,
  isMarked: (row: Option) => boolean,
): Optional<Scalars<Table> & C> {
  return mapRows(table, (row, key) =>
    (row.kind === 'compound' ? compounds[key as keyof C] : typedShape(row))
      .optional()
      // Unlike `describe`, this makes no copy of the shape, and every command makes these at start-up.
      .register(z.globalRegistry, { description: isMarked(row) ? `${row.help} (${row.origin})` : row.help }),
  ) as Optional<Scalars<Table> & C>;
}

/** Options as a file may give them. Each is described with its origin. */
export function optionFields<Table extends OptionTable, C extends Compounds<Table>>(
  table: Table,
  compounds: C,
): Optional<Scalars<Table> & C> {
  return fileFields(table, compounds, () => true);
}

/** Traits as a file may give them. Only a house rule is described with its origin. */
export function traitFields<Table extends OptionTable, C extends Compounds<Table>>(
  table: Table,
  compounds: C,
): Optional<Scalars<Table> & C> {
  return fileFields(table, compounds, ({ origin }) => origin === 'house');
}

/** The keys for which null is a value, rather than one left out. */
export function nullableKeys(table: OptionTable): string[] {
  return scalarsOf(table).flatMap((row) => (row.kind === 'whole' && row.or === 'none' ? [row.key] : []));
}

/** The single values as records and answers hold them: in one spelling, and with no range. */
export function resolvedFields<Table extends OptionTable>(
  table: Table,
  number: z.ZodType<number>,
): Scalars<Table> {
  const shapeOf = (row: ScalarOption): z.ZodType => {
    if (row.kind === 'flag') return z.boolean();
    if (row.kind === 'choice') return z.enum(Object.keys(row.values));
    return !row.or ? number : row.or === 'none' ? number.nullable() : number.or(z.literal(row.or));
  };
  return Object.fromEntries(scalarsOf(table).map((row) => [row.key, shapeOf(row)])) as Scalars<Table>;
}
