import { type Document, isMap, isPair, isScalar, isSeq, type Pair, type Scalar, visit } from 'yaml';
import { bareKey } from '../parsing/names.js';

// YAML gives a meaning to some text that people write in names. Where that meaning would only lose the text, it is undone.

const TEXT_KEYS = ['name', 'title', 'stakes', 'statname', 'creature'];
/** Under these the author picks the keys, so "stakes" may be a weapon. */
const NAMED_BY_AUTHOR = ['actions', 'weapons', 'armour', 'stats', 'versus'];
/** Programs write these for "nothing". Someone who writes Null means a name. */
const NOTHING = ['null', '~'];

function keyOf(pair: unknown): string {
  return isPair(pair) && isScalar(pair.key) ? bareKey(pair.key.source ?? '') : '';
}

/** The "#2" of "Guard #2" or the whole of "#Blessed", up to any true comment. */
function afterHash(text: string, { key }: Pair, { source, range }: Scalar): string {
  const from = source ? range?.[1] : text.indexOf(':', (key as Scalar).range?.[1]) + 1;
  const pattern = source ? /([ \t]+#\d.*)/y : /(?:[ \t]+[&!]\S*)?([ \t]+#[^\s#].*)/y;
  pattern.lastIndex = from ?? 0;
  return pattern.exec(text)?.[1].replace(/\s#\s.*/, '') ?? '';
}

/** Gives back their text to names, titles and stakes such as `Null`, `&Co`, `! Bang` and `Guard #2`. */
export function keepAsTyped(document: Document, text: string): void {
  const aliased = new Set<string>();
  visit(document, { Alias: (_, { source }) => void aliased.add(source) });
  visit(document, {
    Scalar(role, scalar, path) {
      const { source = '', anchor, tag, type } = scalar;
      const [owner, mapping, parent] = [path.at(-3), path.at(-2), path.at(-1)];
      if (type !== 'PLAIN') return;
      const isNothing = scalar.value === null && NOTHING.includes(source);
      if (role === 'key' || isSeq(parent)) {
        if (scalar.value === null && !isNothing) scalar.value = source;
        return;
      }
      if (!isPair(parent) || !TEXT_KEYS.includes(keyOf(parent)) || NAMED_BY_AUTHOR.includes(keyOf(owner)))
        return;
      const marks = [anchor && !aliased.has(anchor) && `&${anchor}`, tag === '!' && tag].filter(Boolean);
      if (isNothing && marks.length === 0) return;
      // Between braces, a comment may be hiding further keys.
      const inBraces = isMap(mapping) && mapping.flow;
      scalar.value =
        [...marks, source].filter(Boolean).join(' ') + (inBraces ? '' : afterHash(text, parent, scalar));
    },
  });
}
