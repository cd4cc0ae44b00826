import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { install, installWithApt, onPath } from '../support/programs.js';

/** Each program's Debian package, and the names that it goes by. */
const PROGRAMS = {
  firefox: ['firefox-esr', 'firefox-esr', 'firefox'],
  webkitDriver: ['webkit2gtk-driver', 'WebKitWebDriver'],
  xvfb: ['xvfb', 'Xvfb'],
  chromium: ['chromium', 'chromium'],
  chromedriver: ['chromium-driver', 'chromedriver'],
};

/** Debian 12 has no geckodriver, so it comes from conda-forge. */
function geckodriver() {
  const folder = resolve('node_modules/.cache/geckodriver');
  const find = () => onPath('geckodriver') ?? [`${folder}/bin/geckodriver`].find((path) => existsSync(path));
  if (!find())
    install(
      'micromamba',
      'create',
      '-qy',
      '-p',
      folder,
      '--override-channels',
      '-c',
      'conda-forge',
      'geckodriver',
    );
  const path = find();
  if (!path) throw new Error('These tests need geckodriver on the PATH, or micromamba to install it with.');
  return path;
}

/** Vitest's global set-up: installs what is missing, or fails, and gives the tests each program's path. */
export function setup({ provide }) {
  const missing = () =>
    Object.values(PROGRAMS)
      .filter(([, ...names]) => !onPath(...names))
      .map(([debianPackage]) => debianPackage);
  if (missing().length > 0) installWithApt(...missing());
  if (missing().length > 0)
    throw new Error(`These tests need more programs. On Debian: sudo apt-get install ${missing().join(' ')}`);
  const paths = Object.fromEntries(
    Object.entries(PROGRAMS).map(([key, [, ...names]]) => [key, onPath(...names)]),
  );
  provide('programs', {
    ...paths,
    firefox: process.env.FIREFOX ?? paths.firefox,
    geckodriver: geckodriver(),
  });
}
