/** When a policy attachment that is pointed at another group leaves its policy on the old one. */
import { expect, it } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { reportOf } from '../report/reports.js';
import type { PlanSketch } from '../support/plan-builder.js';

const catalog = await loadCatalog({ directory: import.meta.dirname });
const pointed = (from: string, to: string) => ({
  update: { group_id: from, policies: ['operator'] },
  set: { group_id: to },
});
const group = { id: 'one', name: 'day', external_policies: true };

it.each<[string, PlanSketch, number]>([
  ['stays', { 'vault_identity_group.day': { keep: group } }, 1],
  ['is in no state', {}, 1],
  ['is deleted', { 'vault_identity_group.day': { delete: group } }, 0],
  ['is replaced', { 'vault_identity_group.day': { replace: group } }, 0],
  ['gets the policy from another attachment', { 'vault_identity_group_policies.b': pointed('two', 'one') }, 0],
])('if the old group %s', (_, rest, count) => {
  const { result } = reportOf({ 'vault_identity_group_policies.a': pointed('one', 'two'), ...rest }, catalog);
  expect(result.hazards.filter(({ harm }) => harm === 'leaves-behind')).toHaveLength(count);
});
