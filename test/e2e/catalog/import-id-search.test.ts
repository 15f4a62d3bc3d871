/** A user's facts about types, on a real Vault: a group that a generic endpoint made has an id that only Vault knows. */
import { expect } from 'vitest';
import { casesOn } from '../identity/harness.js';
import { VAULT } from '../identity/services.js';

const config = `version: 1
rules:
  - id: group-by-endpoint
    kind: unique
    fact: The endpoint of a group's name stands for that group.
    holders:
      - { type: vault_generic_endpoint, key: { from: path, pattern: '^identity/group/name/(.+)' } }
      - { type: vault_identity_group, key: name }
types:
  - type: vault_identity_group
    same_as: vault_generic_endpoint
    import_id_search:
      - { data: vault_identity_group, arguments: { group_name: '{name}' }, yields: group_id }
      - { data: vault_identity_group, arguments: { group_id: '{found}' }, equal: [policies], yields: group_id }
`;
const provider = 'provider "vault" { alias = "main" }';

casesOn({ vault: VAULT })({
  name: 'an object whose import id has to be searched for',
  engine: 'terraform',
  before: `${provider}
    resource "vault_generic_endpoint" "ops" {
      provider     = vault.main
      path         = "identity/group/name/ops"
      data_json    = jsonencode({ policies = ["ops"] })
      disable_read = true
    }`,
  after: {
    'safeorder.yaml': config,
    'main.tf': `${provider}
      resource "vault_identity_group" "ops" {
        provider = vault.main
        name     = "ops"
        policies = ["ops"]
      }`,
  },
  seed: async ({ vault }) => (await vault.read('identity/group/name/ops'))?.id,
  // The create races the delete, and the provider words each way of losing differently.
  plain: { fails: /Error: [^]*(vault_identity_group|identity group)/, loses: /the group/ },
  fix: { writes: /import \{/ },
  verify: async ({ vault }, id) =>
    expect(await vault.read('identity/group/name/ops'), 'the group').toMatchObject({ id }),
});
