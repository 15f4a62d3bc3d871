/** What is asked of the API and what is made of its answers, on composed plans. */
import { describe, expect, it } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import type { Probe, ProbeAnswer } from '../../src/core/probe.js';
import type { Waiver } from '../../src/core/rules.js';
import { attributesOf } from '../../src/engines/attributes.js';
import type { Planner } from '../../src/engines/ports.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { FORMATS, render } from '../../src/report/render.js';
import { PLAIN } from '../../src/report/style.js';
import { reviewWithPreflight } from '../../src/run/preflight.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

const ABSENT: ProbeAnswer = { kind: 'absent' };
const FAILED: ProbeAnswer = { kind: 'failed', reason: 'the trial import failed' };
const read = (values: object): ProbeAnswer => ({
  kind: 'read',
  attributes: attributesOf({ values, explainUnknown: () => [], provider: () => [] }),
});
const onlyApp = (id: string) => (id === 'app' ? read({ id, name: id }) : ABSENT);

async function preflight(
  sketch: PlanSketch,
  api: (id: string) => ProbeAnswer,
  options: { waivers?: Waiver[]; import?: string[] } = {},
) {
  const asked: string[][] = [];
  const planner = {
    probe: async (probes: readonly Probe[]) => (
      asked.push(probes.map(({ id }) => id)),
      probes.map(({ id }) => api(id))
    ),
    withExactOrder: async (change: unknown) => change,
    suppose: async () => undefined,
  } as unknown as Planner;
  const catalog = {
    ...(await loadCatalog({ directory: import.meta.dirname, ruleFiles: [] })),
    waivers: options.waivers ?? [],
  };
  const change = changeFromJson(buildPlan(sketch));
  return { asked, catalog, ...(await reviewWithPreflight(planner, change, catalog, options, [])) };
}

const ROLE: PlanSketch = { 'postgresql_role.a': { create: { name: 'app' } } };

describe('what is asked', () => {
  it('takes two rounds for any number of objects', async () => {
    const many = Array.from({ length: 50 }, (_, at) => [`postgresql_role.a[${at}]`, { create: { name: `r${at}` } }]);
    const { asked, result } = await preflight(
      { ...Object.fromEntries(many), 'postgresql_role.b': { create: { name: 'app' } } },
      onlyApp,
    );
    expect(asked.map(({ length }) => length)).toEqual([51, 1]);
    expect(result.preflight?.absent).toHaveLength(50);
  });

  it.each<[string, PlanSketch, string[][], string[]]>([
    ['a renamed block', { ...ROLE, 'postgresql_role.old': { delete: { name: 'app' } } }, [], []],
    [
      'a name that an update gives up',
      { ...ROLE, 'postgresql_role.old': { update: { name: 'app' }, set: { name: 'new' } } },
      [['new']],
      ['postgresql_role.old'],
    ],
    [
      'a replacement under its own name',
      { 'postgresql_database.a': { replace: { name: 'app' }, set: { encoding: 'UTF8' } } },
      [],
      [],
    ],
  ])('leaves the object of %s to the rules', async (_, sketch, rounds, absent) => {
    const { asked, result } = await preflight(sketch, onlyApp);
    expect(asked).toEqual(rounds);
    expect(result.preflight).toEqual({ existing: [], absent, unprobed: [] });
  });

  it('asks for the name that an update takes, and for none that it keeps', async () => {
    const { asked, result } = await preflight(
      {
        'postgresql_role.a': { update: { name: 'old' }, set: { name: 'app' } },
        'postgresql_role.b': { update: { name: 'jobs' }, set: { login: true } },
      },
      onlyApp,
    );
    expect(asked[0]).toEqual(['app']);
    expect(result.hazards).toMatchObject([{ failingOrder: [{ verb: 'update' }], remedy: { name: 'none' } }]);
  });

  it('asks for the new name of a replacement, and offers no import there', async () => {
    const { result } = await preflight(
      { 'postgresql_database.a': { replace: { name: 'old' }, set: { name: 'app' } } },
      onlyApp,
    );
    expect(result.hazards).toMatchObject([{ certainty: 'certain', remedy: { name: 'none' } }]);
  });

  it.each<[PlanSketch, RegExp]>([
    [{ 'aws_s3_bucket_versioning.a': { create: { bucket: 'app' } } }, /parent always has/],
    [{ 'vault_policy.a': { create: { name: 'app', namespace: 'app' } } }, /place other than/],
    [{ 'aws_cloudwatch_log_group.a': { create: { name: 'app', region: 'eu-west-1' } } }, /place other than/],
    [{ 'postgresql_role.a': { create: { name: '(unknown)' } } }, /unknown until apply/],
    [{ 'acme_thing.a': { create: { name: 'app' } } }, /no import id/],
  ])('does not ask for %j', async (sketch, reason) => {
    const { asked, result } = await preflight(sketch, onlyApp);
    expect(asked).toEqual([]);
    expect(result.preflight?.unprobed).toMatchObject([{ reason: expect.stringMatching(reason) }]);
  });
});

