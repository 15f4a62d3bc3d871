/** No Avi provider is at hand, so this case runs on a plan of its shape. */
import { expect, it } from 'vitest';
import { checkJson } from '../../src/index.js';
import { buildPlan } from '../support/plan-builder.js';

const renamed = (name: string) =>
  buildPlan({
    'avi_pool.pool': { delete: { name: 'foo', tenant_ref: 'tenant/admin', cloud_ref: 'cloud/default' } },
    'avi_pool.pool-80': { create: { name, tenant_ref: '(computed)', cloud_ref: '(computed)' } },
  });

it('a renamed pool is a race, and the pool is kept', async () => {
  const { hazards, schedule } = await checkJson(renamed('foo'));
  expect(hazards).toMatchObject([{ rule: 'avi-pool-name', certainty: 'race', remedy: { name: 'adopt' } }]);
  expect(schedule?.stages).toMatchObject([
    { state: [{ action: 'adopt', from: 'avi_pool.pool', to: 'avi_pool.pool-80' }], steps: [] },
  ]);
});

it('a pool with another name is none', async () => {
  expect(await checkJson(renamed('bar'))).toMatchObject({ hazards: [], schedule: null });
});
