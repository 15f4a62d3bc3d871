/** The derived rules have no examples of their own. These plans are written apart from them. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import { find } from '../../src/core/hazards.js';
import type { Rule } from '../../src/core/rules.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

// Run from the source tree, the first test parses every built-in rule file.
vi.setConfig({ testTimeout: 300_000 });

const directory = mkdtempSync(join(tmpdir(), 'safeorder-derived-'));
afterAll(() => rmSync(directory, { recursive: true }));
const catalog = await loadCatalog({ directory });

const check = (plan: PlanSketch) => analyze(changeFromJson(buildPlan(plan)), catalog);
const findings = (plan: PlanSketch) =>
  check(plan).hazards.map(({ rule, certainty, remedy }) => `${certainty} ${rule} ${remedy.name}`);

describe('a derived key', () => {
  const GRANT = { role: 'roles/viewer', member: 'user:ann@example.com' };
  /** Upjet leaves out an argument that these ids have. */
  const UNDERSTATED = [
    'aws_elastic_beanstalk_configuration_template',
    'azurerm_maintenance_assignment_virtual_machine',
  ];
  const valueOf = (name: string, number: number): string => `${name === 'region' ? 'eu-west' : name}-${number}`;

  /** What the rule alone makes of an old object and a new one, of which only the given arguments are known. */
  function verdict(rule: Rule, type: string, names: readonly string[], differing?: string): string {
    const values = (changed?: string) => ({
      ...(type.includes('_iam_') && GRANT),
      ...Object.fromEntries(names.map((name) => [name, valueOf(name, name === changed ? 2 : 1)])),
    });
    const plan = { [`${type}.old`]: { delete: values() }, [`${type}.new`]: { create: values(differing) } };
    const alone = { rulesFor: () => [rule], isInert: () => false, waivers: [] };
    const [found] = find(changeFromJson(buildPlan(plan)), alone).requirements.filter((each) => each.rule === rule);
    return found === undefined ? 'two' : found.sure ? 'one' : 'unsure';
  }

  // Each line has a rule, a type, and what sources other than the rule's own say identifies that type.
  test.each(['aws', 'azurerm', 'google'])('of %s tells objects apart as a second source does', (provider) => {
    const lines = readFileSync(join(import.meta.dirname, 'identities', `${provider}.txt`), 'utf8')
      .trim()
      .split('\n');
    const faults = lines.flatMap((line) => {
      const [id, type = '', ...names] = line.split(' ');
      const rule = catalog.rulesFor(type).find((each) => each.id === id);
      if (rule === undefined) return [`${id} does not cover ${type}`];
      const confused = names.filter((name) => verdict(rule, type, names, name) !== 'two');
      return [
        ...confused.map((name) => `${id} takes two objects that differ in ${name} for one`),
        ...(verdict(rule, type, names) === 'one' || UNDERSTATED.includes(type)
          ? []
          : [`${id} misses a second ${type} with the same ${names.join(', ')}`]),
      ];
    });
    expect(lines.length).toBeGreaterThan(100);
    expect(faults).toEqual([]);
  });

  test('that lacks a part of the scope is caught', () => {
    const [type, key] = ['azurerm_subnet', [{ from: ['name'] }]];
    const rule: Rule = { id: 'x', kind: 'unique', fact: 'So it is.', holders: [{ types: [type], scope: [], key }] };
    expect(verdict(rule, type, ['name', 'virtual_network_name'], 'virtual_network_name')).toBe('one');
  });

  test("heeds the project in an IAM resource's path before the provider's", () => {
    const provider = { project: 'shop' };
    const moved = (topic: string): PlanSketch => ({
      'google_pubsub_topic_iam_member.old': {
        delete: { ...GRANT, project: 'shop', topic: 'projects/shop/topics/orders' },
        provider,
      },
      'google_pubsub_topic_iam_member.new': { create: { ...GRANT, project: '(computed)', topic }, provider },
    });
    expect(findings(moved('projects/depot/topics/orders'))).toEqual([]);
    for (const topic of ['projects/shop/topics/orders', 'orders'])
      expect(check(moved(topic)).hazards).toMatchObject([
        { rule: 'google-pubsub-topic-iam-member', certainty: 'race' },
      ]);
  });

  test("puts a short id in the provider's project", () => {
    const moved = (project: string): PlanSketch => ({
      'google_kms_key_ring_iam_member.old': {
        delete: { ...GRANT, key_ring_id: 'europe/main' },
        provider: { project: 'shop' },
      },
      'google_kms_key_ring_iam_member.new': { create: { ...GRANT, key_ring_id: 'europe/main' }, provider: { project } },
    });
    const certainties = (project: string) => check(moved(project)).hazards.map(({ certainty }) => certainty);
    // A plan does not say which of the two provider blocks the deleted entry had.
    expect([certainties('shop'), certainties('depot')]).toEqual([['race'], ['possible']]);
  });

  test('does not hang on an argument that is no part of the id', () => {
    const connection = (network: string) => ({
      name: 'spoke',
      virtual_hub_id: '/hubs/a',
      remote_virtual_network_id: network,
    });
    const { hazards } = check({
      'azurerm_virtual_hub_connection.old': { delete: connection('/networks/a') },
      'azurerm_virtual_hub_connection.new': { create: connection('/networks/b') },
    });
    expect(hazards).toMatchObject([{ rule: 'azurerm-virtual-hub-connection-name', certainty: 'race' }]);
  });
});

