// Installs the package in an empty folder, in both ways that the README gives.
import { exec, spawn } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { publint } from 'publint';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from './support/cli.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const INSTALLING = 900_000;
const ADDRESS = /http:\/\/[\w.]+:\d+/;

/** npm 12's default, which npm 11 obeys too. */
const env = { ...process.env, npm_config_allow_git: 'none' };
const shell = async (command, cwd) =>
  (await promisify(exec)(command, { cwd, env, maxBuffer: 2 ** 26 })).stdout;

const USER = `
import { type Odds, odds, parseScenario } from 'tiltyard';
import { seededRandom } from 'tiltyard/analysis';
import { PRESETS } from 'tiltyard/scenario';
import { stepSkirmish } from 'tiltyard/skirmish';
import { startMatch, viewFor } from 'tiltyard/table';
import { startWager, stepWager } from 'tiltyard/wager';

const scenario = parseScenario('{ rules: { extends: wager, cap: 6 }, sides: [{ stat: 8 }, { stat: 8 }] }');
const figures: Odds = odds(scenario);
// @ts-expect-error The types are real ones.
const wrong: string = figures.score;
const step = scenario.system === 'wager' && stepWager(startWager(scenario).state).kind;
const { round } = viewFor(startMatch(scenario, { random: seededRandom(1) }), 'gm');
console.log(figures.score.toFixed(2), step, round, PRESETS.length > 0, typeof stepSkirmish);
`;

async function expectServed(path) {
  const bin = join(path, 'node_modules/.bin/tiltyard');
  const server = spawn(process.execPath, [bin, 'serve', '--port', '0', '--data', join(path, 'data')]);
  onTestFinished(() => server.kill());
  let printed = '';
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    if (ADDRESS.test(printed)) break;
  }
  const [address] = printed.match(ADDRESS);
  const get = async (route, init) => {
    const response = await fetch(new URL(route, address), init);
    expect(response.ok, route).toBe(true);
    return response;
  };
  const web = join(path, 'node_modules/tiltyard/dist/web');
  const built = readdirSync(web, { recursive: true }).filter((file) => extname(file));
  expect(built).toContain('index.html');
  for (const file of built) await get(file);

  // Odds come from a worker thread, which is a file of its own.
  const scenario = { rules: { extends: 'wager', cap: 6 }, sides: [{ stat: 8 }, { stat: 8 }] };
  const created = await get('api/conflicts', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ scenario }),
  });
  const { id, gmKey } = await created.json();
  const odds = await get(`api/conflicts/${id}/odds`, { headers: { authorization: `Bearer ${gmKey}` } });
  expect((await odds.json()).odds.score).toBeCloseTo(0.5, 6);
}

async function expectInstalled(source, flags = '') {
  const { path } = folderWith({ 'package.json': '{ "type": "module" }', 'user.ts': USER });
  await shell(`npm install --no-audit --prefer-offline ${flags} "${source}"`, path);
  expect(JSON.parse(await shell('npx tiltyard play duel --auto --seed 1 --json', path)).result).toMatch(
    /first|second/,
  );
  await shell(`node "${TSC}" --strict --module nodenext --target es2023 user.ts`, path);
  expect(await shell('node user.js', path)).toBe('0.50 choose 1 true function\n');
  expect(existsSync(join(path, 'node_modules/tiltyard/schema/scenario.schema.json'))).toBe(true);
  await expectServed(path);
}

test('it installs from npm pack', { timeout: INSTALLING }, async () => {
  const { path } = folderWith();
  await shell(`npm pack --ignore-scripts --pack-destination "${path}"`, ROOT);
  await expectInstalled(join(path, readdirSync(path)[0]));
  expect((await publint({ pkgDir: ROOT, level: 'warning', pack: false })).messages).toEqual([]);
});

test('it installs from a git URL', { timeout: INSTALLING }, async () => {
  const { path } = folderWith();
  cpSync(ROOT, path, {
    recursive: true,
    filter: (source) => !/^(node_modules|dist|\.git)$/.test(source.slice(ROOT.length)),
  });
  await shell(
    'git init -q && git add -A && git -c user.name=Test -c user.email=test@example.invalid commit -qm Copy',
    path,
  );
  const [, flags] = /^npm install (.*)git\+file:/m.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
  await expectInstalled(`git+file://${path}`, flags);
});
