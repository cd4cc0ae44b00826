import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const ENTRY_POINTS = Object.values(exports).flatMap(({ types }) =>
  types ? [types.replace('./dist', 'src').replace('.d.ts', '.ts')] : [],
);

/** The names of the types in a declaration, leaving out its code and its private members. */
function typeNamesIn(node) {
  if (ts.isBlock(node) || (node.name && ts.isPrivateIdentifier(node.name))) return [];
  const names = [];
  if (ts.isTypeReferenceNode(node)) names.push(node.typeName);
  if (ts.isExpressionWithTypeArguments(node)) names.push(node.expression);
  ts.forEachChild(node, (child) => {
    if (child !== node.initializer) names.push(...typeNamesIn(child));
  });
  return names;
}

test('every type that a public function takes or gives is exported from an entry point', () => {
  const program = ts.createProgram(ENTRY_POINTS, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const original = (symbol) =>
    symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const fileOf = (symbol) => relative('.', symbol.declarations[0].getSourceFile().fileName);
  const isOurs = (symbol) =>
    symbol?.declarations &&
    !(symbol.flags & ts.SymbolFlags.TypeParameter) &&
    fileOf(symbol).startsWith('src');

  const exported = ENTRY_POINTS.flatMap((path) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path))).map(original),
  );
  const reached = new Set(
    exported
      .flatMap(({ declarations }) => declarations.filter(ts.isFunctionDeclaration))
      .flatMap(typeNamesIn)
      .map((name) => original(checker.getSymbolAtLocation(name)))
      .filter(isOurs),
  );

  expect([...reached].map(({ name }) => name)).toEqual(expect.arrayContaining(['Position', 'Field']));
  // A type that its own file keeps private is only shorthand.
  const isShared = ({ declarations }) =>
    ts.getCombinedModifierFlags(declarations[0]) & ts.ModifierFlags.Export;
  const missing = [...reached].filter((symbol) => isShared(symbol) && !exported.includes(symbol));
  expect(missing.map((symbol) => `${fileOf(symbol)} ${symbol.name}`).sort()).toEqual([]);
});
