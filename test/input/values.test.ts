import { describe, expect, it } from 'vitest';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';
import { certaintiesOf, changeFrom, resultOf } from './composed.js';

type Plan = ReturnType<typeof buildPlan>;
const expressionsOf = (plan: Plan, address: string) =>
  plan.configuration.root_module.resources.find((block: Plan) => block.address === address).expressions;

describe('an argument that is null through a conditional', () => {
  function replacedGroup(references: string[], others: PlanSketch = {}): Plan {
    const plan = buildPlan({
      'aws_security_group.web': {
        replace: { name: 'web-1', vpc_id: 'vpc-1', description: 'old' },
        set: { name: '(computed)', description: 'new' },
        create_before_destroy: true,
      },
      'aws_instance.web': { update: { vpc_security_group_ids: ['=aws_security_group.web.id'] } },
      ...others,
    });
    expressionsOf(plan, 'aws_security_group.web').name = { references };
    return plan;
  }
  const SUFFIX = { 'random_id.suffix': { create: { hex: '(computed)' } } };

  it.each([[['var.prefixed', 'var.name']], [['local.prefixed', 'var.name']]])(
    'over %j is unset',
    async (references) => {
      expect(await certaintiesOf(replacedGroup(references, SUFFIX))).toEqual([]);
    },
  );

  it('is not what a reference in JSON syntax is, though the engine lists its text as a constant', async () => {
    const plan = replacedGroup(['random_id.suffix.hex', 'random_id.suffix'], SUFFIX);
    expressionsOf(plan, 'aws_security_group.web').name.constant_value = '${random_id.suffix.hex}';
    const group = (await changeFrom(plan)).resources.find(({ type }) => type === 'aws_security_group');
    expect(group?.after?.read(['name'])).toMatchObject([{ kind: 'fresh' }]);
  });

  it('stays unknown where a local may hand it an unknown', async () => {
    const plan = replacedGroup(['local.name'], SUFFIX);
    plan.prior_state.values.root_module.resources[0].depends_on = ['random_id.suffix'];
    expect(await certaintiesOf(plan)).toEqual(['possible']);
  });

  it.each([
    ['local.prefixed ? null : random_id.suffix.hex', 'default'],
    ['!local.prefixed ? null : random_id.suffix.hex', 'fresh'],
    ['length(regexall("a", "b")) > 0 ? local.prefixed : null', 'default'],
    ['"web-${local.stamp}"', 'opaque'],
    ['"${local.prefixed}-${uuid()}"', 'opaque'],
  ])('%s reads as %s with the source', async (text, kind) => {
    const plan = replacedGroup(text.match(/(?:local|random_id)\.[\w.]+/g) ?? [], SUFFIX);
    const source = `
      locals {
        prefixed = true
        stamp    = timestamp()
      }
      resource "aws_security_group" "web" { name = ${text} }`;
    const [group] = (await changeFrom(plan, { source })).resources;
    expect(group?.after?.read(['name'])).toMatchObject([{ kind }]);
  });

  it('does not keep the subnets of a lengthened list from being adopted', async () => {
    const subnet = (third: number) => ({ vpc_id: 'vpc-1', cidr_block: `10.0.${third}.0/24` });
    const zone = { availability_zone_id: '(computed)' };
    const plan = buildPlan({
      'aws_subnet.all[0]': { replace: { ...subnet(2), availability_zone_id: 'az1' }, set: { ...subnet(1), ...zone } },
      'aws_subnet.all[1]': { create: { ...subnet(2), ...zone } },
    });
    expressionsOf(plan, 'aws_subnet.all').availability_zone_id = { references: ['local.by_id', 'count.index'] };
    expect((await resultOf(plan)).hazards).toMatchObject([{ remedy: { name: 'adopt' } }]);
  });
});

