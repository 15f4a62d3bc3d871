/** The resources that the generated programs are made of, as their providers take them. */
import type { ProviderName } from '../../support/engine-env.js';
import type { Files } from '../../support/terraform-project.js';
import { AWS } from '../modules/aws-service.js';
import type { World } from '../trial.js';
import { filesWorld } from '../worlds/files.js';
import { helmWorld, kubernetesWorld } from '../worlds/kubernetes.js';
import { postgresWorld, TABLES } from '../worlds/postgres.js';
import { vaultWorld } from '../worlds/vault.js';

/** Expressions for one instance. */
export interface Arguments {
  readonly type: string;
  readonly name: string;
  readonly tier: string;
  readonly held: string;
  readonly parent?: string | undefined;
  /** The names of its members that are written inline; `apart` if they have blocks of their own. */
  readonly listed?: string | undefined;
  /** The address of its instance of the kind's data source. */
  readonly data: string;
}

export interface Kind {
  readonly provider: ProviderName;
  /** Types that can stand for the same object. */
  readonly types: readonly string[];
  readonly parent?: string;
  readonly mayLackParent?: boolean;
  /** The only names that its members can have. They are then unique only within a parent. */
  readonly names?: readonly string[];
  readonly canBeInline?: boolean;
  /** The attribute by which others name it, and that value as an expression of its name, if it can be known. */
  readonly handle?: { readonly attribute: string; readonly byName?: (name: string) => string };
  readonly data?: { readonly type: string; readonly body: (each: Arguments) => string };
  /** The attribute that must be ignored while its members have blocks of their own. */
  readonly ignoredIfApart?: string;
  readonly body: (each: Arguments) => string;
  readonly importId?: (name: string, parent: string | undefined) => string;
}

export interface Service {
  readonly world: () => Promise<World>;
  /** Parents come before their children. */
  readonly kinds: Readonly<Record<string, Kind>>;
  /** Those that the world sets. */
  readonly variables: readonly string[];
  /** The provider's settings for the second server, if there is one. */
  readonly second?: string;
  /** A setting that does not move any object. */
  readonly twin: string;
  readonly files?: Files;
}

const named = (attribute: string) => ({ attribute, byName: (name: string) => name });
const isInline = (listed: string | undefined) => listed !== undefined && listed !== 'apart';

const POSTGRESQL: Record<string, Kind> = {
  role: {
    provider: 'postgresql',
    types: ['postgresql_role'],
    handle: named('name'),
    ignoredIfApart: 'roles',
    importId: (name) => name,
    body: ({ name, tier, listed }) => `name = ${name}
      login = ${tier} != 1
      connection_limit = ${tier} > 1 ? ${tier} * 10 : null
      ${isInline(listed) ? `roles = ${listed}` : ''}`,
  },
  database: {
    provider: 'postgresql',
    types: ['postgresql_database'],
    parent: 'role',
    mayLackParent: true,
    handle: named('name'),
    importId: (name) => name,
    body: ({ name, tier, parent }) => `name = ${name}
      connection_limit = ${tier} * 20
      owner = ${parent ?? '"postgres"'}`,
  },
  schema: {
    provider: 'postgresql',
    types: ['postgresql_schema'],
    parent: 'database',
    mayLackParent: true,
    importId: (name, parent = 'postgres') => `${parent}.${name}`,
    body: ({ name, parent }) => `name = ${name}
      database = ${parent ?? '"postgres"'}
      drop_cascade = true`,
  },
  grant: {
    provider: 'postgresql',
    types: ['postgresql_grant'],
    parent: 'role',
    names: TABLES,
    body: ({ name, tier, parent }) => `role = ${parent}
      database = "postgres"
      schema = "public"
      object_type = "table"
      objects = [${name}]
      privileges = ${tier} > 1 ? ["SELECT", "INSERT"] : ["SELECT"]`,
  },
  membership: {
    provider: 'postgresql',
    types: ['postgresql_grant_role'],
    parent: 'role',
    names: ['pg_monitor', 'pg_signal_backend'],
    canBeInline: true,
    body: ({ name, parent }) => `role = ${parent}
      grant_role = ${name}`,
  },
};

