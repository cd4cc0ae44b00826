import { parseScenario } from '../../scenario/resolve.js';
import { fieldOf } from '../../scenario/rules.js';
import type { Scenario } from '../../scenario/scenario.js';
import { yamlSource } from '../../scenario/yaml.js';

export interface Example {
  /** Its file's name, without the ending. */
  readonly name: string;
  readonly scenario: Scenario;
}

const FOLDER = '../../../examples/';
const FILES = import.meta.glob<string>('../../../examples/**/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The scenarios in examples/, with the rules files that they extend written in. */
export const EXAMPLES: readonly Example[] = Object.entries(FILES)
  .map(([path, text]) => ({ file: path.slice(FOLDER.length), text }))
  .filter(({ file }) => !file.includes('/'))
  .map(({ file, text }) => ({
    name: file.replace(/\.yaml$/, ''),
    scenario: parseScenario(text, {
      file,
      readRules: (path) => ({ file: path, text: FILES[FOLDER + path] }),
    }),
  }));

/** The goals files in examples/goals/. */
export const GOALS_EXAMPLES: readonly { file: string; title: string; text: string }[] = Object.entries(FILES)
  .map(([path, text]) => ({ file: path.slice(FOLDER.length), text }))
  .filter(({ file }) => file.startsWith('goals/'))
  .map(({ file, text }) => ({
    file,
    text,
    title: String(fieldOf(yamlSource(text, file).data, 'title') ?? file),
  }));
