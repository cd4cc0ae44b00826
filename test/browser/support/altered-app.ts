import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../support/cli.js';

/** A copy of the built web app whose page runs `first` before all else. `alter` may rewrite each script and style. */
export function alteredApp(first: string, alter = (_name: string, text: string) => text) {
  const { path, read, write } = folderWith({ 'first.js': first });
  cpSync('dist/web', path, { recursive: true });
  write('index.html', read('index.html').replace('<title>', '<script src="./first.js"></script><title>'));
  for (const name of readdirSync(join(path, 'assets')).filter((each) => /\.(js|css)$/.test(each))) {
    const file = join(path, 'assets', name);
    writeFileSync(file, alter(name, readFileSync(file, 'utf8')));
  }
  return path;
}
