import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/engines/*.test.ts'],
    globalSetup: 'test/engines/install.ts',
    // Only there to catch a hang. A test starts four browsers.
    testTimeout: 600_000,
    hookTimeout: 120_000,
  },
});
