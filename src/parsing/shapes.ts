import * as z from 'zod';
import { LIMITS } from '../core/limits.js';
import { grouped, listed } from '../core/words.js';
import { bareKey, normalName, quoted, suggest } from './names.js';
import { isMapping, type Place, refuseAll } from './source.js';

// Shapes that take values as people type them. Their JSON Schema describes the tidy spelling.

// A strict content security policy forbids compiling code.
z.config({ jitless: true });

type Issue = { readonly input?: unknown };

const PAST_LIMIT = 'the limit';

function expected(what: string): { error: (issue: Issue) => string } {
  return {
    error: ({ input }: Issue) =>
      input === undefined || Number.isNaN(input)
        ? `This is missing. Give ${what}.`
        : `This must be ${what}, not ${quoted(input)}.`,
  };
}

const asNumber = z.transform((value: unknown): unknown => {
  const typed = typeof value === 'string' ? value.trim().replace(/^[−–]/, '-') : '';
  return /^[+-]?\d+(?:\.00?)?$/.test(typed) ? Number(typed) + 0 : value;
});

/** Most fields are whole numbers, so each one's checks are made only when it is first read. That shortens start-up. */
export function whole(least: number, most: number): z.ZodType<number> {
  const number = z.lazy(() => {
    const range = `a whole number from ${least} to ${most}`;
    const tooBig = ({ input }: Issue): string => `${input} is past ${PAST_LIMIT}: give ${range}.`;
    const checks = [
      z.lte(most, { error: tooBig, abort: true }),
      z.gte(least, { ...expected(range), abort: true }),
      z.int(expected(range)),
    ];
    return z.number(expected(range)).check(...checks);
  });
  return z.pipe(asNumber, number);
}

export const modifier: z.ZodType<number> = whole(-LIMITS.number, LIMITS.number);
export const amount: z.ZodType<number> = whole(0, LIMITS.number);

const BOOLEANS = new Map<string, boolean>([
  ...['true', 'yes', 'y', 'on'].map((word): [string, boolean] => [word, true]),
  ...['false', 'no', 'n', 'off'].map((word): [string, boolean] => [word, false]),
]);

function asBoolean(value: unknown): unknown {
  return typeof value === 'string' ? (BOOLEANS.get(normalName(value)) ?? value) : value;
}

export const flag: z.ZodType<boolean> = z.preprocess(asBoolean, z.boolean(expected('yes or no')));

export function oneOf<const T extends string>(...values: [T, ...T[]]): z.ZodType<T> {
  const asValue = (value: unknown): unknown =>
    asBoolean(value) === false && values.includes('off' as T)
      ? 'off'
      : typeof value === 'string'
        ? normalName(value)
        : value;
  const kinds = values.filter((value) => value !== 'off');
  const hint = (input: unknown): string =>
    asBoolean(input) === true && kinds.length < values.length
      ? `To turn it on, say which kind: ${listed(kinds, 'or')}.`
      : suggest(typeof input === 'object' ? '' : String(input), values);
  const error = ({ input }: Issue): string =>
    `${quoted(input)} is not a value of this option. ${hint(input)}`;
  return z.preprocess(asValue, z.enum(values, { error }));
}

/** A number, or a word that stands for `meaning`. */
export function wholeOr<const T extends string | null>(
  word: string,
  meaning: T,
  number: z.ZodType<number>,
): z.ZodType<number | T> {
  return either(
    (value) => value === meaning || (typeof value === 'string' && normalName(value) === word),
    z.preprocess(() => word, z.literal(word)).transform(() => meaning),
    number,
  );
}

/** One of two shapes, picked by a look at the value, so that a fault is told in the right shape's words. */
export function either<A, B>(
  isFirst: (value: unknown) => boolean,
  first: z.ZodType<A>,
  second: z.ZodType<B>,
): z.ZodType<A | B> {
  const shape = z.unknown().transform((value, context): A | B => {
    const parsed = (isFirst(value) ? first : second).safeParse(value);
    for (const { path, message } of parsed.error?.issues ?? [])
      context.issues.push({ code: 'custom', input: value, path, message });
    return parsed.data as A | B;
  });
  ALTERNATIVES.set(shape, [first, second]);
  return shape;
}

/** What each `either` stands for, for the JSON Schema. */
export const ALTERNATIVES = new WeakMap<object, readonly z.ZodType[]>();

function text(
  most: number,
  tidy: (typed: string) => string,
  ifList: string = 'Put quotes round text that starts with "[".',
): z.ZodType<string> {
  const asText = (value: unknown): unknown =>
    typeof value === 'string' || typeof value === 'number'
      ? tidy(String(value).replace(/\r\n?/g, '\n')).trim()
      : value;
  return z.preprocess(
    asText,
    z
      .string({
        error: (issue: Issue) =>
          expected('text').error(issue) + (Array.isArray(issue.input) ? ` ${ifList}` : ''),
      })
      .min(1, 'This is empty.')
      .max(most, `This is past ${PAST_LIMIT} of ${grouped(most)} characters.`)
      .refine(
        (typed) => !/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/u.test(typed),
        'This has a control character in it.',
      ),
  );
}