it.each<[string, (id: string) => ProbeAnswer, 'existing' | 'absent' | 'unprobed']>([
  ['reads a policy only for the real name', (id) => read({ name: id, policy: id === 'app' ? 'x' : '' }), 'existing'],
  [
    'reads an empty policy under a made-up id for any name',
    (id) => read({ id: `${id.length}`, name: id, policy: '' }),
    'absent',
  ],
  ['reads nothing for any name', (id) => read({ name: id, policy: null }), 'unprobed'],
  [
    'reads only the name back, and fails for another',
    (id) => (id === 'app' ? read({ name: id, policy: '' }) : FAILED),
    'unprobed',
  ],
  ['fails', () => FAILED, 'unprobed'],
])('judges a provider that %s', async (_, api, verdict) => {
  const { result } = await preflight({ 'vault_policy.a': { create: { name: 'app', policy: 'y' } } }, api);
  expect(Object.entries(result.preflight ?? {}).flatMap(([name, list]) => (list.length > 0 ? name : []))).toEqual([
    verdict,
  ]);
  expect(result.impasse !== null).toBe(verdict === 'existing');
});

describe('an existing object', () => {
  it.each(FORMATS)('is told in the format %s', async (format) => {
    const report = { ...(await preflight(ROLE, onlyApp)), toolVersion: '1' };
    const text = await render(format, report, { style: { ...PLAIN, width: 200 }, schedule: true });
    expect(text).toContain('already exists outside the state');
    expect(text.replaceAll('\\', '')).toContain('--import=postgresql_role.a');
  });

  it('can be waived', async () => {
    const { result } = await preflight(ROLE, onlyApp, {
      waivers: [{ rule: 'postgresql-role-name', address: '*.a', reason: 'Ours.' }],
    });
    expect(result).toMatchObject({ hazards: [], impasse: null, unusedWaivers: [], waived: [{}] });
  });

  it('does not stop an apply that replaces its parent', async () => {
    const { result } = await preflight(
      {
        'postgresql_database.shop': { replace: { name: 'shop' }, set: { encoding: 'UTF8' } },
        'postgresql_schema.a': { create: { name: 'app', database: '=postgresql_database.shop.name' } },
      },
      (id) => (id === 'shop.app' ? read({ id }) : ABSENT),
    );
    expect(result).toMatchObject({ hazards: [{ certainty: 'possible' }], impasse: null });
  });

  it.each<[string, PlanSketch, (id: string) => ProbeAnswer, RegExp]>([
    ['postgresql_role.typo', ROLE, onlyApp, /matches nothing/],
    ['postgresql_role.a', ROLE, () => FAILED, /could not be probed/],
    ['*', { ...ROLE, 'postgresql_role.b': { create: { name: 'app' } } }, onlyApp, /would import one object/],
    ['*', ROLE, onlyApp, /could not preview/],
  ])('is not imported by a doubtful --import=%s', async (pattern, sketch, api, error) => {
    await expect(preflight(sketch, api, { import: [pattern] })).rejects.toThrow(error);
  });
});
