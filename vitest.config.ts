import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

export default defineConfig({
  test: {
    // A test file runs one engine at a time, and an engine with the AWS provider fills a core.
    maxWorkers: 2,
    projects: [
      { test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/e2e/**'], testTimeout: MINUTE } },
      { test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], testTimeout: 15 * MINUTE, hookTimeout: 15 * MINUTE } },
    ],
  },
});