/** What someone or something is called, on one line. */
export const label: z.ZodType<string> = text(LIMITS.name, (typed) => typed.replace(/\s+/g, ' '));
export const prose: z.ZodType<string> = text(LIMITS.narration, (typed) => typed.replaceAll('\t', ' '));
/** The name of an action or a piece of gear. */
export const term: z.ZodType<string> = text(LIMITS.name, normalName, 'Give just one name, with no brackets.');

export function list<T>(item: z.ZodType<T>, least: number, most: number, noun: string): z.ZodType<T[]> {
  // The length comes first, so that an endless list is refused without being read.
  const asList = (value: unknown, context: z.core.$RefinementCtx): unknown => {
    if (!Array.isArray(value) || value.length <= most) return value;
    context.addIssue({
      code: 'custom',
      message: `${value.length} is past ${PAST_LIMIT} of ${most} ${noun}.`,
    });
    return z.NEVER;
  };
  return z.preprocess(
    asList,
    z
      .array(item, expected(`a list of ${noun}`))
      .min(least, `Give at least ${least} under this.`)
      .max(most),
  );
}

/** A lone name serves as a list of one. */
export function names<T>(item: z.ZodType<T>, most: number): z.ZodType<T[]> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? value.split(',') : value),
    list(item, 0, most, 'names'),
  );
}

function isBlank(value: unknown): boolean {
  return value === undefined || (typeof value === 'string' && value.trim() === '');
}

/** Respells a mapping's keys, and drops those for which `respell` gives null. */
function respelt(
  value: unknown,
  context: z.core.$RefinementCtx,
  respell: (key: string, field: unknown) => string | null,
): unknown {
  if (!isMapping(value)) return value;
  const tidy = new Map<string, unknown>();
  for (const [typed, field] of Object.entries(value)) {
    const key = respell(typed, field);
    if (key === null) continue;
    if (tidy.has(key))
      context.addIssue({
        code: 'custom',
        path: [typed],
        message: `${quoted(key)} is given twice, in two spellings.`,
      });
    tidy.set(key, field);
  }
  return Object.fromEntries(tidy);
}

type Fields = Record<string, z.ZodType>;

/** Known keys. An empty value is one left out, and so is null unless the key is in `nullable`. */
export function mapping<F extends Fields>(
  fields: F,
  nullable: readonly string[] = [],
): z.ZodType<z.output<z.ZodObject<F>>> {
  const known = Object.keys(fields);
  const byBareKey = new Map(known.map((key) => [bareKey(key), key]));
  const tidy = (value: unknown, context: z.core.$RefinementCtx): unknown => {
    let unknown = 0;
    return respelt(isBlank(value) && value !== undefined ? {} : value, context, (typed, field) => {
      const key = Object.hasOwn(fields, typed) ? typed : byBareKey.get(bareKey(typed));
      if (key) return isBlank(field) || (field === null && !nullable.includes(key)) ? null : key;
      if (unknown++ < 10)
        context.addIssue({
          code: 'custom',
          path: [typed],
          message: `There is no key ${quoted(typed)} here. ${suggest(typed, known)}`,
        });
      return null;
    });
  };
  return z.preprocess(tidy, z.strictObject(fields, expected('a mapping of keys to values')));
}

/** Keys that the author names: actions, gear or stats. */
export function named<T>(
  key: z.ZodType<string>,
  entry: z.ZodType<T>,
  most: number,
  noun: string,
): z.ZodType<Record<string, T>> {
  const tidy = (value: unknown, context: z.core.$RefinementCtx): unknown => {
    if (isMapping(value) && Object.keys(value).length > most) {
      context.addIssue({ code: 'custom', message: `This is past ${PAST_LIMIT} of ${most} ${noun}.` });
      return z.NEVER;
    }
    return respelt(value, context, (typed) => {
      const name = key.safeParse(typed);
      const fault = name.data === '__proto__' ? 'This name is reserved.' : name.error?.issues[0].message;
      if (fault) context.addIssue({ code: 'custom', path: [typed], message: fault });
      return fault ? null : (name.data as string);
    });
  };
  return z.preprocess(tidy, z.record(z.string(), entry, expected(`a mapping of ${noun} by name`)));
}

export function read<T>(shape: z.ZodType<T>, data: unknown, place: Place): T {
  const parsed = shape.safeParse(data);
  if (parsed.success) return parsed.data;
  refuseAll(
    place,
    parsed.error.issues.map(({ path, message }) => ({
      path: path as (string | number)[],
      message,
      code: message.includes(PAST_LIMIT) ? 'over-limit' : 'bad-input',
    })),
  );
}
