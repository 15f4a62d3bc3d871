/** Runs a public bug report, rebuilt as a small plan, through the built-in rules. */
import { describe, expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import type { Change } from '../../src/core/change.js';
import type { KindName } from '../../src/core/rules.js';

/** Three rest on a model's summary, not an excerpt: wellcomecollection.org 6519, cloud-platform 2222, terraform 15776. */
export interface Report<Sketch> {
  readonly url: string;
  readonly title: string;
  readonly kind: KindName;
  /**
   * Where safeorder falls short on it. terraform-aws-rds-aurora 466 has no schedule, because its program never moves the
   * cluster off the deleted parameter group. pulumi-aws 5711 is not seen: the excerpt that was read does not show which
   * stage held the deployment, and the rebuilt plan is safe.
   */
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
