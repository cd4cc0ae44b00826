// What the manual of release 0.1.0 showed a programmer must keep working.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { folderWith } from './support/cli.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PROGRAMS = join(ROOT, 'test/fixtures/programs');

const READING = 'PRESETS parseScenario resolveScenario parseRules parseGoals resolveGoals importCreatures';
const ANALYSIS = 'odds simulate advise audit series computerPlayer seededRandom tune';
const NAMED_IN_THE_MANUAL = {
  tiltyard: `${READING} ${ANALYSIS} rollDice LIMITS TiltyardError`,
  'tiltyard/scenario': `${READING} STARTING_BESTIARY STANDARD_CONVERSION parseConversion withCreatures
    bestiaryYaml bestiaryCsv rosterCsv readRosterCsv writtenGoals`,
  'tiltyard/analysis': `${ANALYSIS} oddsAt oddsAtTable adviceAtTable strategyMap compareArmour armourNotes sweep
    parseAxis pointsOf attemptOdds searchSize checkGoal describeRange describeFigure runTuneJob`,
  'tiltyard/table': `startMatch runCommand advance viewFor logFor savedRecord exportRecord openRecord parseRecord
    stringifyRecord storyAsText storyAsMarkdown`,
  'tiltyard/wager': 'startWager stepWager amendWager describeWagerChoice describeWagerEvent',
  'tiltyard/skirmish':
    'startSkirmish stepSkirmish amendSkirmish describeSkirmishChoice describeSkirmishEvent',
};

test('its programs compile and print what their last comment says, and every name that it gives can be imported', async () => {
  const programs = Object.fromEntries(
    readdirSync(PROGRAMS).map((name) => [name, readFileSync(join(PROGRAMS, name), 'utf8')]),
  );
  expect(Object.keys(programs)).toHaveLength(3);
  for (const [index, [entry, names]] of Object.entries(NAMED_IN_THE_MANUAL).entries()) {
    const list = names.split(/\s+/).join(', ');
    programs[`names-${index}.ts`] =
      `import { ${list} } from '${entry}';\nconsole.log([${list}].every(Boolean)); // true\n`;
  }
  const folder = folderWith({ 'package.json': '{ "type": "module" }', ...programs });
  mkdirSync(join(folder.path, 'node_modules'));
  symlinkSync(ROOT, join(folder.path, 'node_modules/tiltyard'), 'junction');
  const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: folder.path });

  const flags = '--strict --module nodenext --target es2023'.split(' ');
  await node(join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags, ...Object.keys(programs));
  for (const [name, code] of Object.entries(programs))
    expect((await node(name.replace(/ts$/, 'js'))).stdout, name).toBe(code.split('// ').at(-1));
});
