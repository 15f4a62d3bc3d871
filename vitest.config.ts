import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const MINUTE = 60_000;
/** A few lines each, which run many cases. */
const LONG = /e2e\/.*(reference|variants|twins|kinds|kill-\w+)\.test\.ts$/;

/** Vitest takes a file's size for its duration, and so would leave the longest files to run alone at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLong = ({ moduleId }: TestSpecification) => Number(LONG.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    // A test file runs one engine at a time, and often waits for it. Three keep two cores busy.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/e2e/**'],
          testTimeout: MINUTE,
          // Files share a worker's modules, so that the rule files are parsed once a worker and not once a file.
          isolate: false,
        },
      },
      { test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], testTimeout: 15 * MINUTE, hookTimeout: 15 * MINUTE } },
    ],
  },
});