describe('a computed mirror', () => {
  const ARN = 'arn:aws:iam::1:policy/read';
  const removal = (set: Record<string, unknown>) =>
    buildPlan({
      'aws_iam_policy.read': { delete: { name: 'read', arn: ARN } },
      'aws_iam_role.app': { update: { name: 'app', description: 'old', managed_policy_arns: [ARN] }, set },
    });

  it('is no use of what it shows', async () => {
    expect(await certaintiesOf(removal({ description: 'new' }))).toEqual([]);
  });

  it('counts where the update itself lets go', async () => {
    expect((await resultOf(removal({ managed_policy_arns: [] }))).hazards).toMatchObject([{ kind: 'in-use' }]);
  });
});

describe('two entries for one object', () => {
  function imported(sketch: PlanSketch): Plan {
    const plan = buildPlan(sketch);
    plan.resource_changes.at(-1).change.importing = { id: 'any' };
    return plan;
  }
  const LOSS = [{ certainty: 'certain', silent: true, remedy: { name: 'forget' } }];

  it.each([
    ['aws_vpc', { id: 'vpc-1', cidr_block: '10.0.0.0/16' }],
    ['acme_widget', { id: 'w-1' }],
    ['postgresql_database', { id: 'shop', name: 'shop' }],
    ['vault_policy', { id: 'apps', name: 'apps' }],
  ])('an imported %s goes with the entry that is deleted', async (type, values) => {
    const plan = imported({ [`${type}.old`]: { delete: values }, [`${type}.new`]: { keep: values } });
    expect((await resultOf(plan)).hazards).toMatchObject(LOSS);
  });

  it('so does one that is imported as another type', async () => {
    const metadata = [{ name: 'logs' }];
    const plan = imported({
      'kubernetes_namespace.old': { delete: { id: 'logs', metadata } },
      'kubernetes_namespace_v1.new': { keep: { id: 'logs', metadata } },
    });
    expect((await resultOf(plan)).hazards).toMatchObject(LOSS);
  });

  it.each([
    ['delete', LOSS],
    ['forget', []],
  ])('an import that leaves the name unread, beside a %s', async (action, expected) => {
    const manifest = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'logs' } };
    const plan = imported({
      'kubernetes_namespace_v1.old': { [action]: { id: 'logs', metadata: [{ name: 'logs' }] } },
      'kubernetes_manifest.new': { update: { id: null, manifest: null }, set: { manifest } },
    });
    expect((await resultOf(plan)).hazards).toMatchObject(expected);
  });

  it('one id is not enough in another scope, or where the two read differently', async () => {
    const pair = (type: string, old: object, fresh: object) =>
      certaintiesOf(
        imported({
          [`${type}.old`]: { delete: { id: 'a', ...old } },
          [`${type}.new`]: { keep: { id: 'a', ...fresh } },
        }),
      );
    expect(await pair('vault_mount', { path: 'a', namespace: 'team' }, { path: 'a' })).toEqual([]);
    expect(await pair('acme_widget', { shelf: 'top' }, { shelf: 'low' })).toEqual(['possible']);
  });

  it('an earlier import is known by its id', async () => {
    const pair = (id: string) =>
      buildPlan({
        'postgresql_database.old': { delete: { id: 'shop', name: 'shop' } },
        'postgresql_database.new': { keep: { id, name: 'shop' } },
      });
    expect((await resultOf(pair('shop'))).hazards).toMatchObject(LOSS);
    expect(await certaintiesOf(pair('another'))).toEqual([]);
  });

  it('one that the targets leave out is found in the prior state', async () => {
    const plan = buildPlan({
      'vault_policy.old': { delete: { name: 'apps' } },
      'vault_policy.new': { keep: { name: 'apps' } },
    });
    plan.resource_changes.pop();
    expect((await changeFrom(plan)).untargeted).toMatchObject([{ address: 'vault_policy.new', action: 'keep' }]);
    expect((await resultOf(plan)).hazards).toMatchObject(LOSS);
  });
});