describe('a parent', () => {
  const workbench = { project: 'shop', location: 'europe-west1-b', name: 'lab' };
  const grant = (location: string) => ({
    project: 'shop',
    location,
    name: `projects/shop/locations/${location}/instances/lab`,
    role: 'roles/viewer',
    member: 'user:ann@example.com',
  });

  test('that is replaced has its grants restored, but not those of a namesake elsewhere', () => {
    const plan = (location: string): PlanSketch => ({
      'google_workbench_instance.a': { replace: workbench },
      'google_workbench_instance_iam_member.a': { keep: grant(location) },
    });
    expect(findings(plan('europe-west1-b'))).toEqual(['certain google-workbench-instance-iam-lost restore']);
    expect(findings(plan('us-east1-b'))).toEqual([]);
  });

  test('is created before a grant that spells out its name', () => {
    const plan = (depends_on: string[]): PlanSketch => ({
      'google_workbench_instance.a': { create: workbench },
      'google_workbench_instance_iam_member.a': { create: grant('europe-west1-b'), depends_on },
    });
    expect(findings(plan([]))).toEqual(['race google-workbench-instance-iam-exists reorder']);
    expect(findings(plan(['google_workbench_instance.a']))).toEqual([]);
  });

  const underDatabase = (account_name: string) => ({
    resource_group_name: 'Shop',
    account_name,
    database_name: 'main',
    name: 'g',
  });
  const database = { resource_group_name: 'shop', account_name: 'east', name: 'main' };

  test('two levels down in Azure takes along only its own children', () => {
    const plan = (account: string): PlanSketch => ({
      'azurerm_cosmosdb_gremlin_database.a': { replace: database },
      'azurerm_cosmosdb_gremlin_graph.a': { keep: underDatabase(account) },
    });
    expect(findings(plan('east'))).toContain('certain azurerm-cosmosdb-gremlin-database-children restore');
    expect(findings(plan('west'))).toEqual([]);
  });

  test('in Azure is created before a child that spells out its name', () => {
    expect(
      findings({
        'azurerm_cosmosdb_gremlin_database.a': { create: database },
        'azurerm_cosmosdb_gremlin_graph.a': { create: underDatabase('east') },
      }),
    ).toEqual(['race azurerm-cosmosdb-gremlin-database-parent-exists reorder']);
  });

  test('whose delete may be refused gives only a possible finding', () => {
    const where = { project: 'shop', location: 'europe-west1' };
    expect(
      findings({
        'google_managed_kafka_cluster.a': { replace: { ...where, cluster_id: 'events' } },
        'google_managed_kafka_topic.a': { keep: { ...where, cluster: 'events', topic_id: 'orders' } },
      }),
    ).toEqual(['possible google-managed-kafka-cluster-nested restore']);
  });

  test('that is a resource group is in use, or takes its contents along if the provider lets it', () => {
    const plan = (prevent_deletion_if_contains_resources: boolean): PlanSketch => {
      const provider = { features: [{ resource_group: [{ prevent_deletion_if_contains_resources }] }] };
      return {
        'azurerm_resource_group.a': { replace: { name: 'shop' }, provider },
        'azurerm_dns_zone.a': { keep: { resource_group_name: 'shop', name: 'example.com' }, provider },
      };
    };
    expect(check(plan(true)).hazards).toMatchObject([{ rule: 'azurerm-resource-group-in-use' }]);
    expect(findings(plan(false))).toEqual(['certain azurerm-resource-group-contents restore']);
  });
});

