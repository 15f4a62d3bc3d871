/** Keys compare as the API compares them. Each case deletes one object and creates another. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import { inForm } from '../../src/core/forms.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

type Attributes = Record<string, unknown>;

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'safeorder-keys-')));
afterAll(() => rmSync(scratch, { recursive: true }));
mkdirSync(join(scratch, 'app'));
symlinkSync(join(scratch, 'app'), join(scratch, 'link'), 'junction');
const catalog = await loadCatalog({ directory: join(scratch, 'link') });

const rulesFiring = (plan: unknown) => analyze(changeFromJson(plan), catalog).hazards.map(({ rule }) => rule);
const renaming = (type: string, old: Attributes, change: Attributes, others: PlanSketch = {}) =>
  buildPlan({
    ...others,
    [`${type}.old`]: { delete: old },
    [`${type}.new`]: { create: { ...old, ...('fqdn' in old && { fqdn: '(computed)' }), ...change } },
  });

describe.each<[rule: string, type: string, old: Attributes, same: Attributes[], different: Attributes[], PlanSketch?]>([
  ['vault-mount-path', 'vault_mount', { path: 'a/b' }, [{ path: '/a/b/' }, { path: 'a//b' }], [{ path: 'A/b' }]],
  [
    'vault-approle-auth-backend-role',
    'vault_approle_auth_backend_role',
    { backend: 'ci', role_name: 'CI' },
    [{ role_name: 'ci' }, { backend: 'ci/' }],
    [{ backend: 'CI' }],
  ],
  [
    'vault-ldap-auth-backend-group',
    'vault_ldap_auth_backend_group',
    { backend: 'ldap', groupname: 'Ops' },
    [{ groupname: 'ops' }],
    [{ groupname: 'dev' }],
    { 'vault_ldap_auth_backend.a': { keep: { path: 'ldap', case_sensitive_names: false } } },
  ],
  [
    'local-file-path',
    'local_file',
    { filename: 'out/a' },
    ['./out//a', 'x/../out/a', '../app/out/a', `${scratch}/app/out/a`, `${scratch}/link/out/a`].map((filename) => ({
      filename,
    })),
    ['/out/a', '../out/a', 'out/A', `${scratch}/out/a`].map((filename) => ({ filename })),
  ],
  [
    'aws-route53-record',
    'aws_route53_record',
    { zone_id: 'Z1', type: 'A', name: '*.example.com', fqdn: '*.example.com' },
    [{ name: '*' }, { name: '\\052.Example.com.' }],
    [{ name: '*.example' }, { name: '' }, { zone_id: 'Z2' }],
    { 'aws_route53_zone.a': { keep: { zone_id: 'Z1', name: 'example.com' } } },
  ],
  [
    'aws-route53-record',
    'aws_route53_record',
    { zone_id: 'Z1', type: 'A', name: 'example.com' },
    [{ name: '' }],
    [{ name: 'notexample.com' }],
    { 'aws_route53_zone.a': { keep: { zone_id: 'Z1', name: 'example.com.' } } },
  ],
  // The zone is in another state, and the old record tells its name.
  [
    'aws-route53-record',
    'aws_route53_record',
    { zone_id: 'Z1', type: 'A', name: 'a.b', fqdn: 'a.b.example.com' },
    [{ name: 'a.b.example.com' }],
    [{ name: 'a' }],
  ],
  [
    'cloudflare-dns-record',
    'cloudflare_dns_record',
    { zone_id: 'z', type: 'A', content: '192.0.2.1', name: '@' },
    [{ name: 'example.com' }],
    [{ name: 'www' }],
    { 'cloudflare_zone.a': { keep: { id: 'z', name: 'example.com' } } },
  ],
  [
    'aws-route-destination',
    'aws_route',
    { route_table_id: 'rtb-1', destination_ipv6_cidr_block: '2001:db8::/56' },
    [{ destination_ipv6_cidr_block: '2001:0DB8:0:0::/56' }],
    [{ destination_ipv6_cidr_block: '2001:db8::/64' }],
  ],
  [
    'google-project-iam-member',
    'google_project_iam_member',
    { project: 'p', role: 'r', member: 'user:A@example.com', condition: [{ title: 'v1', expression: 'true' }] },
    [{ member: 'user:a@example.com' }],
    [
      { condition: [{ title: 'v2', expression: 'true' }] },
      { condition: [{ title: 'v1', description: 'Why', expression: 'true' }] },
      { condition: [] },
    ],
  ],
  [
    'azurerm-site-recovery-network-mapping-name',
    'azurerm_site_recovery_network_mapping',
    {
      name: 'dr',
      resource_group_name: 'main',
      recovery_vault_name: 'vault',
      source_recovery_fabric_name: 'east',
      target_recovery_fabric_name: 'west',
      source_network_id: 'web',
      target_network_id: 'web-dr',
    },
    [{ name: 'DR' }],
    [{ source_network_id: 'db' }],
  ],
])('%s', (rule, type, old, same, different, others) => {
  test.each(same)('takes %j for the same key', (change) => {
    expect(rulesFiring(renaming(type, old, change, others))).toContain(rule);
  });
  test.each(different)('takes %j for another', (change) => {
    expect(rulesFiring(renaming(type, old, change, others))).toEqual([]);
  });
});

test.each([
  [false, ['aws-cognito-user-name']],
  [true, []],
])('in a Cognito pool with case_sensitive = %s, Ann and ann give %j', (case_sensitive, rules) => {
  const pool = { 'aws_cognito_user_pool.a': { keep: { id: 'p', username_configuration: [{ case_sensitive }] } } };
  const plan = renaming('aws_cognito_user', { user_pool_id: 'p', username: 'Ann' }, { username: 'ann' }, pool);
  expect(rulesFiring(plan)).toEqual(rules);
});

test('a data source tells the name of a zone', () => {
  const plan = renaming('aws_route53_record', { zone_id: 'Z1', type: 'A', name: 'www.example.com' }, { name: 'www' });
  expect(rulesFiring(plan)).toEqual([]);
  const values = { zone_id: 'Z1', name: 'example.com' };
  const zone = { address: 'data.aws_route53_zone.a', mode: 'data', type: 'aws_route53_zone', name: 'a', values };
  const prior_state = { values: { root_module: { resources: [zone] } } };
  expect(rulesFiring({ ...plan, prior_state })).toEqual(['aws-route53-record']);
});

describe('a secret lies under one mount', () => {
  const secret = { path: 'team/kv/app' };
  test('whose path may have several steps', () => {
    const plan = buildPlan({
      'vault_mount.a': { replace: { path: 'team/kv' } },
      'vault_generic_secret.a': { keep: secret, depends_on: ['vault_mount.a'] },
    });
    expect(rulesFiring(plan)).toEqual(['vault-mount-contents']);
  });

  test('and a new one not under the mount that makes room for its own', () => {
    const plan = buildPlan({
      'vault_mount.old': { delete: { path: 'team' } },
      'vault_mount.new': { create: { path: 'team/kv' } },
      'vault_generic_secret.a': { create: secret, depends_on: ['vault_mount.new'] },
    });
    expect(rulesFiring(plan)).toEqual(['vault-mount-path-nesting']);
  });
});

test.each([
  ['out\\a', 'C:\\app', 'out/a'],
  ['c:/app/out/a', 'C:\\app', 'out/a'],
  ['D:\\app\\a', 'C:\\app', 'D:/app/a'],
  ['out\\a', '/app', 'out\\a'],
  ['../../../a', '/app', '/a'],
  ['/application/a', '/app', '/application/a'],
])('the file %s, seen from %s, is %s', (path, root, spelling) => {
  expect(inForm(path, { from: [], form: 'file', roots: [root] })).toBe(spelling);
});
