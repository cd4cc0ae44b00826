import { defineConfig } from 'vitest/config';

/** The unit tests, and the server's tests that start no process. */
const NEED_NO_BUILD = [
  'src/**/*.test.ts',
  'test/options.test.ts',
  'test/server/{calls,deadlines,moves,next-conflict,stored,stores,tables,undo}.test.ts',
];

/** The unit tests that solve or play thousands of games. */
const SLOW = ['src/**/{audit,computer,party}.test.ts'];

export default defineConfig({
  test: {
    // Only there to catch a hang: speed is measured by the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // By default one core is left idle, which on two is half the machine.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'fast', include: NEED_NO_BUILD, exclude: SLOW } },
      {
        extends: true,
        test: {
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', 'test/engines/**', ...NEED_NO_BUILD],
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
