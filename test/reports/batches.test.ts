/** Holds each report of batches/ to its recorded outcome, and its twin to silence. */
import { describe, expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import { batchNames, composed, readBatch } from './batch.js';
import { alarmsOf, outcomeOf } from './outcome.js';

const catalog = await loadCatalog({ directory: import.meta.dirname });
const batches = batchNames().map((name) => ({ name, cases: readBatch(name) }));

describe.each(batches)('batch $name', ({ cases }) => {
  for (const { report, what, right, now, plan, twin } of cases) {
    test(`${report}: ${what}`, () => {
      expect(outcomeOf(analyze(composed(plan), catalog), right), right).toBe(now);
      expect(alarmsOf(analyze(composed(twin), catalog)), 'its harmless twin').toEqual([]);
    });
  }
});

test('no report counts twice', () => {
  const reports = batches.flatMap(({ cases }) => cases.map(({ report }) => report));
  expect(reports).toEqual([...new Set(reports)]);
});
