// Holds the manual to the product: its size, its links, its programs and its commands.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { folderWith } from './support/cli.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`);
const MANUAL = filesIn('docs').filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', 'CHANGELOG.md', ...MANUAL];

const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const proseOf = (page) => read(page).replace(/^```[\s\S]*?^```/gm, '');
const blocksOf = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n([\\s\\S]*?)^\`\`\``, 'gm'))].map(
    ([, code]) => code,
  );
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const broken = [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README lists every page', () => {
  expect(MANUAL.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test('the manual keeps within 19 pages and 36,000 words', () => {
  expect(MANUAL.length).toBeLessThanOrEqual(19);
  expect(MANUAL.flatMap((page) => read(page).match(/\S+/g)).length).toBeLessThanOrEqual(36_000);
});

test('every picture is shown on some page', () => {
  const text = PAGES.map(read).join('');
  expect(filesIn('docs/images').filter((path) => !text.includes(`${basename(path)})`))).toEqual([]);
});

test('every page that the code names exists', () => {
  const sources = ['src', 'scripts', 'bench'].flatMap(filesIn).filter((path) => /\.(tsx?|js)$/.test(path));
  const named = sources.flatMap((path) => read(path).match(/docs\/[\w-]+\.md/g) ?? []);
  expect(named.filter((page) => !MANUAL.includes(page))).toEqual([]);
});

test('the nginx example outwaits a page, which outwaits the server’s thinking', () => {
  const milliseconds = (file, pattern) => Number(pattern.exec(read(file))[1].replaceAll('_', ''));
  const proxy = 1_000 * Number(/proxy_read_timeout (\d+)s;/.exec(blocksOf('docs/hosting.md', 'nginx')[0])[1]);
  const page = milliseconds('src/web/service/http.ts', /SLOW = { timeoutMs: ([\d_]+)/);
  expect(proxy).toBeGreaterThan(page);
  expect(page).toBeGreaterThan(milliseconds('src/server/workers.ts', /thinkingMs: ([\d_]+)/));
});

test('the library’s programs compile, and print what their last comment says', async () => {
  const programs = blocksOf('docs/library.md', 'ts');
  const names = programs.map((_, index) => `program${index}`);
  const folder = folderWith({ 'package.json': '{ "type": "module" }' });
  for (const [index, name] of names.entries()) folder.write(`${name}.ts`, programs[index]);
  mkdirSync(join(folder.path, 'node_modules'));
  symlinkSync(ROOT, join(folder.path, 'node_modules/tiltyard'), 'junction');
  const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: folder.path });

  const flags = '--strict --module nodenext --target es2023'.split(' ');
  await node(join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags, ...names.map((name) => `${name}.ts`));
  expect(names).toHaveLength(3);
  for (const [index, name] of names.entries())
    expect((await node(`${name}.js`)).stdout).toBe(programs[index].split('// ').at(-1));
});

test.each(blocksOf('docs/commands.md', 'sh').flatMap((block) => block.trim().split('\n')))(
  '%s',
  async (command) => {
    const { status, stderr } = await folderWith().run(command.replace('tiltyard ', ''));
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  },
);
