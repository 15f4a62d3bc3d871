/** Keeping an object must not cost a value that the plan showed, on the real disk and a real Vault. */
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { Vault } from '../../support/vault.js';
import { casesOn } from './harness.js';
import { DISK, VAULT } from './services.js';

const testCase = casesOn({ vault: VAULT, disk: DISK });

const settings = (type: string, label: string, content: string, lines: string) => `
  resource "${type}" "${label}" {
    filename = "settings.ini"
    content  = "${content}"
    ${lines}
  }`;
/** The engine would delete the old entry and create the new one at once. This makes the delete lose that race. */
const DELETE_LAST = (user: string) => `
  resource "terraform_data" "reader" {
    input = ${user}.id
    lifecycle { create_before_destroy = true }
  }`;
function fileIn(folder: string): [string, number] {
  const path = join(folder, 'settings.ini');
  return [readFileSync(path, 'utf8'), statSync(path).mode & 0o777];
}

testCase({
  name: 'a public file that becomes a secret one',
  engine: 'tofu',
  before: settings('local_file', 'this', 'colour=blue', 'file_permission = "0644"') + DELETE_LAST('local_file.this'),
  after:
    settings('local_sensitive_file', 'this', 'token=made-up', 'file_permission = "0600"') +
    DELETE_LAST('local_sensitive_file.this'),
  plain: { loses: /ENOENT/ },
  apply: { flags: ['--allow-gap'] },
  fix: { notRun: 'the remedy is an order' },
  verify: (_servers, _marks, { folder }) => expect(fileIn(folder)).toEqual(['token=made-up', 0o600]),
});

const IGNORING = 'file_permission = "0644"\n lifecycle { ignore_changes = [content] }';
testCase({
  name: 'a renamed file whose new content is ignored once it exists',
  engine: 'terraform',
  before: settings('local_file', 'draft', 'first', IGNORING) + DELETE_LAST('local_file.draft'),
  after: settings('local_file', 'final', 'second', IGNORING) + DELETE_LAST('local_file.final'),
  plain: { loses: /ENOENT/ },
  fix: { writes: /removed \{\s+from = local_file\.draft/ },
  verify: (_servers, _marks, { folder }) => expect(fileIn(folder)).toEqual(['second', 0o644]),
});

const SIGNING_KEY = `
  resource "vault_mount" "signing" {
    path = "signing"
    type = "transit"
  }
  resource "vault_transit_secret_backend_key" "release" {
    backend          = vault_mount.signing.path
    name             = "release"
    type             = "ed25519"
    deletion_allowed = true
    lifecycle { create_before_destroy = true }
  }`;
const publicKey = async ({ vault }: { vault: Vault }) =>
  (await vault.read<{ keys: Record<string, { public_key: string }> }>('signing/keys/release'))?.keys['1']?.public_key;

testCase({
  name: 'a forced replacement of a key whose create does nothing where one exists',
  engine: 'terraform',
  before: SIGNING_KEY,
  after: SIGNING_KEY,
  engineFlags: ['-replace=vault_transit_secret_backend_key.release'],
  seed: publicKey,
  plain: { loses: /there is a key/ },
  refused: { says: /--allow-gap/, intact: async (servers, old) => expect(await publicKey(servers)).toBe(old) },
  apply: { flags: ['--allow-gap', '--allow-data-loss=vault_transit_secret_backend_key.release'] },
  fix: { notRun: 'the remedy is an order' },
  async verify(servers, old) {
    expect(await publicKey(servers), 'there is a key').toBeDefined();
    expect(await publicKey(servers)).not.toBe(old);
  },
});

const LOGIN = `
  resource "vault_auth_backend" "machines" {
    type = "approle"
    path = "machines"
  }
  resource "vault_approle_auth_backend_role" "builder" {
    backend   = vault_auth_backend.machines.path
    role_name = "builder"
  }
  resource "vault_identity_entity" "builder" { name = "builder" }
  resource "vault_identity_entity_alias" "builder" {
    name           = vault_approle_auth_backend_role.builder.role_id
    mount_accessor = vault_auth_backend.machines.accessor
    canonical_id   = vault_identity_entity.builder.id
  }`;
const ROLE = 'auth/machines/role/builder';
const aliasesOf = async (vault: Vault) =>
  (await vault.read<{ aliases: { id: string }[] }>('identity/entity/name/builder'))?.aliases.map(({ id }) => id);

testCase({
  name: 'an auth method that moves into a module, with an alias that only references name',
  engine: 'tofu',
  before: LOGIN,
  after: { 'main.tf': 'module "login" { source = "./login" }', 'login/main.tf': LOGIN },
  seed: async ({ vault }) => ({
    login: { ...(await vault.read(`${ROLE}/role-id`)), secret_id: (await vault.write(`${ROLE}/secret-id`)).secret_id },
    aliases: await aliasesOf(vault),
  }),
  plain: { fails: /Error: /, loses: /deeply equal/ },
  fix: { writes: /moved/ },
  async verify({ vault }, { login, aliases }) {
    expect(await aliasesOf(vault)).toEqual(aliases);
    expect(await vault.write('auth/machines/login', login)).toHaveProperty('client_token');
  },
});
