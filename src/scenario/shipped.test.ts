import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import * as z from 'zod';
import { exampleNames, examplePath, readRules, readTextFile } from '../cli/files.js';
import { PRESETS, parseRules, parseScenario, resolveScenario } from './index.js';
import { jsonSchemas } from './json-schema.js';

const shipped = (name) => JSON.parse(readFileSync(new URL(`../../schema/${name}`, import.meta.url), 'utf8'));

test.each(Object.entries(jsonSchemas()))(
  '%s is up to date: if not, run scripts/schema.js',
  (name, schema) => {
    expect(shipped(name)).toEqual(schema);
  },
);

test.each(exampleNames())('the example %s resolves, and an editor finds no fault in it', (name) => {
  const { file, text } = readTextFile(examplePath(name));
  const scenario = parseScenario(text, { file, readRules });
  expect(resolveScenario(scenario)).toEqual(scenario);
  const schema = z.fromJSONSchema(shipped('scenario.schema.json'));
  expect(schema.safeParse(parse(text)).error).toBeUndefined();
  expect(schema.safeParse({ ...parse(text), titel: 'A slip' }).success).toBe(false);
});

test.each(PRESETS)('the preset $name, written out in full, reads as itself', ({ rules }) => {
  expect(parseRules(JSON.stringify(rules))).toEqual(rules);
});