const VAULT: Record<string, Kind> = {
  policy: {
    provider: 'vault',
    types: ['vault_policy'],
    importId: (name) => name,
    data: {
      type: 'vault_policy_document',
      body: ({ name, tier }) => `dynamic "rule" {
          for_each = range(${tier})
          content {
            path = "\${${name}}/\${rule.value}/*"
            capabilities = ["read"]
          }
        }`,
    },
    body: ({ name, data }) => `name = ${name}
      policy = ${data}.hcl`,
  },
  mount: {
    provider: 'vault',
    types: ['vault_mount'],
    handle: named('path'),
    importId: (name) => name,
    body: ({ name, tier }) => `path = ${name}
      type = "kv"
      description = ${tier} > 1 ? "tier \${${tier}}" : null`,
  },
  secret: {
    provider: 'vault',
    types: ['vault_generic_secret', 'vault_kv_secret'],
    parent: 'mount',
    importId: (name, parent) => `${parent}/${name}`,
    body: ({ name, tier, parent }) => `path = "\${${parent}}/\${${name}}"
      data_json = jsonencode({ tier = "tier \${${tier}}" })`,
  },
  auth: {
    provider: 'vault',
    types: ['vault_auth_backend'],
    handle: named('path'),
    importId: (name) => name,
    body: ({ name, tier }) => `path = ${name}
      type = "approle"
      description = "tier \${${tier}}"`,
  },
  role: {
    provider: 'vault',
    types: ['vault_approle_auth_backend_role'],
    parent: 'auth',
    importId: (name, parent) => `auth/${parent}/role/${name}`,
    body: ({ name, tier, parent }) => `backend = ${parent}
      role_name = ${name}
      token_ttl = ${tier} * 600`,
  },
  group: {
    provider: 'vault',
    types: ['vault_identity_group'],
    handle: { attribute: 'id' },
    body: ({ name, tier, listed }) => `name = ${name}
      external_member_entity_ids = true
      metadata = { tier = ${tier} }
      ${isInline(listed) ? `policies = ${listed}` : listed ? 'external_policies = true' : ''}`,
  },
  attachment: {
    provider: 'vault',
    types: ['vault_identity_group_policies'],
    parent: 'group',
    names: ['auditor', 'operator'],
    canBeInline: true,
    body: ({ name, parent }) => `group_id = ${parent}
      policies = [${name}]
      exclusive = false`,
  },
};

const metadata = ({ name, tier, parent }: Arguments) => `metadata {
    name = ${parent ? name : `"\${var.prefix}\${${name}}"`}
    ${parent ? `namespace = ${parent}` : ''}
    labels = ${tier} > 1 ? { tier = ${tier} } : null
  }`;

const kubernetes = (type: string, body: Kind['body']): Kind => ({
  provider: 'kubernetes',
  types: [`kubernetes_${type}`, `kubernetes_${type}_v1`],
  parent: 'namespace',
  importId: (name, parent) => `\${var.prefix}${parent}/${name}`,
  body: (each) => `${metadata(each)}\n${body(each)}`,
});

const KUBERNETES: Record<string, Kind> = {
  namespace: {
    provider: 'kubernetes',
    types: ['kubernetes_namespace', 'kubernetes_namespace_v1'],
    handle: { attribute: 'metadata[0].name', byName: (name) => `"\${var.prefix}\${${name}}"` },
    importId: (name) => `\${var.prefix}${name}`,
    body: metadata,
  },
  settings: kubernetes('config_map', ({ tier }) => `data = { workers = ${tier} }`),
  claim: kubernetes(
    'persistent_volume_claim',
    () => `wait_until_bound = false
      spec {
        access_modes = ["ReadWriteOnce"]
        resources { requests = { storage = "1Gi" } }
      }`,
  ),
  service: kubernetes(
    'service',
    ({ held }) => `spec {
        type = "NodePort"
        dynamic "port" {
          for_each = [${held}]
          content {
            port = 80
            node_port = var.first_port + port.value
          }
        }
      }`,
  ),
};

const RELEASE: Kind = {
  provider: 'helm',
  types: ['helm_release'],
  parent: 'namespace',
  body: ({ name, tier, parent }) => `name = ${name}
    namespace = ${parent}
    chart = "\${path.root}/chart"
    wait = false
    values = [yamlencode({ workers = ${tier} })]`,
};

const CHART = {
  'chart/Chart.yaml': 'apiVersion: v2\nname: worker\nversion: 1.0.0\n',
  'chart/templates/settings.yaml': `apiVersion: v1
kind: ConfigMap
metadata: { name: '{{ .Release.Name }}' }
data: { workers: '{{ .Values.workers }}' }
`,
  'chart/templates/claim.yaml': `apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: '{{ .Release.Name }}' }
spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
`,
};

const FILE: Kind = {
  provider: 'local',
  types: ['local_file', 'local_sensitive_file'],
  body: ({ name, tier }) => `filename = "\${var.folder}/\${${name}}"
    content = "tier \${${tier}}"
    file_permission = ${tier} > 2 ? "0600" : "0644"`,
};

const CLUSTER = { variables: ['prefix', 'first_port'], twin: '' };

export const SERVICES = {
  postgresql: {
    world: postgresWorld,
    kinds: POSTGRESQL,
    variables: ['second'],
    second: 'port = var.second',
    twin: 'connect_timeout = 20',
  },
  vault: {
    world: vaultWorld,
    kinds: VAULT,
    variables: ['second'],
    second: 'address = var.second',
    twin: 'max_retries = 1',
  },
  kubernetes: { ...CLUSTER, world: kubernetesWorld, kinds: KUBERNETES },
  helm: { ...CLUSTER, world: helmWorld, kinds: { namespace: KUBERNETES.namespace, release: RELEASE }, files: CHART },
  files: { world: filesWorld, kinds: { file: FILE }, variables: ['folder'], twin: '' },
  aws: AWS,
} satisfies Record<string, Service>;

export type ServiceName = keyof typeof SERVICES;
