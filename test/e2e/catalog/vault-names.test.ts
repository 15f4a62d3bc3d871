/** Asks a real Vault which names it compares in any case, and holds each rule to the answer. */
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { loadCatalog } from '../../../src/catalog/load.js';
import { startVault, type Vault } from '../../support/vault.js';

const catalog = await loadCatalog({ directory: import.meta.dirname });
let vault: Vault;
beforeAll(async () => void (vault = await startVault()));
afterEach(() => vault.reset());
afterAll(() => vault?.stop());

// No engine here is given a server to call. Those for clouds, which know their own, are left out.
test.each<[type: string, collection: string, body: object]>([
  ['approle_auth_backend_role', 'auth/approle/role', {}],
  ['jwt_auth_backend_role', 'auth/jwt/role', { role_type: 'jwt', user_claim: 'a', bound_subject: 'a' }],
  [
    'kubernetes_auth_backend_role',
    'auth/kubernetes/role',
    { bound_service_account_names: 'a', bound_service_account_namespaces: 'a' },
  ],
  ['okta_auth_backend_group', 'auth/okta/groups', { policies: 'a' }],
  ['okta_auth_backend_user', 'auth/okta/users', { policies: 'a' }],
  ['token_auth_backend_role', 'auth/token/roles', { orphan: true }],
  ['consul_secret_backend_role', 'consul/roles', { consul_policies: 'a' }],
  ['database_secret_backend_role', 'database/roles', { db_name: 'a' }],
  [
    'kubernetes_secret_backend_role',
    'kubernetes/roles',
    { allowed_kubernetes_namespaces: 'a', service_account_name: 'a' },
  ],
  ['nomad_secret_role', 'nomad/role', { policies: 'a' }],
  ['pki_secret_backend_role', 'pki/roles', {}],
  ['rabbitmq_secret_backend_role', 'rabbitmq/roles', { tags: 'a' }],
  ['ssh_secret_backend_role', 'ssh/roles', { key_type: 'otp', default_user: 'a' }],
  ['transit_secret_backend_key', 'transit/keys', {}],
  ['policy', 'sys/policies/acl', { policy: '#' }],
  ['quota_rate_limit', 'sys/quotas/rate-limit', { rate: 1000 }],
  ['identity_oidc_key', 'identity/oidc/key', {}],
  ['identity_oidc_client', 'identity/oidc/client', {}],
  ['identity_entity', 'identity/entity/name', {}],
  ['identity_group', 'identity/group/name', {}],
])('vault_%s', async (name, collection, body) => {
  const [first = '', second = ''] = collection.split('/');
  if (first === 'auth' && second !== 'token') await vault.write(`sys/auth/${second}`, { type: second });
  else if (!['auth', 'sys', 'identity'].includes(first)) await vault.write(`sys/mounts/${first}`, { type: first });
  await vault.write(`${collection}/Mixed`, body);
  expect(await vault.read(`${collection}/Mixed`)).toBeDefined();

  const type = `vault_${name}`;
  const holders = catalog.rulesFor(type).flatMap((rule) => ('holders' in rule ? rule.holders : []));
  const [key] = holders.find(({ types }) => types.includes(type))?.key ?? [];
  expect(key).toBeDefined();
  expect(key?.ignoreCase === true).toBe((await vault.read(`${collection}/mixed`)) !== undefined);
});
