/** The matcher and its remedies, on composed plans of providers that have no local service. */
import { describe, expect, it } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze, type AnalysisOptions } from '../../src/core/analyze.js';
import type { Result } from '../../src/core/result.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import type { Planner, Supposition } from '../../src/engines/ports.js';
import { review } from '../../src/run/review.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

const catalog = await loadCatalog({ directory: import.meta.dirname });
const changeOf = (sketch: PlanSketch) => changeFromJson(buildPlan(sketch));
const check = (sketch: PlanSketch, options?: AnalysisOptions) => analyze(changeOf(sketch), catalog, undefined, options);

const stagesOf = ({ schedule }: Result) => schedule?.stages ?? [];
const actionsOf = (result: Result) =>
  stagesOf(result).flatMap(({ state }) => state.map((each) => Object.values(each).join(' ')));
const stepsOf = (result: Result) =>
  stagesOf(result).flatMap(({ steps }) => steps.map(({ verb, address }) => `${verb} ${address}`));
const costsOf = (result: Result) => stagesOf(result).flatMap(({ costs }) => costs);
const keptOf = ({ renames }: Result) => renames.filter(({ kept }) => kept).map(({ to }) => to);

const ROLE = { name: 'deploy', path: '/' };
const VPC = { cidr_block: '10.8.0.0/16', tags: { Name: 'core' } };
const network = (from: string, to: string, vpc: object = VPC): PlanSketch => ({
  [`${from}aws_vpc.this`]: { delete: { ...VPC, id: 'vpc-11' } },
  [`${from}aws_subnet.this`]: {
    delete: { cidr_block: '10.8.1.0/24', vpc_id: 'vpc-11' },
    depends_on: [`${from}aws_vpc.this`],
  },
  [`${to}aws_vpc.this`]: { create: { ...vpc } },
  [`${to}aws_subnet.this`]: { create: { cidr_block: '10.8.1.0/24', vpc_id: `=${to}aws_vpc.this.id` } },
});
const role = (from: string, to: string): PlanSketch => ({
  [`${from}aws_iam_role.this`]: { delete: ROLE },
  [`${to}aws_iam_role.this`]: { create: ROLE },
});

describe('a renamed group', () => {
  it('with no hazard is only reported, and is kept on request', () => {
    const sketch = network('module.a.', 'module.b.');
    expect(check(sketch)).toMatchObject({
      hazards: [],
      schedule: null,
      renames: [
        { to: 'module.b.aws_vpc.this', kept: false, obstacle: null },
        { to: 'module.b.aws_subnet.this', kept: false, obstacle: null },
      ],
    });
    const kept = check(sketch, { keepRenamed: true });
    expect([keptOf(kept).length, stepsOf(kept)]).toEqual([2, []]);
  });

  it('with no hazard left is kept if a stopped run was to keep one member', () => {
    const promised = new Set(['module.b.aws_subnet.this']);
    expect(keptOf(check(network('module.a.', 'module.b.'), { promised }))).toHaveLength(2);
    expect(keptOf(check(network('module.a.', 'module.c.'), { promised }))).toEqual([]);
  });

  it('has a member that names its parent through a splat, which shows no attribute', () => {
    const route = { destination_cidr_block: '0.0.0.0/0' };
    const plan = buildPlan({
      ...network('module.a.', 'module.b.'),
      'module.a.aws_route_table.this': { delete: { id: 'rtb-11', vpc_id: 'vpc-11' } },
      'module.b.aws_route_table.this': { create: { vpc_id: '=module.b.aws_vpc.this.id' } },
      'module.a.aws_route.out': { delete: { ...route, route_table_id: 'rtb-11' } },
      'module.b.aws_route.out': { create: { ...route, route_table_id: '=module.b.aws_route_table.this.id' } },
    });
    const splat = JSON.parse(JSON.stringify(plan).replace('"aws_route_table.this.id",', ''));
    const { renames } = analyze(changeFromJson(splat), catalog);
    expect(renames.find(({ to }) => to === 'module.b.aws_route.out')).toMatchObject({ obstacle: null });
  });

  it('is kept whole when one member has a hazard, while another module is left alone', () => {
    const result = check({
      ...network('module.a.', 'module.b.'),
      ...role('module.a.', 'module.b.'),
      'module.c.aws_eip.this': { delete: { domain: 'vpc' } },
      'module.d.aws_eip.this': { create: { domain: 'vpc' } },
    });
    expect(keptOf(result).sort()).toEqual(
      ['aws_iam_role', 'aws_subnet', 'aws_vpc'].map((type) => `module.b.${type}.this`),
    );
    expect(stepsOf(result).sort()).toEqual(['create module.d.aws_eip.this', 'delete module.c.aws_eip.this']);
  });

  it('says which members cannot be kept', () => {
    const result = check({
      ...network('module.a.', 'module.b.', { ...VPC, cidr_block: '10.9.0.0/16' }),
      ...role('module.a.', 'module.b.'),
    });
    expect(keptOf(result)).toEqual(['module.b.aws_iam_role.this']);
    const lost = result.renames.filter(({ obstacle }) => obstacle !== null).map(({ from }) => from);
    expect(lost.sort()).toEqual(['module.a.aws_subnet.this', 'module.a.aws_vpc.this']);
  });

  it('keeps the attachment of a policy that goes from count to for_each', () => {
    const arn = 'arn:aws:iam::111122223333:policy/reads';
    const result = check({
      'aws_iam_policy.all[0]': { delete: { name: 'reads', arn } },
      'aws_iam_role_policy_attachment.all[0]': { delete: { role: 'deploy', policy_arn: arn } },
      'aws_iam_policy.each["reads"]': { create: { name: 'reads' } },
      'aws_iam_role_policy_attachment.each["reads"]': {
        create: { role: 'deploy', policy_arn: '=aws_iam_policy.each["reads"].arn' },
      },
    });
    expect([keptOf(result).length, stepsOf(result)]).toEqual([2, []]);
  });

  it('does not guess among objects that are all alike', () => {
    const disk = { size: 8, availability_zone: 'eu-west-1a' };
    const sketch = { delete: ['a', 'b'], create: ['x', 'y'] };
    const result = check(
      Object.fromEntries(
        Object.entries(sketch).flatMap(([verb, names]) =>
          names.map((name) => [`aws_ebs_volume.${name}`, { [verb]: disk }]),
        ),
      ),
      { keepRenamed: true },
    );
    expect(result.schedule).toBeNull();
    expect(result.renames.map(({ obstacle }) => obstacle)).toEqual(
      Array(2).fill(expect.stringMatching(/which is which/)),
    );
  });
});

