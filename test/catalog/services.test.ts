/** Changes on Vault, Kubernetes and Helm that need more than a new order. */
import { describe, expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import type { Result } from '../../src/core/result.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { create, remove, resource, same, sketch } from '../engines/pulumi/sketch.js';
import { buildPlan, type PlanSketch } from '../support/plan-builder.js';

const catalog = await loadCatalog({ directory: import.meta.dirname });
const check = (plan: PlanSketch) => analyze(changeFromJson(buildPlan(plan)), catalog);
const stagesOf = ({ schedule }: Result) =>
  schedule?.stages.map(({ steps }) =>
    steps.map(({ verb, address, spare }) => `${verb} ${address}${spare ? ' aside' : ''}`),
  );
const costsOf = ({ schedule }: Result) => schedule?.stages.flatMap(({ costs }) => costs.map(({ kind }) => kind));

describe.each(['vault_mount', 'vault_auth_backend'])('a %s', (type) => {
  const move = (from: string, to: string) => ({ update: { path: from }, set: { path: to } });

  test.each([
    ['team', 'team/v1'],
    ['team/a/b', 'team'],
  ])('goes from %s to %s by a spare path', (from, to) => {
    const result = check({ [`${type}.a`]: move(from, to) });
    expect(stagesOf(result)).toEqual([[`update ${type}.a aside`], [`update ${type}.a`]]);
    expect(result.destroyed).toEqual([]);
  });

  test.each([
    ['team/a', 'team/b'],
    ['team', 'teams/a'],
    ['team/a', 'team/a/'],
  ])('goes from %s to %s at once', (from, to) => expect(check({ [`${type}.a`]: move(from, to) }).hazards).toEqual([]));

  test('is aside before a new one comes beneath its old path', () => {
    const result = check({ [`${type}.a`]: move('team', 'team/v1'), [`${type}.b`]: { create: { path: 'team/v2' } } });
    expect(stagesOf(result)?.[0]).toEqual([`update ${type}.a aside`]);
    expect(stagesOf(result)).toHaveLength(2);
  });

  test('swaps its path with another', () => {
    const result = check({ [`${type}.a`]: move('a', 'b'), [`${type}.b`]: move('b', 'a') });
    expect(stagesOf(result)).toHaveLength(3);
    expect(result.destroyed).toEqual([]);
  });
});

describe('Services that swap node ports', () => {
  const swap = (type: string) => {
    const spec = (port: number) => ({ spec: [{ type, port: [{ node_port: port }] }] });
    const move = (name: string, from: number, to: number) => ({
      update: { metadata: [{ name }], ...spec(from) },
      set: spec(to),
    });
    return check({
      'kubernetes_service_v1.a': move('a', 30001, 30002),
      'kubernetes_service_v1.b': move('b', 30002, 30001),
    });
  };

  test('have one of them made again, which needs consent', () => {
    expect(
      stagesOf(swap('NodePort'))
        ?.flat()
        .map((step) => step.split(' ')[0]),
    ).toEqual(['delete', 'update', 'create']);
    expect(costsOf(swap('NodePort'))).toContain('replace');
  });

  test('never give up a load balancer', () =>
    expect(swap('LoadBalancer')).toMatchObject({ schedule: null, impasse: {} }));
});

describe("an object with a release's name", () => {
  const settings = { metadata: [{ name: 'shop-settings' }] };

  test('is created once the release is gone, with no flag', () => {
    const result = check({
      'helm_release.shop': { delete: { name: 'shop' } },
      'kubernetes_config_map_v1.settings': { create: settings },
    });
    expect(stagesOf(result)).toEqual([['delete helm_release.shop'], ['create kubernetes_config_map_v1.settings']]);
    expect(costsOf(result)).toEqual([]);
  });

  test('is deleted before the release comes', () => {
    const result = check({
      'kubernetes_config_map_v1.settings': { delete: settings },
      'helm_release.shop': { create: { name: 'shop' } },
    });
    expect(stagesOf(result)).toEqual([['delete kubernetes_config_map_v1.settings'], ['create helm_release.shop']]);
  });

  test('does not bring forward an uninstall that a failure could hold back', () => {
    const { hazards } = check({
      'helm_release.shop': { delete: { name: 'shop' } },
      'kubernetes_config_map_v1.settings': { create: settings },
      'kubernetes_secret_v1.app': { delete: { metadata: [{ name: 'app' }] }, depends_on: ['helm_release.shop'] },
    });
    expect(hazards).toMatchObject([{ rule: 'helm-release-objects', remedy: { name: 'none' } }]);
  });
});

describe("Pulumi's Kubernetes provider", () => {
  function renaming(type: string, inputs: object, settings: object = {}) {
    const provider = resource('cluster', { type: 'pulumi:providers:kubernetes', inputs: settings });
    const named = (name: string) => resource(name, { type, inputs, provider: `${provider.urn}::${provider.id}` });
    const { hazards } = analyze(sketch([same(provider), create(named('new')), remove(named('old'))]).change, catalog);
    return hazards.map(({ rule, silent, remedy }) => ({ rule, silent, remedy: remedy.name }));
  }

  test('keeps a renamed release', () => {
    expect(renaming('kubernetes:helm.sh/v3:Release', { name: 'shop', namespace: 'web', chart: './chart' })).toEqual([
      { rule: 'kubernetes-helm-release-name', silent: false, remedy: 'adopt' },
    ]);
  });

  test.each([
    [{ version: '4.28.0' }, true],
    [{ version: '4.3.0' }, true],
    [{ version: '4.29.0' }, false],
    [{ version: '4.29.0', upsertExistingObjects: 'true' }, true],
    [{ version: '4.28.0', enableServerSideApply: 'false' }, false],
    [{ version: '3.30.0' }, false],
  ])('with %j loses a renamed object silently: %s', (settings, silent) => {
    const inputs = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'app' } };
    const hazards = renaming('kubernetes:core/v1:ConfigMap', inputs, settings);
    expect(hazards.some((hazard) => hazard.silent)).toBe(silent);
    expect(new Set(hazards.map(({ remedy }) => remedy))).toEqual(new Set(['adopt']));
  });
});
