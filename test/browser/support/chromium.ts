import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { install, installWithApt, onPath } from '../../support/programs.js';

/** The headless shell comes first. It draws no window round a page, and so opens one three times as fast. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function installed(): string | undefined {
  return onPath(...NAMES) ?? [...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

/** Vitest's global set-up: finds a browser or installs one, and leaves its path in CHROMIUM for the tests. */
export function setup() {
  if (process.env.CHROMIUM) return;
  if (!installed()) installWithApt('chromium-headless-shell');
  // Not every system that has apt has that package.
  if (!installed()) installWithApt('chromium');
  if (!installed())
    install(process.execPath, 'node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium');
  const path = installed();
  if (!path)
    throw new Error('The browser tests need Chromium or Chrome. Install one, or set CHROMIUM to its path.');
  process.env.CHROMIUM = path;
}