describe('a list', () => {
  const queues = (before: string[], after: string[]): PlanSketch =>
    Object.fromEntries(
      [...(before.length > after.length ? before : after).keys()].map((index) => {
        const [old, fresh] = [before[index], after[index]].map((name) => name && { name });
        const sketch = !old ? { create: fresh } : !fresh ? { delete: old } : { replace: old, set: fresh };
        return [`aws_sqs_queue.all[${index}]`, sketch];
      }),
    ) as PlanSketch;

  it.each([
    ['reordered', ['a', 'b', 'c'], ['c', 'a', 'b'], []],
    ['lengthened', ['a', 'b'], ['n', 'a', 'b'], ['create aws_sqs_queue.all[0]']],
    ['shortened', ['a', 'b', 'c'], ['b', 'c'], ['delete aws_sqs_queue.all[0]']],
  ])('that is %s touches only the names that come or go, and needs no flag', (_, before, after, steps) => {
    const result = check(queues(before, after));
    expect(stepsOf(result)).toEqual(steps);
    expect(costsOf(result).filter(({ kind }) => kind !== 'adopt')).toEqual([]);
  });

  it('keeps its data under its names even where the engine would run its renames without an error', () => {
    const result = check({
      'postgresql_role.owner': { update: { name: 'owner' }, set: { login: true } },
      'postgresql_database.all[0]': {
        update: { name: 'a' },
        set: { name: 'b' },
        depends_on: ['postgresql_role.owner'],
      },
      'postgresql_database.all[1]': { delete: { name: 'b' }, depends_on: ['postgresql_role.owner'] },
    });
    expect([result.hazards, keptOf(result)]).toEqual([[], ['postgresql_database.all[0]']]);
  });

  it('does not follow a key that its members merely hold', () => {
    const rule = (priority: number, path: string) => ({ listener_arn: 'web', priority, path });
    const result = check({
      'aws_lb_listener_rule.all[0]': { update: rule(10, '/a'), set: { priority: 20 } },
      'aws_lb_listener_rule.all[1]': { update: rule(20, '/b'), set: { priority: 10 } },
    });
    expect([actionsOf(result), result.hazards[0]?.remedy.name]).toEqual([[], 'spare']);
  });

  const READERS: PlanSketch = {
    'postgresql_role.readers[0]': { update: { name: 'bob' }, set: { name: 'cy' } },
    'postgresql_role.readers[1]': { delete: { name: 'cy' } },
  };
  const ANN_TO_BOB = { update: { name: 'ann' }, set: { name: 'bob' } };

  it('with one member takes an object over from another list, and asks before its own is deleted', () => {
    const result = check({ ...READERS, 'postgresql_role.admins[0]': ANN_TO_BOB });
    expect(keptOf(result).sort()).toEqual(['postgresql_role.admins[0]', 'postgresql_role.readers[0]']);
    expect(result.destroyed).toMatchObject([{ address: 'postgresql_role.admins[0]', byRemedy: 'added' }]);
  });

  it('asks before it deletes a member whose name a named block takes', () => {
    const result = check({ ...READERS, 'postgresql_role.admin': ANN_TO_BOB });
    expect(result.destroyed).toMatchObject([{ address: 'postgresql_role.readers[0]', byRemedy: 'added' }]);
  });

  it('is not formed by two blocks that count only switches on', () => {
    const result = check({
      'postgresql_role.a[0]': { update: { name: 'x' }, set: { name: 'y' } },
      'postgresql_role.b[0]': { update: { name: 'y' }, set: { name: 'x' } },
    });
    expect(actionsOf(result)).toEqual([]);
    expect(costsOf(result).filter(({ kind }) => kind === 'exchange')).toHaveLength(2);
  });
});

