/** Objects outside the state, on a real Kubernetes API server. */
import { expect, it, onTestFinished } from 'vitest';
import { startKubernetes } from '../../support/kubernetes.js';
import { flat, projectOn } from './project.js';

const SHOP = '/api/v1/namespaces/shop';

const PROGRAM = `
resource "kubernetes_namespace_v1" "each" {
  for_each = toset(["shop", "new"])
  metadata { name = each.key }
}
resource "kubernetes_config_map_v1" "settings" {
  for_each = kubernetes_namespace_v1.each
  metadata {
    name      = "settings"
    namespace = each.value.metadata[0].name
  }
  data = { workers = "8" }
}
resource "kubernetes_secret_v1" "each" {
  for_each = toset(["login", "absent"])
  metadata {
    name      = each.key
    namespace = kubernetes_namespace_v1.each["shop"].metadata[0].name
  }
  data = { password = "new-canary" }
}`;

interface Stored {
  readonly metadata: { readonly uid: string };
  readonly data?: Record<string, string>;
}

it('finds what is there and nothing else, and imports the very objects', async () => {
  const cluster = await startKubernetes();
  onTestFinished(cluster.stop);
  await cluster.create('/api/v1/namespaces', { metadata: { name: 'shop' } });
  await cluster.create(`${SHOP}/configmaps`, { metadata: { name: 'settings' }, data: { workers: '2' } });
  await cluster.create(`${SHOP}/secrets`, { metadata: { name: 'login' }, stringData: { password: 'old-canary' } });
  // A namesake in another namespace is another object.
  await cluster.create('/api/v1/namespaces/default/secrets', { metadata: { name: 'absent' } });
  const read = () =>
    Promise.all(['', '/configmaps/settings', '/secrets/login'].map((path) => cluster.get<Stored>(SHOP + path)));
  const before = await read();
  const project = await projectOn('tofu', 'kubernetes', cluster.env, { 'main.tf': PROGRAM });

  const { preflight } = await project.preflight();
  expect(preflight?.existing.map(({ id }) => id).sort()).toEqual(['shop', 'shop/login', 'shop/settings']);
  expect(preflight?.absent.toSorted()).toEqual([
    'kubernetes_config_map_v1.settings["new"]',
    'kubernetes_namespace_v1.each["new"]',
    'kubernetes_secret_v1.each["absent"]',
  ]);
  expect(await read()).toEqual(before);

  const run = await project.safeorder(['apply', '-auto-approve', '--import=*']);
  expect(run.exitCode, run.all).toBe(0);
  expect(flat(run.all)).toContain('data.workers "2" → "8"');
  expect(run.all).not.toContain('canary');
  const after = await read();
  expect(after.map(({ metadata }) => metadata.uid)).toEqual(before.map(({ metadata }) => metadata.uid));
  expect(after.map(({ data }) => data)).toEqual([undefined, { workers: '8' }, { password: btoa('new-canary') }]);
  await project.must('plan', '-detailed-exitcode');
});
