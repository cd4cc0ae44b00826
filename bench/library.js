// The build that is measured: this one, or with `--against` another to set beside it.
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = process.env.TILTYARD_BUILD ?? fileURLToPath(new URL('..', import.meta.url));

export const built = (path) => import(pathToFileURL(resolve(root, 'dist', path)).href);
export const library = await built('index.js');
export const MAIN = resolve(root, 'dist/cli/main.js');
