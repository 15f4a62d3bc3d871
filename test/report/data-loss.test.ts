/** Which losses are listed, which need naming, and what the refusal then says. */
import { describe, expect, it } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { withDataLoss } from '../../src/core/data-loss.js';
import type { Stage } from '../../src/core/result.js';
import type { Catalog, Rule } from '../../src/core/rules.js';
import { FORMATS, render } from '../../src/report/render.js';
import type { Report } from '../../src/report/report.js';
import { PLAIN } from '../../src/report/style.js';
import { type Consents, requireConsent } from '../../src/run/policy.js';
import type { PlanSketch } from '../support/plan-builder.js';
import * as plans from './reports.js';

const by = (type: string, key: string) => ({ types: [type], scope: [], key: [{ from: [key] }] });
const named = (type: string) => [{ ...by(type, 'name'), names: true }];
const RULES: Rule[] = [
  { id: 'db-name', kind: 'unique', evidence: 'user', fact: 'One each.', error: 'Taken', holders: named('acme_db') },
  { id: 'lb-name', kind: 'unique', evidence: 'user', fact: 'One each.', error: 'Taken', holders: named('acme_lb') },
  {
    id: 'db-used',
    kind: 'in-use',
    evidence: 'user',
    fact: 'Not while used.',
    error: 'InUse',
    target: by('acme_db', 'name'),
    referrers: [by('acme_app', 'db')],
  },
  {
    id: 'jobs',
    kind: 'serial',
    evidence: 'user',
    fact: 'In turn.',
    error: 'Busy',
    holders: [{ ...by('acme_job', ''), key: [] }],
  },
  {
    id: 'db-tables',
    kind: 'lost-child',
    evidence: 'user',
    fact: 'They go too.',
    target: by('acme_db', 'name'),
    referrers: [by('acme_table', 'db')],
  },
];
const ACME: Partial<Catalog> = {
  rulesFor: (type) => RULES.filter((rule) => JSON.stringify(rule).includes(`"${type}"`)),
  factsFor: (type) => (['acme_db', 'acme_table'].includes(type) ? [{ types: [type], holds: 'data' }] : []),
};
const reportOf = (sketch: PlanSketch, more: Partial<Catalog> = {}) => plans.reportOf(sketch, { ...ACME, ...more });
const lossesOf = ({ result }: Report) =>
  Object.fromEntries(result.destroyed.map(({ name, byRemedy }) => [name, byRemedy]));

const remade = (address: string, createFirst: boolean): PlanSketch => ({
  [address]: { replace: { name: 'main', size: 1 }, set: { size: 2 }, create_before_destroy: createFirst },
});
const DROPPED: PlanSketch = { 'acme_db.old': { delete: { name: 'old' } } };

