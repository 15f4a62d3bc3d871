/** Which objects are read again after a delete, and what is said of those that have gone. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import { asOneStage } from '../../src/core/approval.js';
import { EngineFailure } from '../../src/engines/failure.js';
import type { Planner } from '../../src/engines/ports.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { renderVanished } from '../../src/fix/print-vanished.js';
import { PLAIN } from '../../src/report/style.js';
import { withVanished } from '../../src/run/vanished.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

const catalogWith = (...ruleFiles: string[]) => loadCatalog({ directory: import.meta.dirname, ruleFiles });

async function afterApply(sketch: PlanSketch, gone: readonly string[] | Error) {
  const [goal, catalog] = [changeFromJson(buildPlan(sketch)), await catalogWith()];
  const [looks, events]: [(readonly string[])[], unknown[]] = [[], []];
  const findVanished = async (addresses: readonly string[]) => {
    looks.push(addresses);
    if (gone instanceof Error) throw gone;
    return gone;
  };
  const run = {
    engine: { planner: { findVanished } as unknown as Planner },
    catalog,
    listener: (event: unknown) => void events.push(event),
    approval: { goal, schedule: { stages: [asOneStage(goal)] } },
  };
  const outcome = await withVanished(run, { status: 'applied', remaining: null }, undefined);
  const text = renderVanished(outcome.vanished ?? [], analyze(goal, catalog), { ...PLAIN, width: 200 });
  return { goal, looks, events, outcome, text };
}

const FAMILY: PlanSketch = {
  'acme_zone.a': { replace: { id: 'z-1', name: 'shop', size: 1 }, set: { size: 2 } },
  'acme_record.a': { keep: { id: 'r-1', name: 'www', zone: 'shop' } },
  'acme_check.a': { keep: { id: 'c-1', url: 'records/www/health' } },
  'acme_record.other': { keep: { id: 'r-2', name: 'api', zone: 'shop-two' } },
  'other_thing.a': { keep: { id: 't-1', name: 'shop' } },
};
const TWINS: PlanSketch = {
  'acme_link.old': { delete: { id: 'shop', site: 'shop' } },
  'acme_link.new': { create: { site: 'shop' } },
};

it('reads again what names a deleted object, directly or not, and nothing else', async () => {
  const { looks, outcome } = await afterApply(FAMILY, []);
  expect(looks.map((each) => each.toSorted())).toEqual([['acme_check.a', 'acme_record.a', 'acme_zone.a']]);
  expect(outcome.status).toBe('applied');
});

it('does not look after an apply that deletes no remote object', async () => {
  const { looks } = await afterApply(
    { 'terraform_data.a': { delete: { id: 'shop' } }, 'acme_link.a': { create: { site: 'shop' } } },
    [],
  );
  expect(looks).toEqual([]);
});

it('keeps an apply green when the look fails, and says so', async () => {
  const { outcome, events } = await afterApply(FAMILY, new EngineFailure('plan failed.', '', [{ text: 'denied' }]));
  expect(outcome).toEqual({ status: 'applied', remaining: null });
  expect(JSON.stringify(events)).toMatch(/Could not look.*denied/);
});

it.each([
  [
    FAMILY,
    ['acme_record.a', 'acme_check.a'],
    /acme_check\.a is gone\. It likely went with acme_record\.a/,
    'draft-acme-record-under-acme-zone',
  ],
  [TWINS, ['acme_link.new'], /likely the same remote object as acme_link\.old/, 'draft-acme-link-clobber'],
])('names the cause, and drafts a rule that finds the same plan: %#', async (sketch, gone, cause, rule) => {
  const { goal, outcome, text } = await afterApply(sketch, gone);
  expect(outcome.status).toBe('unsettled');
  expect(text).toMatch(cause);
  const folder = mkdtempSync(join(tmpdir(), 'draft-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'draft.yaml'), text.slice(text.indexOf('version: 1')));
  const { hazards } = analyze(goal, await catalogWith(join(folder, 'draft.yaml')));
  expect(hazards).toContainEqual(expect.objectContaining({ rule, silent: true }));
});
