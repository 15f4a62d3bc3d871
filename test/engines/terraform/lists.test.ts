/** What the reader and the staging make of a list with one member, and of one whose member is gone. */
import { expect, it } from 'vitest';
import { loadCatalog } from '../../../src/catalog/load.js';
import { analyze } from '../../../src/core/analyze.js';
import type { StateAction } from '../../../src/core/result.js';
import { PlanJson } from '../../../src/engines/terraform/plan-json.js';
import { changeFromJson } from '../../../src/engines/terraform/read.js';
import { declarable } from '../../../src/engines/terraform/refactoring-blocks.js';
import { buildPlan } from '../../support/plan-builder.js';

it('moves the entries of two lists that trade their only members', async () => {
  const plan = buildPlan({
    'postgresql_role.admins[0]': { update: { name: 'ann' }, set: { name: 'bob' } },
    'postgresql_role.readers[0]': { update: { name: 'bob' }, set: { name: 'ann' } },
  });
  for (const { expressions } of plan.configuration.root_module.resources)
    expressions.name = { references: ['var.names', 'count.index'] };
  const { renames } = analyze(changeFromJson(plan), await loadCatalog({ directory: import.meta.dirname }));
  expect(renames).toMatchObject([{ kept: true }, { kept: true }]);
});

it('writes no moved block to an address whose vanished object is still in the state', () => {
  const [to, from] = ['postgresql_database.all[0]', 'postgresql_database.all[1]'];
  const plan = buildPlan({ [to]: { create: { name: 'shop' } }, [from]: { delete: { name: 'shop' } } });
  const move: StateAction = { action: 'adopt', from, to };
  const declared = (drift: unknown[]) =>
    declarable([move], new PlanJson({ ...plan, resource_drift: drift }), { tofu: false, version: '1.15.5' });
  const gone = { actions: ['delete'], before: { name: 'old' }, after: null };
  expect(declared([])).toEqual([move]);
  expect(declared([{ address: to, type: 'postgresql_database', change: gone }])).toEqual([]);
});