describe('an old entry', () => {
  it('is dropped when the plan imports its object and deletes it too', () => {
    const group = { name: 'audit', id: 'audit' };
    const plan = buildPlan({
      'aws_cloudwatch_log_group.a': { delete: group },
      'aws_cloudwatch_log_group.b': { keep: group },
    });
    plan.resource_changes.find(({ name }: { name: string }) => name === 'b').change.importing = { id: 'audit' };
    const result = analyze(changeFromJson(plan), catalog);
    expect(result.hazards).toContainEqual(expect.objectContaining({ certainty: 'certain', silent: true, error: null }));
    expect([actionsOf(result), stepsOf(result)]).toEqual([['forget aws_cloudwatch_log_group.a'], []]);
  });

  it('is deleted as planned when it stands for more than its successor', () => {
    const policy_arn = 'arn:aws:iam::aws:policy/PowerUserAccess';
    const result = check({
      'aws_iam_policy_attachment.power': { delete: { name: 'power', policy_arn, roles: ['ci'], users: ['temp'] } },
      'aws_iam_role_policy_attachment.ci': { create: { role: 'ci', policy_arn } },
    });
    expect(actionsOf(result)).toEqual([]);
    expect(stepsOf(result)).toEqual([
      'delete aws_iam_policy_attachment.power',
      'create aws_iam_role_policy_attachment.ci',
    ]);
  });

  it('is not forgotten on the word of a rule that never ran', () => {
    const grant = { project: 'shop', topic: 'jobs', role: 'roles/viewer', member: 'group:ops' };
    const result = check({
      'google_pubsub_topic_iam_member.a': { delete: { ...grant, note: 'a' } },
      'google_pubsub_topic_iam_member.b': { create: { ...grant, note: 'b' } },
    });
    expect(result.hazards).toMatchObject([{ kind: 'clobber', remedy: { name: 'reorder' } }]);
  });

  it.each([
    ['content', 'forget'],
    ['file_permission', 'reorder'],
  ])('whose %s differs gets the remedy %s', (argument, name) => {
    const file = { filename: 'a.txt', content: '1', file_permission: '1' };
    const result = check({
      'local_file.a': { delete: file },
      'local_file.b': { create: { ...file, [argument]: '2' } },
    });
    expect(result.hazards).toMatchObject([{ remedy: { name } }]);
  });
});

describe('a finding', () => {
  it('keeps its remedy beside the impasse of another', () => {
    const result = check({
      ...role('module.a.', 'module.b.'),
      'aws_iam_group.a': { keep: { name: 'ops' } },
      'aws_iam_group.b': { create: { name: 'ops' } },
    });
    expect(result.impasse).not.toBeNull();
    expect(result.hazards.map(({ remedy }) => remedy.name).sort()).toEqual(['adopt', 'none']);
  });

  it.each(['aws_sqs_queue', 'aws_lb_target_group'])(
    'that is only possible leaves a create-first %s as it is',
    (type) => {
      const result = check({
        [`${type}.a`]: { replace: { name: 'jobs' }, set: { name: '(unknown)' }, create_before_destroy: true },
      });
      expect(result.hazards).toMatchObject([{ certainty: 'possible', remedy: { name: 'none' } }]);
      expect(stagesOf(result)).toMatchObject([{ state: [], costs: [] }]);
    },
  );
});

