/** One key in two spellings, on a real Vault and a real disk. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { casesOn } from './harness.js';
import { DISK, VAULT } from './services.js';

describe('Vault', () => {
  const testCase = casesOn({ vault: VAULT });

  const mount = (name: string, path: string) => `
    resource "vault_mount" "${name}" {
      path = "${path}"
      type = "kv"
    }`;
  testCase({
    name: 'a renamed mount whose path gains a slash',
    engine: 'terraform',
    before: mount('old', 'team'),
    after: mount('new', 'team/'),
    seed: ({ vault }) => vault.write('team/by-hand', { word: 'kept' }),
    plain: { fails: /already in use/, loses: /the secret/ },
    verify: async ({ vault }) => expect(await vault.read('team/by-hand'), 'the secret').toEqual({ word: 'kept' }),
  });

  const role = (name: string, roleName: string) => `
    resource "vault_auth_backend" "machines" { type = "approle" }
    resource "vault_approle_auth_backend_role" "${name}" {
      backend   = vault_auth_backend.machines.path
      role_name = "${roleName}"
    }`;
  testCase({
    name: 'a renamed AppRole whose name changes case',
    engine: 'tofu',
    before: role('old', 'Deploy'),
    after: role('new', 'deploy'),
    async seed({ vault }) {
      const { role_id } = (await vault.read('auth/approle/role/deploy/role-id')) ?? {};
      return { role_id, secret_id: (await vault.write('auth/approle/role/deploy/secret-id')).secret_id };
    },
    plain: { fails: /approle|AppRole|inconsistent result/, loses: /the login/ },
    async verify({ vault }, login) {
      const answer = await vault.write('auth/approle/login', login).catch(() => ({}));
      expect(answer, 'the login').toHaveProperty('client_token');
    },
  });
});

describe('files', () => {
  const file = (filename: string) => `
    resource "local_file" "settings" {
      filename = "${filename}"
      content  = "port = 80"
      lifecycle { create_before_destroy = true }
    }`;
  casesOn({ disk: DISK })({
    name: 'a relative path that becomes absolute',
    engine: 'terraform',
    before: file('conf/web.ini'),
    after: file('${abspath(path.root)}/conf/../conf/web.ini'),
    plain: { loses: /ENOENT/ },
    fix: { notRun: 'one address, so nothing to move' },
    verify: async (_, __, { folder }) => expect(await readFile(join(folder, 'conf/web.ini'), 'utf8')).toBe('port = 80'),
  });
});
