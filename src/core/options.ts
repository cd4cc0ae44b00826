// An option of the rules, or a trait of a fighter or action, is one row of a table. See docs/contributing.md.

/** The designer's own, our ruling on a gap, or a house rule of ours. */
export type Origin = 'original' | 'ruling' | 'house';

/** One rule in words, and where it comes from. */
export interface Clause {
  readonly text: string;
  readonly origin: Origin;
}

export const original = (text: string): Clause => ({ text, origin: 'original' });
export const ruling = (text: string): Clause => ({ text, origin: 'ruling' });
export const house = (text: string): Clause => ({ text, origin: 'house' });

/** Plain text takes the origin of its row's value. False says nothing. */
type Sentences = string | false | readonly Clause[];

interface Row<T> {
  readonly default: T;
  readonly origin: Origin;
  readonly label: string;
  /** Where a form's field, a sheet's summary or the terminal's question words it otherwise. */
  readonly labels?: { readonly field?: string; readonly summary?: string; readonly question?: string };
  readonly help: string;
  /** In place of `help`, under a narrow field. */
  readonly hint?: string;
  /** Forms show the rows that have one first. Files and records keep the table's order. */
  readonly formOrder?: number;
  /** What a sweep suggests, if not every value or those near the present one. Null for no axis. */
  readonly sweep?: string | null;
  /** What the handout says of it. A row goes without only if another's sentence covers it. */
  handout?(value: T, rules: Readonly<Record<string, unknown>>): Sentences;
}

export interface FlagOption extends Row<boolean> {
  readonly kind: 'flag';
}

export interface ChoiceOption<T extends string = string> extends Row<T> {
  readonly kind: 'choice';
  /** Each value, and what to call it. */
  readonly values: Readonly<Record<T, string>>;
}

export interface WholeOption<Word extends string = string>
  extends Row<number | (string extends Word ? string | null : Word extends 'none' ? null : Word)> {
  readonly kind: 'whole';
  readonly min: number;
  readonly max: number;
  /** A word that may be given in place of a number. "none" is read as null. */
  readonly or?: Word;
}

/** A list or a mapping, such as the weapons. Its system gives it a shape and an editor. */
export interface CompoundOption<T = unknown> extends Row<T> {
  readonly kind: 'compound';
}

export type ScalarOption = FlagOption | ChoiceOption | WholeOption;
export type Option = ScalarOption | CompoundOption;
export type OptionTable = Readonly<Record<string, Option>>;

export type ValuesOf<Table extends OptionTable> = { readonly [Key in keyof Table]: Table[Key]['default'] };
export type CompoundKey<Table extends OptionTable> = {
  [Key in keyof Table]: Table[Key]['kind'] extends 'compound' ? Key : never;
}[keyof Table];

export function flag(row: Row<boolean>): FlagOption {
  return { kind: 'flag', ...row };
}

export function choice<T extends string>(
  row: Row<NoInfer<T>> & Pick<ChoiceOption<T>, 'values'>,
): ChoiceOption<T> {
  return { kind: 'choice', ...row };
}

export function whole<Word extends string = never>(
  row: Omit<WholeOption<NoInfer<Word>>, 'kind' | 'or'> & { readonly or?: Word },
): WholeOption<NoInfer<Word>> {
  return { kind: 'whole', ...row };
}

export function compound<T>(row: Row<T>): CompoundOption<T> {
  return { kind: 'compound', ...row };
}

export function mapRows<Table extends OptionTable, T>(
  table: Table,
  each: (row: Option, key: string) => T,
): Record<keyof Table, T> {
  const entries = Object.entries(table).map(([key, row]) => [key, each(row, key)]);
  return Object.fromEntries(entries);
}

export function defaultsOf<Table extends OptionTable>(table: Table): ValuesOf<Table> {
  return mapRows(table, (row) => row.default);
}

export type Keyed<T extends Option = ScalarOption> = T & { readonly key: string };

/** The rows that hold a single value, in the table's order. */
export function scalarsOf(table: OptionTable): Keyed[] {
  return Object.entries(table).flatMap(([key, row]) => (row.kind === 'compound' ? [] : [{ ...row, key }]));
}

/** The same rows, in a form's order. */
export function fieldsOf(table: OptionTable): Keyed[] {
  const last = Number.MAX_SAFE_INTEGER;
  return scalarsOf(table).sort((a, b) => (a.formOrder ?? last) - (b.formOrder ?? last));
}

/** Where a value comes from. A figure or a list that the group has changed is its house rule. */
export function originOf(row: Option, value: unknown): Origin {
  const isOffered = row.kind === 'flag' || row.kind === 'choice';
  return isOffered || JSON.stringify(value) === JSON.stringify(row.default) ? row.origin : 'house';
}

/** What each row says of its value. `rules` are those in force, if the values are a fighter's or an action's. */
export function clausesOf<Table extends OptionTable>(
  table: Table,
  values: ValuesOf<Table>,
  rules: object = values,
): Record<keyof Table, readonly Clause[]> {
  return mapRows(table, (row, key) => {
    const said = (row as Row<unknown>).handout?.(values[key], rules as Record<string, unknown>) || [];
    return typeof said === 'string' ? [{ text: said, origin: originOf(row, values[key]) }] : said;
  });
}
