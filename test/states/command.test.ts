import { Ajv2020 } from 'ajv/dist/2020.js';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findPlans } from '../../src/engines/find-plans.js';
import { type Format, render } from '../../src/report/render.js';
import type { Report } from '../../src/report/report.js';
import { PLAIN } from '../../src/report/style.js';
import { create, previewJson, resource } from '../engines/pulumi/sketch.js';
import { buildPlan } from '../support/plan-builder.js';
import { folderWith, planFiles, reportIn } from './stack.js';

const MOVED = planFiles({
  a: { 'vault_policy.p': { create: { name: 'reader' } } },
  b: { 'vault_policy.p': { delete: { id: 'reader', name: 'reader' } } },
});
const config = (text: string) => ({ 'safeorder.yaml': `version: 1\n${text}\n` });
const ONE_PLACE = config('same_place: ["*"]');
const shown = (format: Format, report: Report) => render(format, report, { style: PLAIN, schedule: true });
const namesIn = (report: Report) => report.states.states.map(({ name }) => name);

describe('--all', () => {
  const found = (files: Record<string, string>) => {
    const root = folderWith(files);
    return findPlans(root).map(({ plan, folder }) => relative(root, plan ?? folder));
  };

  it('finds root modules, Pulumi projects and the plans left in them, but no child module', () => {
    const files = {
      'live/a/main.tf': 'module "m" { source = "../../shared/m" }',
      'live/a/.terraform/modules/x/main.tf': '',
      'live/a/prod.tfvars.json': '{}',
      'live/b/main.tofu': '',
      'live/b/tfplan': '',
      'live/b/tfplan.json': '',
      'modules/unused/main.tf': '',
      'package.json': '{}',
      'shared/m/main.tf': '',
      'web/Pulumi.yaml': '',
    };
    expect(found(files)).toEqual(['live/a', 'live/b/tfplan.json', 'web']);
  });

  it('finds Terragrunt units, but neither their modules nor the file of shared settings above them', () => {
    const files = {
      'terragrunt.hcl': '',
      'a/terragrunt.hcl': '',
      'a/.terragrunt-cache/x/main.tf': '',
      'code/main.tf': '',
    };
    expect(found(files)).toEqual(['a']);
  });

  it('takes every JSON file where there is nothing but plans', () => {
    expect(found({ 'dev.json': '', 'prod/tfplan.json': '', 'prod/tfplan.tfplan': '', 'notes.md': '' })).toEqual([
      'dev.json',
      'prod/tfplan.json',
    ]);
  });
});

describe('bad input', () => {
  it.each([
    ['empty', ''],
    ['cut off', JSON.stringify(buildPlan({})).slice(0, 60)],
    ['of an unknown action', JSON.stringify(MOVED['a/tfplan.json']).replace('["create"]', '["melt"]')],
  ])('a plan that is %s names its file and fails the whole check', async (_, text) => {
    await expect(reportIn(folderWith({ ...MOVED, 'c/tfplan.json': text }))).rejects.toThrow(/c\/tfplan\.json/);
  });

  it('says what is wrong with the arguments', async () => {
    const folder = folderWith({ ...MOVED, 'empty/notes.md': '' });
    await expect(reportIn(folder, { all: 'empty' })).rejects.toThrow(
      'no plan, root module or Terragrunt unit under empty',
    );
    await expect(reportIn(folder, { all: 'absent' })).rejects.toThrow('There is no folder absent');
    await expect(reportIn(folder, {}, ['a/tfplan.json', 'absent'])).rejects.toThrow('no file or folder absent');
    await expect(reportIn(folder, {}, ['a/tfplan.json', './a/tfplan.json'])).rejects.toThrow('is given twice');
    await expect(reportIn(folder, {}, ['a/tfplan.json', 'empty'])).rejects.toThrow('empty holds no project');
    await expect(reportIn(folder, { out: 'schedule.json' })).rejects.toThrow('--out saves the schedule of one state');
  });
});

it('names a state after its folder, or else after its file', async () => {
  const plan = buildPlan({});
  const folder = folderWith({
    'x/plan.json': plan,
    'dev.tfplan.json': plan,
    'y/plan.json': plan,
    'y/tfplan.json': plan,
  });
  const report = await reportIn(folder, {}, ['x/plan.json', 'dev.tfplan.json', 'y/plan.json', 'y/tfplan.json']);
  expect(namesIn(report)).toEqual(['x', 'dev', 'y/plan.json', 'y/tfplan.json']);
});

it('mixes engines, and compares their settings in one spelling', async () => {
  const check = async (address: string) => {
    const policy = resource('reader', { type: 'vault:index/policy:Policy', inputs: { name: 'reader' } });
    const preview = previewJson([create(policy)], { config: { 'vault:address': address } });
    const old = { 'vault_policy.p': { delete: { id: 'reader', name: 'reader' }, provider: { address: 'http://one' } } };
    return (await reportIn(folderWith({ 'new/preview.json': preview, ...planFiles({ old }), ...ONE_PLACE }))).result;
  };
  expect(await check('http://one')).toMatchObject({
    engine: 'Pulumi, terraform',
    hazards: [{ rule: 'vault-policy', certainty: 'race' }],
  });
  expect((await check('http://two')).hazards).toEqual([]);
});

