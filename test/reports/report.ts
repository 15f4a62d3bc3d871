/** Runs a public bug report, rebuilt as a small plan, through the built-in rules. */
import { describe, expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import type { Change } from '../../src/core/change.js';
import type { KindName } from '../../src/core/rules.js';

export interface Report<Sketch> {
  readonly url: string;
  readonly title: string;
  readonly kind: KindName;
  /** Where safeorder falls short on it. docs/figures.md says why. */
  readonly miss?: 'no schedule' | 'not seen';
  readonly sketch: Sketch;
}

export async function testReports<Sketch>(reports: readonly Report<Sketch>[], read: (sketch: Sketch) => Change) {
  const catalog = await loadCatalog({ directory: import.meta.dirname });
  for (const { url, title, kind, miss, sketch } of reports) {
    describe(url.replace('https://github.com/', ''), () => {
      test(`${title}: ${kind}${miss ? `, ${miss}` : ''}`, () => {
        const { hazards, schedule, impasse } = analyze(read(sketch), catalog);
        if (miss === 'not seen') return expect(hazards).toEqual([]);

        const sure = hazards.filter(({ certainty, inferred }) => certainty !== 'possible' && !inferred);
        expect(sure.map((hazard) => hazard.kind)).toContain(kind);
        if (miss === 'no schedule') return expect(impasse).not.toBeNull();
        expect(impasse).toBeNull();
        expect(schedule?.stages.length).toBeGreaterThan(0);
      });
    });
  }
}
