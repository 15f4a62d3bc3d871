import { describe, expect, it } from 'vitest';
import { comparePlaces } from '../../src/core/places.js';
import { buildPlan } from '../support/plan-builder.js';
import { certaintiesOf, changeFrom, resultOf } from './composed.js';

type Settings = Record<string, unknown>;
const MOVED = { 'postgresql_role.old': '' };

/** A role goes from the default configuration to the alias `other1`. */
const roleBetween = (first: Settings, second: Settings) =>
  buildPlan({
    'postgresql_role.old': { delete: { name: 'app' }, provider: first },
    'postgresql_role.new': { create: { name: 'app' }, provider: second },
  });

describe('two provider configurations', () => {
  it.each<[string, Settings, Settings, string[]]>([
    ['differ in the server', { host: 'a' }, { host: 'b' }, []],
    [
      'differ in a setting that no rule lists',
      { host: 'a', scheme: 'postgres' },
      { host: 'a', scheme: 'gcppostgres' },
      [],
    ],
    ['differ in a timeout', { host: 'a' }, { host: 'a', connect_timeout: 5 }, ['race']],
    ['spell the default port out once', { host: 'a' }, { host: 'a', port: 5432 }, ['race']],
    ['differ in who signs in', { host: 'a', username: 'x' }, { host: 'a', username: 'y' }, ['possible']],
    ['leave the server to the environment once', { connect_timeout: 5 }, { host: 'a' }, ['possible']],
    ['set another setting once', { host: 'a' }, { host: 'a', scheme: 'gcppostgres' }, ['possible']],
  ])('that %s', async (_, first, second, expected) => {
    expect(await certaintiesOf(roleBetween(first, second), { state: MOVED })).toEqual(expected);
  });

  it('are told apart by the state, and not by the plan alone', async () => {
    const plan = roleBetween({ host: 'a' }, { host: 'b' });
    expect(await certaintiesOf(plan)).toEqual(['possible']);
    expect(await certaintiesOf(plan, { state: { 'postgresql_role.old': '.other1' } })).toEqual(['race']);
  });

  it('include the default one that no block declares', async () => {
    const plan = roleBetween({}, { host: 'b' });
    delete plan.configuration.provider_config.postgresql;
    expect(await certaintiesOf(plan)).toEqual(['possible']);
  });

  it('are those of the blocks for entries that are still declared, as the engine has it', async () => {
    const plan = buildPlan({
      'postgresql_role.other': { keep: { name: 'other' }, provider: { host: 'a' } },
      'postgresql_role.app["old"]': { delete: { name: 'app' }, provider: { host: 'b' } },
      'postgresql_role.app["new"]': { create: { name: 'app' }, provider: { host: 'b' } },
    });
    expect(await certaintiesOf(plan, { state: { 'postgresql_role.app["old"]': '' } })).toEqual(['race']);
  });

  it('may lead to two clusters through one kubeconfig', async () => {
    const namespace = { metadata: [{ name: 'logs' }] };
    const across = (cluster: string) =>
      buildPlan({
        'kubernetes_namespace_v1.a': { keep: namespace, provider: { config_path: 'k', config_context_cluster: 'a' } },
        'kubernetes_namespace_v1.b': {
          create: namespace,
          provider: { config_path: 'k', config_context_cluster: cluster, insecure: true },
        },
      });
    expect(await certaintiesOf(across('b'))).toEqual([]);
    expect(await certaintiesOf(across('a'))).toEqual(['certain']);
  });

  it('never have a value in a reason or a result', async () => {
    const plan = roleBetween({ host: 'a', username: 'hush-1' }, { host: 'a', username: 'hush-2' });
    const [old, fresh] = (await changeFrom(plan, { state: MOVED })).resources;
    expect(comparePlaces(old?.placeBefore, fresh?.placeAfter)).toEqual({
      verdict: 'different',
      reason: 'postgresql and postgresql.other1 differ in username',
    });
    expect(JSON.stringify(await resultOf(plan, { state: MOVED }))).not.toContain('hush');
  });
});

describe('a key that counts beyond a region', () => {
  const between = (type: string, values: Settings, second: Settings) =>
    certaintiesOf(
      buildPlan({
        [`${type}.old`]: { delete: values, provider: { region: 'eu-west-1', profile: 'a' } },
        [`${type}.new`]: { create: values, provider: { region: 'eu-west-1', profile: 'a', ...second } },
      }),
      { state: { [`${type}.old`]: '' } },
    );

  it.each<[string, Settings, Settings, string[]]>([
    ['aws_s3_bucket', { bucket: 'logs' }, { region: 'us-east-1' }, ['race']],
    ['aws_s3_bucket', { bucket: 'logs' }, { profile: 'b', access_key: 'b' }, ['race']],
    ['aws_s3_bucket', { bucket: 'logs' }, { endpoints: [{ s3: 'http://127.0.0.1:9000' }] }, ['possible']],
    ['aws_iam_role', { name: 'app' }, { region: 'us-east-1' }, ['race']],
    ['aws_iam_role', { name: 'app' }, { profile: 'b' }, []],
    ['aws_iam_role', { name: 'app' }, { access_key: 'b' }, ['possible']],
    ['aws_ecr_repository', { name: 'app' }, { region: 'us-east-1' }, []],
  ])('%s %j moves to a provider with %j', async (type, values, second, expected) => {
    expect(await between(type, values, second)).toEqual(expected);
  });
});

