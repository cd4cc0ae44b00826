import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type ScalarTag,
  visit,
} from 'yaml';
import { type Path, TiltyardError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { requireSize } from '../core/utf8.js';
import { bareKey, quoted } from '../parsing/names.js';
import type { Source } from '../parsing/source.js';
import { keepAsTyped } from './as-typed.js';

const MOST_ALIASES = 1_000;

/** A written null removes an action or a piece of gear, so it must be told from an empty value. */
const WRITTEN_NULL: ScalarTag = {
  tag: 'tag:yaml.org,2002:null',
  default: true,
  test: /^(?:~|[Nn]ull|NULL)$/,
  resolve: () => null,
};

const QUOTE_SYMBOL = 'Put quotes round text that starts with a symbol.';
const UNCLOSED =
  'Check the indentation, and look here and just above for a missing comma, colon, bracket or quotation mark. Put quotes round text that has " #" in it, or starts with a symbol or a quotation mark.';

/** By the parser's code for a fault. Its own words are for those who know YAML's grammar. */
const HINTS: Record<string, string> = {
  BAD_INDENT: UNCLOSED,
  MISSING_CHAR: UNCLOSED,
  UNEXPECTED_TOKEN: UNCLOSED,
  MULTILINE_IMPLICIT_KEY: UNCLOSED,
  BLOCK_IN_FLOW: UNCLOSED,
  BAD_ALIAS: QUOTE_SYMBOL,
  MULTIPLE_ANCHORS: QUOTE_SYMBOL,
  BAD_DQ_ESCAPE: 'Between double quotes, write a backslash twice.',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes round any text that has a colon in it.',
  MULTIPLE_DOCS: 'A file holds one scenario: remove the "---" line and what follows it.',
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  TAG_RESOLVE_FAILED: 'Put quotes round text that starts with "!".',
  BAD_SCALAR_START: QUOTE_SYMBOL,
  RESOURCE_EXHAUSTION: 'It is nested too deeply.',
};

const NO_VALUE =
  'has no value. Follow a key with a colon, a space and its value, and put quotes round text that has a comma or braces in it.';

/** Every scalar comes out as text, so that `name: 007` keeps its zeros. The shapes make numbers and booleans of it. */
export function yamlSource(text: string, file: string, limit: number = LIMITS.fileBytes): Source {
  requireSize(text, file, limit);
  const lineCounter = new LineCounter();
  const at = (offset: number = 0): string => `${file}:${lineCounter.linePos(offset).line}`;
  const refuse = (offset: number | undefined, message: string): never => {
    throw new TiltyardError('bad-input', `${at(offset)}: ${message}`);
  };
  // The library's own check for repeated keys takes quadratic time.
  const options = {
    customTags: [WRITTEN_NULL],
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    stringKeys: false,
  };
  // Text pasted from a page or a word processor has spaces and line ends that YAML doesn't know.
  const tidy = text.replace(/\r\n?/g, '\n').replace(/[\u00a0\u202f]/g, ' ');
  const document = parseDocument(tidy, { schema: 'failsafe', lineCounter, ...options });
  const [fault] = [...document.errors, ...document.warnings];
  const fence = tidy.search(/^```/m);
  if (fault && fence >= 0) refuse(fence, 'This is not valid YAML. Remove any ``` lines.');
  if (fault)
    refuse(fault.pos[0], `This is not valid YAML. ${HINTS[fault.code] ?? `${fault.message.slice(0, 200)}.`}`);

  let aliases = 0;
  try {
    const anchors = new Set<string | undefined>();
    visit(document, { Node: (_, node) => void anchors.add(node.anchor) });
    keepAsTyped(document, tidy);
    visit(document, {
      Alias(_, alias) {
        if (!anchors.has(alias.source))
          refuse(
            alias.range?.[0],
            `YAML takes ${quoted(`*${alias.source}`)} for an alias, and nothing has that anchor. Put quotes round text that starts with "*".`,
          );
        if (++aliases > MOST_ALIASES) refuse(alias.range?.[0], `The limit is ${MOST_ALIASES} YAML aliases.`);
      },
      Map(_, map) {
        const seen = new Set<unknown>();
        for (const { key, value } of map.items) {
          if (!isScalar(key)) return refuse(map.range?.[0], 'A key must be plain text.');
          if (seen.has(key.value)) refuse(key.range?.[0], `The key ${quoted(key.value)} is given twice.`);
          // Otherwise { name: Hask, strong } would quietly leave Hask weak.
          if (value === null) refuse(key.range?.[0], `${quoted(key.value)} ${NO_VALUE}`);
          seen.add(key.value);
        }
        return undefined;
      },
    });
    const data: unknown = document.toJS({ maxAliasCount: MOST_ALIASES });
    return { data, file, where: (path: Path) => at(offsetOf(document, path)) };
  } catch (error) {
    if (error instanceof TiltyardError) throw error;
    const { message } = error as Error;
    const bomb = message.startsWith('Excessive alias');
    const reason = bomb ? `Its YAML aliases expand past the limit of ${MOST_ALIASES}` : message.slice(0, 200);
    throw new TiltyardError(bomb ? 'over-limit' : 'bad-input', `${file}: ${reason}.`);
  }
}

/** Where the path leads, or as far along it as the document goes. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair =
      isMap(node) && node.items.findLast(({ key }) => bareKey(String(key)) === bareKey(String(step)));
    node = pair ? pair.value : isSeq(node) ? node.items[Number(step)] : undefined;
    const mark = pair ? pair.key : node;
    if (!isNode(mark)) break;
    offset = mark.range?.[0] ?? offset;
  }
  return offset;
}
