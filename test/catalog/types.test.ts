/** The facts about types, and what the core makes of them. */
import { describe, expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { covers } from '../../src/catalog/names.js';
import { readSources } from '../../src/catalog/sources.js';
import type { Resource } from '../../src/core/change.js';
import { Timeline } from '../../src/core/timeline.js';
import { canStandForOne, contentsOf, importIdOf } from '../../src/core/type-facts.js';
import { namesOf } from '../../src/engines/pulumi/names.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { buildPlan, type ResourceSketch } from '../support/plan-builder.js';

type Attributes = Record<string, unknown>;

const catalog = await loadCatalog({ directory: import.meta.dirname });
const sources = readSources();
const facts = sources.providers().flatMap(({ name }) => sources.factsOf(name));

function pair(oldType: string, old: Attributes, newType: string, fresh: ResourceSketch) {
  const change = changeFromJson(buildPlan({ [`${oldType}.old`]: { delete: old }, [`${newType}.new`]: fresh }));
  const at = (action: string) => change.resources.find((each) => each.action === action) as Resource;
  return { old: at('delete'), fresh: at('create'), timeline: new Timeline(change) };
}

test('types that stand for one object share a rule by which to tell that they do', () => {
  const apart = facts.flatMap(({ types, sameAs = [] }) =>
    types.flatMap((type) => {
      const naming = catalog
        .rulesFor(type)
        .filter((rule) => 'holders' in rule && rule.holders.some(({ names }) => names));
      return sameAs.filter((other) => !naming.some((rule) => covers(rule, other))).map((other) => `${type} ${other}`);
    }),
  );
  expect(apart).toEqual([]);
});

test.each<[string, Attributes, string | undefined]>([
  ['postgresql_database', {}, 'data'],
  ['postgresql_role', {}, 'privileges'],
  ['postgresql_role', { skip_drop_role: true }, undefined],
  ['postgresql_grant', {}, undefined],
  ['vault_transit_secret_backend_key', {}, 'keys'],
  ['vault_policy', {}, undefined],
  ['kubernetes_manifest', { manifest: { kind: 'Namespace' } }, 'data'],
  ['kubernetes_manifest', { manifest: { kind: 'ConfigMap' } }, undefined],
  ['google_bigquery_table', { view: [] }, 'data'],
  ['google_bigquery_table', { view: [{ query: 'select 1' }] }, undefined],
])('%s with %j holds %s', (type, attributes, contents) => {
  expect(contentsOf(catalog, pair(type, attributes, type, { create: {} }).old)).toBe(contents);
});

test.each([
  'aws:s3/bucket:Bucket',
  'aws:rds/instance:Instance',
  'gcp:sql/databaseInstance:DatabaseInstance',
  'azure:storage/account:Account',
  'kubernetes:core/v1:PersistentVolumeClaim',
  'kubernetes:helm.sh/v3:Release',
  'postgresql:index/database:Database',
  'vault:index/mount:Mount',
])("Pulumi's %s holds data", (nativeType) => {
  expect(contentsOf(catalog, { address: 'a', action: 'delete', type: namesOf(nativeType).type, nativeType })).toBe(
    'data',
  );
});

describe('across types', () => {
  const manifest = (metadata: object) => ({ manifest: { apiVersion: 'v1', kind: 'Secret', metadata } });
  test.each<[string, Attributes, string, Attributes, string | undefined]>([
    ['kubernetes_secret', {}, 'kubernetes_secret_v1', { metadata: [{ name: 'a' }] }, 'default/a'],
    [
      'kubernetes_secret_v1',
      {},
      'kubernetes_manifest',
      manifest({ name: 'a', namespace: 'b' }),
      'apiVersion=v1,kind=Secret,namespace=b,name=a',
    ],
    ['kubernetes_manifest', {}, 'kubernetes_namespace', { metadata: [{ name: 'a' }] }, 'a'],
    ['kubernetes_secret', {}, 'kubernetes_secret_v1', { metadata: [{ name: '(unknown)' }] }, undefined],
    ['vault_generic_secret', {}, 'vault_kv_secret_v2', { mount: 'kv', name: 'a/b' }, 'kv/data/a/b'],
    ['azurerm_app_service_plan', { id: '/plans/a' }, 'azurerm_service_plan', { name: 'a' }, '/plans/a'],
    [
      'aws_security_group_rule',
      { security_group_rule_id: 'sgr-1' },
      'aws_vpc_security_group_ingress_rule',
      {},
      'sgr-1',
    ],
    ['aws_security_group_rule', { security_group_rule_id: '' }, 'aws_vpc_security_group_ingress_rule', {}, undefined],
  ])('%s %j is imported as %s %j by %s', (oldType, before, newType, create, id) => {
    const { old, fresh, timeline } = pair(oldType, before, newType, { create });
    expect(canStandForOne(catalog, old, fresh)).toBe(true);
    expect(importIdOf(catalog, fresh, timeline, old)).toBe(id);
  });

  test('sharing names does not make two types one object', () => {
    const { old, fresh } = pair('aws_db_instance', {}, 'aws_docdb_cluster_instance', { create: {} });
    expect(canStandForOne(catalog, old, fresh)).toBe(false);
  });

  test('an id that spells a secret is not given', () => {
    const { fresh, timeline } = pair('vault_mount', {}, 'vault_mount', { create: { path: 'a' }, sensitive: ['path'] });
    expect(importIdOf(catalog, fresh, timeline)).toBeUndefined();
  });
});
