/** Blocks that get another address, or another type, on a real Vault. */
import { expect } from 'vitest';
import type { Vault } from '../../support/vault.js';
import { casesOn } from './harness.js';
import { VAULT } from './services.js';

const testCase = casesOn({ vault: VAULT });

/** The role names its backend through a local value, which the plan's JSON does not show. */
const keyed = (key: string) => `
  locals { keys = toset(["${key}"]) }
  resource "vault_auth_backend" "machines" {
    for_each = local.keys
    type     = "approle"
    path     = "machines"
  }
  locals { backend = one(values(vault_auth_backend.machines)).path }
  resource "vault_approle_auth_backend_role" "ci" {
    for_each  = local.keys
    backend   = local.backend
    role_name = "ci"
  }`;
async function issueLogin({ vault }: { vault: Vault }) {
  const { role_id } = (await vault.read('auth/machines/role/ci/role-id')) ?? {};
  const { secret_id } = await vault.write('auth/machines/role/ci/secret-id');
  return { role_id, secret_id };
}
async function expectLogin({ vault }: { vault: Vault }, login: object) {
  const answer = await vault.write('auth/machines/login', login).catch(() => ({}));
  expect(answer, 'the login').toHaveProperty('client_token');
}

testCase({
  name: 'a backend and its role under another key',
  engine: 'terraform',
  before: keyed('old'),
  after: keyed('new'),
  seed: issueLogin,
  plain: { fails: /already in use/, loses: /the login/ },
  fix: { writes: /from = vault_approle_auth_backend_role\.ci\["old"\]/ },
  verify: expectLogin,
});

const called = (name: string) => ({
  'main.tf': `module "${name}" { source = "./machines" }\n`,
  'machines/main.tf': keyed('only'),
});
testCase({
  name: 'a renamed module',
  engine: 'tofu',
  before: called('old'),
  after: called('new'),
  seed: issueLogin,
  plain: { fails: /already in use/, loses: /the login/ },
  fix: { writes: /^[^]*moved \{\n {2}from = module\.old\n {2}to {3}= module\.new\n\}(?![^]*moved)/ },
  verify: expectLogin,
});

const PASSWORD = 'data_json = jsonencode({ password = "canary-51c0" })';
testCase({
  name: 'a generic secret that becomes a typed one',
  engine: 'terraform',
  before: `
    resource "vault_generic_secret" "db" {
      path = "secret/app/db"
      ${PASSWORD}
      delete_all_versions = true
    }`,
  after: `
    resource "vault_kv_secret_v2" "db" {
      mount = "secret"
      name  = "app/db"
      ${PASSWORD}
    }`,
  seed: async ({ vault }) => (await vault.read('secret/metadata/app/db'))?.created_time,
  plain: { fails: /Error/, loses: /the secret/ },
  fix: { writes: /from = vault_generic_secret\.db\n\n {2}lifecycle \{\n {4}destroy = false/ },
  async verify({ vault }, created) {
    expect(await vault.read('secret/metadata/app/db'), 'the secret with its history').toMatchObject({
      created_time: created,
    });
    expect(await vault.read('secret/data/app/db'), 'the secret').toMatchObject({ data: { password: 'canary-51c0' } });
  },
});