describe('a loss', () => {
  it.each<[string, PlanSketch, object]>([
    [
      'is listed, and is the plan’s own, with no hazard',
      { ...DROPPED, ...remade('acme_db.main', false) },
      { 'acme_db.old': null, 'acme_db.main': null },
    ],
    [
      'is the plan’s own beside a hazard that it does not wait for',
      { ...DROPPED, ...remade('acme_lb.main', true) },
      { 'acme_db.old': null },
    ],
    [
      'is the remedy’s where the create would have failed first',
      remade('acme_db.main', true),
      { 'acme_db.main': 'unblocked' },
    ],
    [
      'is the remedy’s where the delete itself would have been refused',
      { ...DROPPED, 'acme_app.a': { update: { db: '=acme_db.old.name' }, set: { db: 'other' } } },
      { 'acme_db.old': 'unblocked' },
    ],
    [
      'is the remedy’s where it waits for another object’s failure',
      {
        'acme_db.old': { replace: { name: 'old' }, set: { name: 'new' }, create_before_destroy: true },
        'acme_lb.main': { replace: { name: 'main', db: '=acme_db.old.name' }, create_before_destroy: true },
      },
      { 'acme_db.old': 'unblocked' },
    ],
    [
      'is the plan’s own where it waits only for operations that may collide',
      {
        ...DROPPED,
        'acme_job.a': { delete: { db: '=acme_db.old.name' } },
        'acme_job.b': { delete: { db: '=acme_db.old.name' } },
      },
      { 'acme_db.old': null },
    ],
    ['is none where the schedule keeps the object', { ...DROPPED, 'acme_db.new': { create: { name: 'old' } } }, {}],
    [
      'takes in the children that go with their parent',
      { ...remade('acme_db.main', false), 'acme_table.t': { keep: { db: 'main' } } },
      { 'acme_db.main': null, 'acme_table.t': null },
    ],
    ['is none for an entry that is only forgotten', { 'acme_db.old': { forget: { name: 'old' } } }, {}],
  ])('%s', (_, sketch, losses) => {
    expect(lossesOf(reportOf(sketch))).toEqual(losses);
  });

  it('is the plan’s own once the finding is waived', () => {
    const waivers = [{ rule: 'db-name', address: '*', reason: 'wrong' }];
    expect(lossesOf(reportOf(remade('acme_db.main', true), { waivers }))).toEqual({ 'acme_db.main': null });
  });

  it.each(FORMATS)('is named in %s, and an object that is kept is not', async (format) => {
    const report = reportOf({
      ...DROPPED,
      'acme_db.a': { delete: { name: 'a' } },
      'acme_db.b': { create: { name: 'a' } },
    });
    const text = await render(format, report, { style: PLAIN, schedule: false });
    const listed =
      format === 'json'
        ? JSON.parse(text).destroyed.map(({ name }) => name)
        : text.match(/acme_db\.\w+(?=`? is deleted, and loses)/g);
    expect(listed).toEqual(['acme_db.old']);
  });
});

describe('an entry is followed through the state actions', () => {
  const [a, b, c] = [0, 1, 2].map((index) => `acme_db.d[${index}]`);
  const renamed = (from: string, to: string) => ({ update: { name: from }, set: { name: to } });
  function lossesUnder(sketch: PlanSketch, ...stages: Partial<Stage>[]) {
    const report = reportOf(sketch);
    const whole = stages.map((stage) => ({
      reason: '',
      state: [],
      steps: [],
      costs: [],
      oneAtATime: false,
      holding: [],
      ...stage,
    }));
    const analysed = { ...report.result, impasse: null, schedule: { stages: whole } };
    return lossesOf({ ...report, result: withDataLoss(analysed, report.change, report.catalog as Catalog, new Set()) });
  }
  const ring = (...addresses: string[]): Stage['state'] => [
    { action: 'park', from: addresses[0], to: 'aside' },
    ...addresses.map((to, index) => ({ action: 'adopt' as const, from: addresses[index + 1] ?? 'aside', to })),
  ];

  it('to the end of a list that got shorter, which needs no flag', () => {
    const sketch = { [a]: renamed('x', 'y'), [b]: renamed('y', 'z'), [c]: { delete: { name: 'z' } } };
    expect(lossesUnder(sketch, { state: ring(a, b, c), steps: [{ verb: 'delete', address: c }] })).toEqual({
      [a]: null,
    });
  });

  it('and named by its key once another has its address, and not counted as kept', async () => {
    const report = reportOf({ [a]: renamed('x', 'y'), [b]: { delete: { name: 'y' } } });
    const text = await render('text', report, { style: PLAIN, schedule: false });
    expect(text).toMatch(/Kept +1 object moved/);
    expect(text).toContain(`The object now at ${a} (name x) is deleted`);
  });

  it('with its parent, and not counted as kept although its entry is only dropped', async () => {
    const sketch = {
      'vault_mount.crm': { delete: { path: 'crm', type: 'database' } },
      'vault_database_secret_backend_role.reader': { delete: { backend: '=vault_mount.crm.path', name: 'reader' } },
    };
    const report = plans.reportOf(sketch, await loadCatalog({ directory: import.meta.dirname }));
    const text = await render('text', report, { style: PLAIN, schedule: true });
    expect(text).toMatch(/forget vault_database_secret_backend_role\.reader/i);
    expect(text).not.toContain('Kept');
  });

  it('to a planned delete that is parked, which needs no flag', () => {
    const sketch = { [a]: renamed('x', 'y'), [b]: renamed('y', 'x'), [c]: { delete: { name: 'z' } } };
    const parking = {
      state: [{ action: 'park', from: c, to: 'old' }],
      steps: [{ verb: 'delete', address: c, parkedAt: 'old' }],
    } as const;
    expect(lossesUnder(sketch, { state: ring(a, b) }, parking)).toEqual({ [c]: null });
    expect(lossesUnder(sketch, parking)).toEqual({ [c]: null });
  });

  it('to a delete that the plan did not have', () => {
    const steps = (['delete', 'create'] as const).map((verb) => ({ verb, address: b }));
    expect(lossesUnder({ [a]: renamed('x', 'y'), [b]: renamed('y', 'z') }, { state: ring(a, b), steps })).toEqual({
      [a]: 'added',
    });
  });

  it('to a parking address, and apart from a stand-in that takes its place', () => {
    const losses = lossesUnder(
      remade(a, false),
      { state: [{ action: 'park', from: a, to: 'old' }], steps: [{ verb: 'create', address: a }] },
      { steps: [{ verb: 'delete', address: a, parkedAt: 'old' }] },
      {
        steps: [
          { verb: 'delete', address: a },
          { verb: 'create', address: a },
        ],
      },
    );
    expect(losses).toEqual({ [a]: 'parked' });
  });
});

it('lists no child that outlives its parent, even a protected one', async () => {
  const catalog = { ...(await loadCatalog({ directory: import.meta.dirname })), protect: ['postgresql_database.shop'] };
  const { result } = plans.reportOf(
    {
      'postgresql_role.app': { replace: { name: 'app' } },
      'postgresql_database.shop': { keep: { name: 'shop', owner: '=postgresql_role.app.name' } },
    },
    catalog,
  );
  expect(result.destroyed.map(({ address }) => address)).toEqual(['postgresql_role.app']);
  expect(result.schedule?.stages.at(-1)?.steps).toMatchObject([
    { verb: 'restore', address: 'postgresql_database.shop', inPlace: true },
  ]);
});

describe('the refusal', () => {
  function refusalOf({ result }: Report, consents: Consents = {}): string | undefined {
    try {
      requireConsent(result, consents);
      return undefined;
    } catch (error) {
      return `${error.message} ${error.next}`;
    }
  }
  const keyed = reportOf(remade(`acme_db.main["it's"]`, true));

  it('gives each missing flag, quoted for a shell, and no other flag implies a loss of data', () => {
    const named = String.raw`'--allow-data-loss=acme_db.main["it'\''s"]'`;
    expect(refusalOf(keyed)?.split('again with ')[1]).toBe(`--allow-gap ${named}`);
    expect(refusalOf(keyed, { allowGap: true, allowReplace: true })?.split('again with ')[1]).toBe(named);
    expect(refusalOf(keyed, { allowDataLoss: ['*'] })).toMatch(/again with --allow-gap$/);
  });

  it.each([
    [`acme_db.main["it's"]`, true],
    ['acme_db.*', true],
    ['acme_db.main', false],
    ['acme_db', false],
    ['', false],
  ])('is lifted by the pattern %j: %s', (pattern, lifted) => {
    expect(refusalOf(keyed, { allowGap: true, allowDataLoss: [pattern] }) === undefined).toBe(lifted);
  });

  it('spares a plan with no hazard, unless every loss must be named', () => {
    expect(refusalOf(reportOf(DROPPED))).toBeUndefined();
    expect(refusalOf(reportOf(DROPPED), { failOn: ['data-loss'] })).toMatch(
      /^The plan destroys acme_db\.old \(holds data\)/,
    );
  });

  it.each<[string, PlanSketch, boolean]>([
    ['acme_lb.a', { 'acme_lb.a': { delete: { name: 'a' } } }, true],
    ['acme_lb.a', { 'acme_lb.a[2]': { delete: { name: 'a' } } }, true],
    ['module.m', { 'module.m.acme_lb.a': { delete: { name: 'a' } } }, true],
    ['acme_lb.a', { 'acme_lb.b': { replace: { name: 'a' }, set: { name: 'b' }, moved_from: 'acme_lb.a' } }, true],
    ['acme_lb.a', { 'acme_lb.ab': { delete: { name: 'a' } } }, false],
    ['acme_lb.a', { 'acme_lb.a': { delete: { name: 'a' } }, 'acme_lb.b': { create: { name: 'a' } } }, false],
  ])('protects %s, of whatever type, from %j: %s', (pattern, sketch, refused) => {
    const report = reportOf(sketch, { protect: [pattern] });
    expect(refusalOf(report, { allowDataLoss: ['*'] })?.includes('(protected)') ?? false).toBe(refused);
    expect(refusalOf(report, { allowDataLoss: Object.keys(sketch) })).toBeUndefined();
  });

  it('names the waiver for an impasse, whatever else is allowed', () => {
    expect(refusalOf(plans.reportOf(plans.IMPOSSIBLE), { allowGap: true, allowDataLoss: ['*'] })).toMatch(
      /no safe schedule.* --waive=aws-lb-name:aws_lb\.[ab]$/,
    );
  });
});
