import { readFileSync } from 'node:fs';
import { resolveScenario } from '../../src/scenario/index.js';

/** The cases of one reference file, with their scenarios resolved. */
export function referenceCases(file) {
  const text = readFileSync(new URL(`../fixtures/reference/${file}.json`, import.meta.url), 'utf8');
  return JSON.parse(text).map((each) => ({ ...each, scenario: resolveScenario(each.scenario) }));
}
