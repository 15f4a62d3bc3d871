/** Kinds of hazard against a real Kubernetes API server. */
import { expect } from 'vitest';
import type { HazardCase } from '../terraform/scenario.js';
import { testHazardCase } from '../terraform/suites.js';
import { clusterWorld, type ClusterWorld } from './worlds.js';

type Case = HazardCase<ClusterWorld>;

const shop = (lines = '') => `
  resource "kubernetes_namespace_v1" "shop" {
    metadata { name = "shop" }
    ${lines}
  }`;
const IN_SHOP = 'kubernetes_namespace_v1.shop.metadata[0].name';
const CREATE_FIRST = 'lifecycle { create_before_destroy = true }';
const configMap = (label: string, name: string, namespace: string, lines = '') => `
  resource "kubernetes_config_map_v1" "${label}" {
    metadata {
      name      = "${name}"
      namespace = ${namespace}
    }
    ${lines}
  }`;

const service = (name: string) => ({
  'main.tf': `${shop()}
    resource "kubernetes_service_v1" "web" {
      metadata {
        name      = "${name}"
        namespace = ${IN_SHOP}
      }
      spec {
        type = "NodePort"
        port {
          port      = 80
          node_port = 30080
        }
      }
      ${CREATE_FIRST}
    }`,
});
const nodePort: Case = {
  name: 'exclusive: a node port that passes to a new Service',
  before: service('web'),
  after: service('storefront'),
  world: clusterWorld,
  plain: { fails: /provided port is already allocated/ },
  rules: ['kubernetes-service-node-port'],
  flags: ['--allow-gap'],
  async verify(world) {
    expect(await world.list('namespaces/shop/services')).toMatchObject([
      { metadata: { name: 'storefront' }, spec: { ports: [{ nodePort: 30080 }] } },
    ]);
  },
};

/** The limit is the user's own, so the rule is too. */
const withQuota = (release: number) => ({
  'safeorder.yaml': `
    version: 1
    rules:
      - id: shop-config-maps
        kind: quota
        fact: The namespace shop holds two ConfigMaps at most.
        error: exceeded quota
        retry: { error: exceeded quota, seconds: 60 }
        type: kubernetes_config_map_v1
        scope: metadata.namespace
        limit: 2`,
  'main.tf': `${shop()}
    resource "kubernetes_resource_quota_v1" "shop" {
      metadata {
        name      = "limits"
        namespace = ${IN_SHOP}
      }
      spec { hard = { configmaps = 2 } }
    }
    ${configMap('features', 'features', 'kubernetes_resource_quota_v1.shop.metadata[0].namespace')}
    ${configMap('settings', `settings-${release}`, 'kubernetes_resource_quota_v1.shop.metadata[0].namespace', CREATE_FIRST)}`,
});
const fullQuota: Case = {
  name: 'quota: a ConfigMap that is replaced in a full namespace',
  before: withQuota(1),
  after: withQuota(2),
  world: clusterWorld,
  plain: { fails: /exceeded quota/ },
  rules: ['shop-config-maps'],
  flags: ['--allow-gap'],
  verify: async (world) => expect(await world.names('namespaces/shop/configmaps')).toEqual(['features', 'settings-2']),
};

const expectSettings = async (world: ClusterWorld) =>
  expect(await world.names('namespaces/shop/configmaps'), 'the ConfigMap').toEqual(['settings']);

/** The namespace waits for something slow, as it would for a cluster's add-ons; the ConfigMap waits for nothing. */
const plainName: Case = {
  name: 'missing: a namespace that is named by a plain string',
  before: { 'main.tf': 'resource "terraform_data" "cluster" {}' },
  after: {
    'main.tf': `
      resource "terraform_data" "cluster" {}
      resource "terraform_data" "addons" {
        provisioner "local-exec" { command = "sleep 4" }
      }
      ${shop('depends_on = [terraform_data.addons]')}
      ${configMap('settings', 'settings', '"shop"')}`,
  },
  world: clusterWorld,
  plain: { fails: /namespaces "shop" not found/ },
  rules: ['kubernetes-namespace-exists'],
  verify: expectSettings,
};

const generation = (number: number) => ({
  'main.tf': `
    resource "terraform_data" "generation" { input = ${number} }
    ${shop('lifecycle { replace_triggered_by = [terraform_data.generation] }')}
    ${configMap('settings', 'settings', IN_SHOP)}`,
});
const replacedNamespace: Case = {
  name: 'lost-child: a namespace that is replaced under its ConfigMap',
  before: generation(1),
  after: generation(2),
  world: clusterWorld,
  plain: { silently: /the ConfigMap/ },
  rules: ['kubernetes-namespace-contents'],
  async verify(world) {
    expect((await world.namespaces()).shop).not.toBe(world.start.shop);
    await expectSettings(world);
  },
};

[nodePort, fullQuota, plainName, replacedNamespace].forEach(testHazardCase);