describe('settings that are expressions', () => {
  function withHosts(first: string, second: string) {
    const plan = roleBetween({ host: 'first' }, { host: 'second' });
    const { provider_config: providers } = plan.configuration;
    const expression = (text: string) => {
      const references = text.match(/\b(?:var|local|data)\.[\w.]+/g);
      return references === null ? {} : { references };
    };
    providers.postgresql.expressions.host = expression(first);
    providers['postgresql.other1'].expressions.host = expression(second);
    plan.variables = { one: { value: 'a' }, two: { value: 'b' }, hidden: { value: null } };
    const source = `
      variable "one" {}
      variable "two" {}
      variable "hidden" { ephemeral = true }
      locals {
        alias = var.one
        read  = trimspace(file("host"))
      }
      provider "postgresql" { host = ${first} }
      provider "postgresql" {
        alias = "other1"
        host  = ${second}
      }`;
    return { plan, source };
  }

  it.each([
    ['var.one', 'var.two', [], []],
    ['var.one', '"${var.one}-replica"', ['possible'], []],
    ['var.one', 'local.alias', ['possible'], ['race']],
    ['local.read', 'trimspace(file("host"))', ['possible'], ['race']],
    ['file("a")', 'file("b")', ['possible'], ['possible']],
    ['var.hidden', 'var.one', ['possible'], ['possible']],
  ])('%s and %s give %j from the plan alone, and %j with the source', async (first, second, alone, withSource) => {
    const { plan, source } = withHosts(first, second);
    expect(await certaintiesOf(plan, { state: MOVED })).toEqual(alone);
    expect(await certaintiesOf(plan, { state: MOVED, source })).toEqual(withSource);
  });

  it.each([
    ['["arn:aws:iam::2:role/deploy"]', ['possible']],
    ['[]', ['race']],
  ])('a dynamic block over %s, which the plan does not show, gives %j', async (roles, expected) => {
    const plan = buildPlan({
      'aws_iam_role.old': { delete: { name: 'app' }, provider: { max_retries: 1 } },
      'aws_iam_role.new': { create: { name: 'app' }, provider: { max_retries: 2 } },
    });
    const source = `
      provider "aws" { max_retries = 1 }
      provider "aws" {
        alias       = "other1"
        max_retries = 2
        dynamic "assume_role" {
          for_each = ${roles}
          content { role_arn = assume_role.value }
        }
      }`;
    expect(await certaintiesOf(plan, { state: { 'aws_iam_role.old': '' }, source })).toEqual(expected);
  });

  it.each([
    ['a', ['race']],
    ['b', []],
  ])('a provider block in a module whose argument is %s gives %j', async (host, expected) => {
    const plan = buildPlan({
      'postgresql_role.old': { delete: { name: 'app' }, provider: { host: 'a' } },
      'module.db.postgresql_role.new': { create: { name: 'app' }, provider: { host: 'a' } },
    });
    const { provider_config: providers, root_module: root } = plan.configuration;
    const expressions = { host: { references: ['var.host'] } };
    providers['module.db:postgresql'] = { ...providers.postgresql, module_address: 'module.db', expressions };
    root.module_calls.db.expressions = { host: { constant_value: host } };
    root.module_calls.db.module.resources[0].provider_config_key = 'module.db:postgresql';
    const source = {
      'main.tf': `module "db" {\n source = "./db"\n host = "${host}"\n}`,
      'db/main.tf': 'variable "host" {}\nprovider "postgresql" { host = var.host }',
    };
    expect(await certaintiesOf(plan, { source })).toEqual(expected);
    expect(await certaintiesOf(plan)).toEqual(expected.map(() => 'possible'));
  });
});

describe('the instances of a provider with for_each', () => {
  function moved(key: string) {
    const plan = roleBetween({}, { host: 'any' });
    plan.configuration.provider_config['postgresql.other1'].expressions.host = { references: ['each.value'] };
    const source = `
      provider "postgresql" {
        alias    = "other1"
        for_each = { east = "a", west = "b", again = "a" }
        host     = each.value
      }
      resource "postgresql_role" "new" { provider = postgresql.other1[${key}] }`;
    return { plan, source, state: { 'postgresql_role.old': '.other1["east"]' } };
  }

  it.each([
    ['"east"', ['race']],
    ['"again"', ['race']],
    ['"west"', []],
    ['element(["west"], 0)', ['possible']],
  ])('from "east" to %s give %j', async (key, expected) => {
    const { plan, source, state } = moved(key);
    expect(await certaintiesOf(plan, { state, source })).toEqual(expected);
    expect(await certaintiesOf(plan, { state })).toEqual(['possible']);
  });
});

describe('a scope that a block leaves out', () => {
  const grant = { secret_id: 'token', role: 'roles/viewer', member: 'group:ops' };
  const renamedUnder = (project: string) =>
    buildPlan({
      'google_secret_manager_secret_iam_member.old': { delete: { ...grant, project: 'live' }, provider: { project } },
      'google_secret_manager_secret_iam_member.new': {
        create: { ...grant, project: '(computed)' },
        provider: { project },
      },
    });

  it("is the provider's", async () => {
    expect(await certaintiesOf(renamedUnder('trial'))).toEqual([]);
    expect((await resultOf(renamedUnder('live'))).hazards).toMatchObject([{ kind: 'clobber', certainty: 'race' }]);
  });

  it('is not taken for one that another block spells out', async () => {
    const plan = buildPlan({
      'aws_security_group.own': { keep: { name: 'web', vpc_id: 'vpc-1' } },
      'aws_security_group.default': { create: { name: 'web', vpc_id: '(computed)' } },
    });
    expect(await certaintiesOf(plan)).toEqual([]);
    delete plan.configuration.root_module.resources[0].expressions.vpc_id;
    expect(await certaintiesOf(plan)).toEqual(['certain']);
  });
});