describe("the engine's preview", () => {
  const DATABASE = { name: 'shop', id: 'shop', owner: 'ann' };
  const rename = (names: string[], more: object = {}): PlanSketch =>
    Object.fromEntries(
      names.flatMap((name) => [
        [`postgresql_database.old_${name}`, { delete: { ...DATABASE, name, id: name } }],
        [`postgresql_database.${name}`, { create: { name, owner: 'ann', ...more } }],
      ]),
    );

  /** An engine that keeps each moved object as it is, unless `outcome` says otherwise. */
  async function reviewed(sketch: PlanSketch, outcome: (to: string) => 'keep' | 'replace' | 'fail' = () => 'keep') {
    let previews = 0;
    const suppose = async ({ adopt }: Supposition) => {
      previews++;
      if (adopt.some(({ to }) => outcome(to) === 'fail')) return undefined;
      const left = Object.entries(sketch).filter(([address]) => !adopt.some(({ from }) => from === address));
      const moved = adopt.map(({ from, to }) => [to, { [outcome(to)]: sketch[from]?.delete }]);
      return changeOf(Object.fromEntries([...left, ...moved]));
    };
    const planner = { suppose, withExactOrder: async (change) => change } as Planner;
    const { result } = await review(planner, changeOf(sketch), catalog);
    return { result, previews };
  }
  const MANY = Array.from({ length: 40 }, (_, index) => `d${index}`);

  it('is asked for once, however many objects are renamed', async () => {
    const { result, previews } = await reviewed(rename(MANY));
    expect([keptOf(result).length, previews]).toEqual([40, 1]);
  });

  it.each(['replace', 'fail'] as const)('costs only the one object that would %s', async (fate) => {
    const { result } = await reviewed(rename(MANY), (to) => (to.endsWith('.d37') ? fate : 'keep'));
    expect(keptOf(result)).toHaveLength(39);
    expect(result.destroyed).toMatchObject([{ address: 'postgresql_database.old_d37', byRemedy: 'unblocked' }]);
  });

  it('shows an approved value that the kept object does not get', async () => {
    const { result } = await reviewed(rename(['shop'], { owner: 'bob' }));
    expect(keptOf(result)).toHaveLength(1);
    expect(costsOf(result)).toContainEqual(
      expect.objectContaining({ kind: 'difference', summary: expect.stringContaining('owner') }),
    );
  });

  const withPreview = async (plan: PlanSketch, preview: PlanSketch) => {
    const planner = { suppose: async () => changeOf(preview), withExactOrder: async (change) => change } as never;
    return (await review(planner, changeOf(plan), catalog)).result;
  };

  it('asks before a member of a shortened list is replaced at its new index', async () => {
    const database = (name: string, encoding: string) => ({ id: name, name, encoding });
    const result = await withPreview(
      {
        'postgresql_database.all[0]': { update: database('old', 'UTF8'), set: { name: 'shop' } },
        'postgresql_database.all[1]': { update: database('shop', 'LATIN1'), set: { name: 'blog' } },
        'postgresql_database.all[2]': { delete: database('blog', 'LATIN1') },
      },
      {
        'postgresql_database.all[0]': { replace: database('shop', 'LATIN1'), set: { encoding: 'UTF8' } },
        'postgresql_database.all[1]': { keep: database('blog', 'LATIN1') },
        'postgresql_database.all[2]': { delete: database('old', 'UTF8') },
      },
    );
    expect(Object.fromEntries(result.destroyed.map(({ address, byRemedy }) => [address, byRemedy]))).toEqual({
      'postgresql_database.all[0]': null,
      'postgresql_database.all[1]': 'added',
    });
  });

  it('shows a value that stays with its index while the objects move', async () => {
    const [ann, bob] = ['ann', 'bob'].map((name) => ({ id: name, name, password: `of ${name}` }));
    const result = await withPreview(
      {
        'postgresql_role.all[0]': { update: ann, set: { name: 'bob' } },
        'postgresql_role.all[1]': { update: bob, set: { name: 'ann' } },
      },
      {
        'postgresql_role.all[0]': { update: bob, set: { password: 'of ann' } },
        'postgresql_role.all[1]': { update: ann, set: { password: 'of bob' } },
      },
    );
    expect(costsOf(result).flatMap(({ kind, summary }) => (kind === 'difference' ? [summary] : []))).toEqual(
      Array(2).fill(expect.stringContaining('gets the password of the one that is there now')),
    );
  });

  it('is needed to move the entries of a list, which are not renamed in its place', async () => {
    const sketch = {
      'postgresql_role.all[0]': { update: { name: 'x' }, set: { name: 'y' } },
      'postgresql_role.all[1]': { update: { name: 'y' }, set: { name: 'x' } },
    };
    const { result } = await reviewed(sketch, () => 'fail');
    expect(result).toMatchObject({ schedule: null, impasse: { reason: expect.stringContaining('could not preview') } });
  });
});
