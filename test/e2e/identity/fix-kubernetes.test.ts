/** Objects that go from one resource type to another, on a real Kubernetes API server. */
import { expect } from 'vitest';
import type { Kubernetes } from '../../support/kubernetes.js';
import { casesOn } from './harness.js';
import { KUBERNETES } from './services.js';

const testCase = casesOn({ cluster: KUBERNETES });

const SHOP = '/api/v1/namespaces/shop';

/** An object that is deleted and made again gets another UID. */
async function uidsOf(cluster: Kubernetes, paths: readonly string[]) {
  const uidOf = async (path: string) => (await cluster.get<{ metadata: { uid: string } }>(SHOP + path))?.metadata.uid;
  return Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await uidOf(path)])));
}

/** The marks are the UIDs of the namespace, of a secret in it that no state knows, and of the objects at `paths`. */
function marking(...paths: string[]) {
  const all = ['', '/secrets/manual', ...paths];
  return {
    async seed({ cluster }: { cluster: Kubernetes }) {
      await cluster.create(`${SHOP}/secrets`, { metadata: { name: 'manual' } });
      const uids = await uidsOf(cluster, all);
      expect(Object.values(uids)).not.toContain(undefined);
      return uids;
    },
    verify: async ({ cluster }: { cluster: Kubernetes }, uids: object) =>
      expect(await uidsOf(cluster, all), 'the UIDs').toEqual(uids),
  };
}

const TAKEN = { fails: /already exists|being terminated|being deleted/, loses: /the UIDs/ };

const namespace = (type: string) => `
  resource "${type}" "shop" {
    metadata { name = "shop" }
  }`;
const settings = (type: string, name: string) => `
  resource "${type}" "settings" {
    metadata {
      name      = "settings"
      namespace = ${name}
    }
    data = { workers = "8" }
  }\n`;
const IN_SHOP = 'kubernetes_namespace_v1.shop.metadata[0].name';
const VERSIONED = namespace('kubernetes_namespace_v1') + settings('kubernetes_config_map_v1', IN_SHOP);

testCase({
  name: 'a namespace and its config map that go to the versioned types',
  engine: 'terraform',
  before:
    namespace('kubernetes_namespace') + settings('kubernetes_config_map', 'kubernetes_namespace.shop.metadata[0].name'),
  after: VERSIONED,
  plain: TAKEN,
  fix: { writes: /to = kubernetes_config_map_v1\.settings\n {2}id = "shop\/settings"/ },
  ...marking('/configmaps/settings'),
});

testCase({
  name: 'a namespace that becomes a manifest',
  engine: 'terraform',
  before: VERSIONED,
  after: `
    resource "kubernetes_manifest" "shop" {
      manifest = { apiVersion = "v1", kind = "Namespace", metadata = { name = "shop" } }
    }${settings('kubernetes_config_map_v1', 'kubernetes_manifest.shop.manifest.metadata.name')}`,
  plain: TAKEN,
  fix: { writes: /id = "apiVersion=v1,kind=Namespace,name=shop"/ },
  ...marking('/configmaps/settings'),
});

const claims = (type: string) => ({
  'main.tf': `${namespace('kubernetes_namespace_v1')}
    module "disks" {
      source    = "./disks"
      namespace = ${IN_SHOP}
    }\n`,
  'disks/main.tf': `
    variable "namespace" {}
    resource "${type}" "disk" {
      for_each         = toset(["orders", "images"])
      wait_until_bound = false
      metadata {
        name      = each.key
        namespace = var.namespace
      }
      spec {
        access_modes = ["ReadWriteOnce"]
        resources { requests = { storage = "1Gi" } }
      }
    }\n`,
});
testCase({
  name: 'volume claims in a module that go to the versioned type',
  engine: 'tofu',
  before: claims('kubernetes_persistent_volume_claim'),
  after: claims('kubernetes_persistent_volume_claim_v1'),
  plain: TAKEN,
  fix: { writes: /removed \{\n {2}from = module\.disks\.kubernetes_persistent_volume_claim\.disk\n/ },
  ...marking('/persistentvolumeclaims/orders', '/persistentvolumeclaims/images'),
});
