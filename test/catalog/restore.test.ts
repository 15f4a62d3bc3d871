/** A child that goes with its parent is not deleted by anyone, so a rule about its delete does not bind it. */
import { expect, it } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { reportOf } from '../report/reports.js';

const catalog = await loadCatalog({ directory: import.meta.dirname });

it('writes a secret again whose own delete would need the replaced mount', () => {
  const { result } = reportOf(
    {
      'vault_mount.kv': { replace: { path: 'team', type: 'kv' } },
      'vault_kv_secret.app': { keep: { path: 'team/app' } },
    },
    catalog,
  );
  expect(result.schedule?.stages.at(-1)?.steps).toMatchObject([{ verb: 'restore', address: 'vault_kv_secret.app' }]);
});