it('takes waivers with or without the state, for hazards within states and between them', async () => {
  const swap = {
    'postgresql_role.a': { update: { name: 'a' }, set: { name: 'b' } },
    'postgresql_role.b': { update: { name: 'b' }, set: { name: 'a' } },
  };
  const folder = folderWith({ ...MOVED, ...planFiles({ c: swap }) });
  const left = async (...waive: string[]) => {
    const { hazards, unusedWaivers } = (await reportIn(folder, { waive })).result;
    return [...new Set(hazards.map(({ rule }) => rule)), ...unusedWaivers.map(({ address }) => `unused ${address}`)];
  };
  expect(await left('vault-policy:vault_policy.p')).toEqual(['postgresql-role-name']);
  expect(await left('vault-policy:b:*', 'postgresql-role-name:c:postgresql_role.a')).toEqual([]);
  expect(await left('vault-policy:c:*')).toEqual(['vault-policy', 'postgresql-role-name', 'unused c:*']);
});

it('applies the rules of safeorder.yaml across states, limits and locks included', async () => {
  const rules = `same_place: ["*"]
rules:
  - { id: seats, kind: quota, fact: A team has two seats., type: acme_seat, scope: team, limit: 2 }
  - { id: edits, kind: serial, fact: One edit at a time., type: acme_page, scope: site }`;
  const seat = (action: string) => ({ [action]: { team: 't' } });
  const kinds = async (a: object, b: object) => {
    const { result, states } = await reportIn(folderWith({ ...planFiles({ a, b } as never), ...config(rules) }));
    return [
      ...result.hazards.map(({ rule, certainty }) => `${rule} ${certainty}`),
      states.steps?.map(({ state }) => state).join(),
    ];
  };
  expect(
    await kinds({ 'acme_seat.x': seat('create') }, { 'acme_seat.y': seat('keep'), 'acme_seat.z': seat('delete') }),
  ).toEqual(['seats race', 'b,a']);
  expect(
    await kinds({ 'acme_seat.x': seat('create') }, { 'acme_seat.y': seat('keep'), 'acme_seat.z': seat('keep') }),
  ).toEqual(['seats certain', undefined]);
  const page = { 'acme_page.p': { create: { site: 's' } } };
  expect(await kinds(page, page)).toEqual(['edits race', 'a,b']);
});

it('advises the flag that a protected object needs, even in a state with no hazard, and warns of it', async () => {
  const plans = planFiles({ a: { 'postgresql_database.shop': { delete: { id: 'shop', name: 'shop' } } }, b: {} });
  const report = await reportIn(folderWith({ ...plans, ...config('protect: [postgresql_database.shop]') }));
  expect(report.states.steps?.[0].commands[0]).toContain('--allow-data-loss=postgresql_database.shop');
  expect(await shown('text', report)).toContain('Go on only if');
});

describe('every report', () => {
  const SOURCES = { 'a/main.tf': '\nresource "vault_policy" "p" {}\n', 'b/main.tf': '' };

  it.each(['text', 'markdown', 'sarif', 'html'] as const)('names the states and the order, in %s', async (format) => {
    const text = await shown(format, await reportIn(folderWith({ ...MOVED, ...SOURCES })));
    expect(text).toMatch(/a:vault_policy\.p[^]*b:vault_policy\.p/);
    expect(text).toMatch(/Step 1: apply b[^]*Step 2: apply a/);
    expect(text).not.toContain('applied as it is');
  });

  it('points into the folder of the right state', async () => {
    const { runs } = JSON.parse(
      await shown('sarif', await reportIn(folderWith({ ...MOVED, ...SOURCES, '.git/HEAD': '' }))),
    );
    expect(runs[0].results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: 'a/main.tf' },
      region: { startLine: 2 },
    });
  });

  it("has JSON that fits its schema, with each state's result as for one plan", async () => {
    const folder = folderWith({ ...MOVED, ...SOURCES, ...ONE_PLACE });
    const json = JSON.parse(await shown('json', await reportIn(folder)));
    const schemaOf = (name: string) =>
      JSON.parse(readFileSync(join(import.meta.dirname, `../../schemas/${name}.schema.json`), 'utf8'));
    const validate = new Ajv2020({ allowUnionTypes: true })
      .addSchema(schemaOf('result'), 'result.schema.json')
      .compile(schemaOf('states'));
    expect([validate(json), validate.errors]).toEqual([true, null]);
    expect(json).toMatchObject({
      hazards: [{ states: ['b', 'a'], betweenStates: true }],
      moves: [{ from: 'b:vault_policy.p', to: 'a:vault_policy.p', certain: true, importId: 'reader' }],
      order: [
        { state: 'b', commands: [['safeorder', 'apply', `-chdir=${relative('.', join(folder, 'b'))}`]] },
        { state: 'a' },
      ],
      states: [{ name: 'a', result: { hazards: [], counts: { create: 1 } } }, { name: 'b' }],
    });
  });

  it('keeps a secret key and a hostile state name harmless', async () => {
    const name = 'x<img src=y>\u001b[2J';
    const files = planFiles({
      [name]: { 'vault_policy.p': { create: { name: 'hunter2' }, sensitive: ['name'] } },
      b: { 'vault_policy.p': { delete: { id: 'hunter2', name: 'hunter2' }, sensitive: ['name'] } },
    });
    const report = await reportIn(folderWith(files));
    expect(report.result.hazards).toHaveLength(1);
    for (const format of ['text', 'json', 'markdown', 'sarif', 'html'] as const) {
      const text = await shown(format, report);
      expect(text).not.toContain('hunter2');
      expect(text).not.toContain(format === 'html' ? '<img' : '\u001b');
    }
  });
});
