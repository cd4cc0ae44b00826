// npm picks native packages for the Node that installs them, and silently leaves out those that need a later one.
// So node_modules carries a note of which Node it is for.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const NOTE = 'node_modules/.installed-for';

export const THIS_NODE = `${process.versions.node} ${process.platform} ${process.arch}`;

export const installedFor = () => (existsSync(NOTE) ? readFileSync(NOTE, 'utf8') : null);

export const noteInstalled = () => writeFileSync(NOTE, THIS_NODE);
