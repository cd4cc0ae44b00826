import { Document, isCollection, isScalar, isSeq, visit } from 'yaml';
import { defaultsOf } from '../../core/options.js';
import { label } from '../../parsing/shapes.js';
import { changesTo, differences, isMapping } from '../../parsing/source.js';
import { fieldOf, resolveRules } from '../../scenario/rules.js';
import type { Rules, Scenario } from '../../scenario/scenario.js';
import { inputOf } from '../../scenario/systems.js';
import { draftingOf } from './drafting.js';

// A resolved scenario, turned back into what a person would have typed: a preset, and what differs from it.

type Data = Record<string, unknown>;

const LONGEST_INLINE = 120;

/** What a rules mapping says that it is called. */
export function nameIn(data: unknown): string | undefined {
  return label.safeParse(fieldOf(data, 'name')).data;
}

function entryChanges(rules: Rules, key: string, inherited: Readonly<Data>): Data {
  const { plainEntries, wholeEntries } = draftingOf(rules);
  const plain = plainEntries[key];
  const entries: Data = Reflect.get(rules, key);
  const changedFields = (name: string, entry: unknown): unknown => {
    const old = Object.hasOwn(inherited, name) ? (inherited[name] as Data) : {};
    return isMapping(entry) ? changesTo({ ...plain, ...old }, { ...plain, ...entry }) : entry;
  };
  const written = wholeEntries[key] ?? changedFields;
  const removed = Object.keys(inherited).filter((name) => !Object.hasOwn(entries, name));
  return Object.fromEntries([
    ...Object.entries(differences(entries, inherited)).map(([name, entry]) => [name, written(name, entry)]),
    ...removed.map((name) => [name, written(name, null)]),
  ]);
}

function extending(start: Data, rules: Rules): Data {
  const base = resolveRules(start);
  const changes = Object.entries(differences(rules, base)).map(([key, value]) => [
    key,
    isMapping(value) ? entryChanges(rules, key, Reflect.get(base, key)) : (value ?? 'none'),
  ]);
  return { ...start, ...Object.fromEntries(changes) };
}

function valuesIn(data: unknown): number {
  return isMapping(data)
    ? Object.values(data).reduce((sum: number, value) => sum + valuesIn(value), 0) || 1
    : 1;
}

/** The rules as changes to the nearest preset. An original is listed first, so it wins a tie. */
export function writtenRules(given: Rules, called?: string): Data & { extends: string } {
  // An option that stored rules lack is at its default, whatever the nearest preset has for it.
  const rules = { ...defaultsOf(inputOf(given).options), ...given } as Rules;
  const { openings } = draftingOf(rules);
  const starts = inputOf(rules).presets.flatMap(({ name }) =>
    openings.map((opening) => ({ extends: name, ...opening })),
  );
  const [shortest] = starts.map((start) => extending(start, rules)).sort((a, b) => valuesIn(a) - valuesIn(b));
  return { ...(called && { name: called }), ...shortest } as Data & { extends: string };
}

export function writtenScenario(scenario: Scenario, rulesName?: string): Data {
  const rules = writtenRules(scenario.rules, rulesName);
  const sides = scenario.sides.map(draftingOf(scenario).writtenSide);
  return {
    ...(scenario.title !== null && { title: scenario.title }),
    rules: Object.keys(rules).length === 1 ? rules.extends : rules,
    sides,
  };
}

/** Each fighter, member, action or weapon goes on one line, as in the examples. */
export function asYaml(data: Data): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, (_, node, path) => {
    // Unquoted, YAML would read this name as its merge key.
    if (isScalar(node) && node.value === '<<') node.type = 'QUOTE_DOUBLE';
    if (!isCollection(node) || (isSeq(node) && node.items.some(isCollection))) return;
    const depth = path.filter(isCollection).length - ('sides' in data ? 1 : 0);
    node.flow = depth >= 2 && JSON.stringify(node).length < LONGEST_INLINE;
  });
  return document.toString({ lineWidth: 0 });
}