describe('a stated reference', () => {
  const [recording, channel] = ['aws_ivs_recording_configuration.a', 'aws_ivs_channel.a'];
  const arn = 'arn:aws:ivs:eu-west-1:111122223333:recording-configuration/abc';
  const [old, user] = [
    { name: 'archive', arn },
    { name: 'live', recording_configuration_arn: arn },
  ];

  const [application, environment] = ['aws_appconfig_application.a', 'aws_appconfig_environment.a'];
  const [deleted, staging] = [
    { delete: { name: 'shop', id: 'k3m9x2a' } },
    { name: 'staging', application_id: 'k3m9x2a' },
  ];

  test('asks for a harmless order', () => {
    const plan = (depends_on: string[]) => ({ [application]: deleted, [environment]: { delete: staging, depends_on } });
    expect(findings(plan([]))).toEqual(['possible aws-appconfig-application-referenced reorder']);
    expect(findings(plan([application]))).toEqual([]);
  });

  test('says nothing of a referrer that stays', () => {
    expect(findings({ [application]: deleted, [environment]: { keep: staging } })).toEqual([]);
  });

  test('has a replacement create first only if it takes another name', () => {
    const createsFirst = (name: string): boolean => {
      const { schedule } = check({
        [recording]: { replace: old, set: { name, arn: '(computed)' } },
        [channel]: { update: { ...user, recording_configuration_arn: `=${recording}.arn` } },
      });
      return schedule?.stages[0]?.steps[0]?.verb === 'create';
    };
    expect([createsFirst('vault'), createsFirst('archive')]).toEqual([true, false]);
  });

  test('has a new object created before a write that spells out its name', () => {
    expect(
      findings({
        'aws_lambda_function.a': { create: { function_name: 'resize' } },
        'aws_lambda_invocation.a': { create: { function_name: 'resize' } },
      }),
    ).toEqual(['possible aws-lambda-function-named-early reorder']);
  });

  test('is never more than possible', () => {
    const stated = catalog.entries().filter(({ file }) => file.endsWith('derived-references.yaml'));
    expect(stated.length).toBeGreaterThan(500);
    expect(stated.filter(({ rule }) => !rule.possible)).toEqual([]);
  });
});

describe('a stored configuration', () => {
  const open = (text: string) => {
    const configFile = join(directory, 'stored.yaml');
    writeFileSync(configFile, `version: 1\n${text}\n`);
    return loadCatalog({ directory, configFile });
  };

  test('may waive a rule that has been dropped, but not one that never was', async () => {
    const waiving = (id: string) => open(`waivers: [{ rule: ${id}, address: '*', reason: Known. }]`);
    const { waivers } = await waiving('azurerm-active-directory-domain-service-name');
    expect(waivers).toHaveLength(1);
    await expect(waiving('azurerm-no-such-name')).rejects.toThrow('There is no rule');
  });

  test('may have a rule whose id a built-in rule has taken since', async () => {
    const rule = '{ id: aws-lightsail-disk, kind: unique, fact: So it is., type: aws_lightsail_disk, key: name }';
    const rules = (await open(`rules: [${rule}]`)).rulesFor('aws_lightsail_disk');
    expect(rules.filter(({ id }) => id === 'aws-lightsail-disk').map(({ evidence }) => evidence)).toEqual([
      'schema',
      'user',
    ]);
  });
});