describe('entries', () => {
  it('of an ephemeral resource, or of a mode yet to come, are passed over', async () => {
    const plan = buildPlan({ 'vault_policy.a': { create: { name: 'a' } } });
    for (const mode of ['ephemeral', 'future'])
      plan.resource_changes.push({ address: `${mode}.a_b.c`, mode, type: 'a_b', change: { actions: ['open'] } });
    expect((await changeFrom(plan)).resources.map(({ address }) => address)).toEqual(['vault_policy.a']);
  });

  it('with no key are not what the name of a block with keys refers to', async () => {
    const plan = buildPlan({
      'aws_vpc.main': { delete: {} },
      'aws_vpc.main["a"]': { create: {} },
      'aws_subnet.main["a"]': { create: { vpc_id: '=aws_vpc.main["a"].id' } },
    });
    expressionsOf(plan, 'aws_subnet.main').vpc_id = { references: ['aws_vpc.main', 'each.key'] };
    const subnet = (await changeFrom(plan)).resources.at(-1);
    expect(subnet?.after?.read(['vpc_id'])).toMatchObject([{ kind: 'fresh', address: 'aws_vpc.main["a"]' }]);
  });

  it.each([
    ['module.a[0].acme_b.c["1"]', 'module.a[*].acme_b.c[*]'],
    ['module.a["x"].acme_b.c[2]', 'module.a["x"].acme_b.c[*]'],
    ['acme_b.c["[1]"]', undefined],
    ['acme_b.c', undefined],
  ])('at %s belong to the list %s', async (address, list) => {
    expect((await changeFrom(buildPlan({ [address]: { create: {} } }))).resources[0]?.list).toBe(list);
  });

  it('tell their write-only arguments', async () => {
    const plan = buildPlan({
      'acme_user.a': { create: { name: 'a', pin: null, password_wo: null, note: null, key_wo: null } },
    });
    Object.assign(expressionsOf(plan, 'acme_user.a'), {
      pin: { constant_value: '1234' },
      password_wo: { references: ['var.password'] },
      note: { references: ['var.note'] },
      key_wo: { constant_value: null },
    });
    expect((await changeFrom(plan)).resources[0]?.writeOnly).toEqual(['pin', 'password_wo']);
  });

  it.each([
    ['dynamic "route" {\n for_each = ["a"]\n content {}\n}', true],
    ['dynamic "route" {\n for_each = []\n content {}\n}', false],
    ['dynamic "route" {\n for_each = compact(["a"])\n content {}\n}', undefined],
    ['', false],
  ])('whose block holds %j declare routes: %s', async (body, expected) => {
    const plan = buildPlan({ 'aws_route_table.a': { create: { vpc_id: 'vpc-1', route: '(computed)' } } });
    const source = `resource "aws_route_table" "a" {\n${body}\n}`;
    expect((await changeFrom(plan, { source })).resources[0]?.declares?.('route')).toBe(expected);
    expect((await changeFrom(plan)).resources[0]?.declares?.('route')).toBeUndefined();
  });
});

it.each([
  ['terraform.io', '1.15.9', 0],
  ['terraform.io', '1.16.0', 1],
  ['opentofu.org', '1.11.5', 0],
  ['opentofu.org', '1.12.0', 1],
])('a plan of %s %s has %i notes on an engine newer than those tested', async (registry, version, count) => {
  const plan = { ...buildPlan({ 'acme_b.c': { create: {} } }), terraform_version: version };
  plan.resource_changes[0].provider_name = `registry.${registry}/acme/acme`;
  expect((await changeFrom(plan)).notes.filter((note) => note.includes('newer'))).toHaveLength(count);
});

it.each([
  ['try(var.role.arns, null)', undefined],
  ['lookup(var.role, "arns", null)', undefined],
  ['var.role.on ? [var.role.arn] : null', undefined],
  ['var.role.on ? [var.role.arn] : []', true],
  ['concat(var.role.arns, [])', true],
])('a list that is %s counts as declared: %s', async (text, expected) => {
  const plan = buildPlan({ 'aws_iam_role.a': { keep: { managed_policy_arns: ['a'] } } });
  expressionsOf(plan, 'aws_iam_role.a').managed_policy_arns = { references: ['var.role'] };
  const source = `resource "aws_iam_role" "a" { managed_policy_arns = ${text} }`;
  expect((await changeFrom(plan, { source })).resources[0]?.declares?.('managed_policy_arns')).toBe(expected);
  expect((await changeFrom(plan)).resources[0]?.declares?.('managed_policy_arns')).toBeUndefined();
});
