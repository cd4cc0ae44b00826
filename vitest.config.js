import { defineConfig } from 'vitest/config';

/** The unit tests, and the server's tests that start no process. */
const NEED_NO_BUILD = [
  'src/**/*.test.ts',
  'test/options.test.ts',
  'test/server/{calls,deadlines,moves,tables,undo}.test.ts',
];

/** These need no build either, but install a global IndexedDB, so each has a process of its own. */
const INDEXEDDB = ['test/server/{campaign-*,next-conflict,stored,stores}.test.ts'];

/** The unit tests that solve or play thousands of games. */
const SLOW = ['src/**/{advise,audit,computer,mirror,party,shortcuts}.test.ts'];

export default defineConfig({
  test: {
    // Only there to catch a hang: speed is measured by the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // By default one core is left idle, which on two is half the machine.
    maxWorkers: '100%',
    // Files share a process, and so load the sources once. A test must put back any global that it changes.
    isolate: false,
    projects: [
      { extends: true, test: { name: 'fast', include: NEED_NO_BUILD, exclude: SLOW } },
      { extends: true, test: { name: 'indexeddb', include: INDEXEDDB, isolate: true } },
      {
        extends: true,
        test: {
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', 'test/engines/**', ...NEED_NO_BUILD, ...INDEXEDDB],
        },
      },
      { extends: true, test: { name: 'slow', include: SLOW } },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          globalSetup: 'test/browser/support/chromium.ts',
        },
      },
    ],
  },
});
