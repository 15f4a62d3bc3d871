import { createHash } from 'node:crypto';
import type { Value } from '../../core/values.js';
import { fieldOf, type JsonObject } from '../json.js';
import type { Entry } from './entries.js';
import { namesOf, packageOf } from './names.js';
import { decoded, holdsSecret, Properties, UNKNOWN_TEXT } from './properties.js';
import type { ResourceState } from './state.js';
import { isDefaultProvider, parseUrn, PROVIDER_PREFIX, providerUrnOf } from './urn.js';

export type Side = 'before' | 'after';

/** Before 4.29 made it a setting, every create by server-side apply took over an object that was there. */
function upserts({ version, enableServerSideApply, upsertExistingObjects }: JsonObject): boolean {
  const minor = typeof version === 'string' ? /^v?4\.(\d+)\./.exec(version)?.[1] : undefined;
  return String(enableServerSideApply) !== 'false' && (String(upsertExistingObjects) === 'true' || Number(minor) < 29);
}

/** The native provider's settings under the names of Terraform's. A kubeconfig may hold a key, so its digest stands in. */
function asKubernetesRulesRead(inputs: JsonObject): JsonObject {
  const { kubeconfig, context, cluster } = inputs;
  const hidden = kubeconfig === undefined || kubeconfig === UNKNOWN_TEXT || holdsSecret(kubeconfig);
  const digest = (): string => createHash('sha256').update(JSON.stringify(kubeconfig)).digest('hex').slice(0, 12);
  return {
    configPath: hidden ? kubeconfig : `kubeconfig-${digest()}`,
    configContext: context,
    host: cluster,
    ...(upserts(inputs) && { upsertExistingObjects: true }),
  };
}

const OWN_NAMES = new Map(Object.entries({ configPath: 'kubeconfig', configContext: 'context', host: 'cluster' }));

/** A provider resource, as it is on one side of the update. */
export interface PulumiProviderConfiguration {
  /** Tells it from other providers. A package's default providers count as one, whatever their version. */
  readonly owner: string;
  /** Such as `aws` or `aws.eu`. */
  readonly label: string;
  /** Its settings, in Pulumi's names. Undefined when neither the preview nor the state shows them. */
  readonly values: JsonObject | undefined;
  /** Equal for two sides when a hidden value of this property is the same on both. */
  readonly originOf: (property: string) => string;
}

/** The configuration of each resource's provider. */
export class PulumiProviders {
  private readonly entries: readonly Entry[];
  private readonly configurations = new Map<string, PulumiProviderConfiguration>();
  private readonly readers = new Map<PulumiProviderConfiguration, Properties>();

  constructor(
    entries: readonly Entry[],
    private readonly config: JsonObject,
  ) {
    this.entries = entries.filter((entry) => entry.type.startsWith(PROVIDER_PREFIX));
  }

  configurationOf(resource: ResourceState, side: Side): PulumiProviderConfiguration {
    const [reference, pack] = [resource.provider ?? '', packageOf(resource.type)];
    const key = `${side} ${pack} ${reference}`;
    const configuration = this.configurations.get(key) ?? this.find(reference, pack, side);
    this.configurations.set(key, configuration);
    return configuration;
  }

  read(resource: ResourceState, side: Side, path: readonly string[]): readonly Value[] {
    const configuration = this.configurationOf(resource, side);
    const { owner, values, originOf } = configuration;
    if (values === undefined) return [{ kind: 'opaque', origin: `${owner} ${path.join('.')}` }];
    const reader =
      this.readers.get(configuration) ??
      new Properties(values, namesOf(PROVIDER_PREFIX + packageOf(resource.type)), ({ reason, property, at, rest }) => [
        { kind: 'opaque', origin: [originOf(property), reason, property, ...at, ...rest].join(' ') },
      ]);
    this.readers.set(configuration, reader);
    return reader.read(path);
  }

  private find(reference: string, pack: string, side: Side): PulumiProviderConfiguration {
    const urn = providerUrnOf(reference);
    const stored = this.entries.find(({ old }) => old !== undefined && `${old.urn}::${old.id}` === reference);
    const isDefault = urn === '' || isDefaultProvider(urn);
    const declared = isDefault ? undefined : this.entries.find((entry) => entry.urn === urn && entry.goal);
    const inputs =
      side === 'before' && stored !== undefined
        ? stored.old?.inputs
        : isDefault
          ? this.defaultInputs(pack, stored)
          : (declared?.goal ?? stored?.old)?.inputs;
    const settings = inputs && pack === 'kubernetes' ? asKubernetesRulesRead(inputs) : inputs;
    const owner = isDefault ? pack : ((stored ?? declared)?.urn ?? reference);

    // A provider that the state holds under another id is being replaced, for a reason that may be any hidden value.
    const replaced = stored === undefined && this.entries.some(({ old }) => old?.urn === urn);
    const changed = declared?.action === 'update' ? (declared.step?.changed ?? []) : undefined;
    const mayChange = (property: string): boolean =>
      replaced ||
      (changed !== undefined &&
        (changed.length === 0 || changed.some((name) => name === property || name === OWN_NAMES.get(property))));
    return {
      owner,
      label: isDefault ? pack : `${pack}.${parseUrn(urn).name}`,
      values: settings && Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, decoded(value)])),
      originOf: (property) => (side === 'after' && mayChange(property) ? `${owner} new` : owner),
    };
  }

  /**
   * A preview never shows a default provider. It takes the stack's configuration, and the state adds what the provider
   * found in the environment.
   */
  private defaultInputs(pack: string, stored: Entry | undefined): JsonObject {
    const earlier = this.entries.find((entry) => entry.type === PROVIDER_PREFIX + pack && isDefaultProvider(entry.urn));
    const configured = Object.entries(this.config).flatMap(([key, value]): [string, unknown][] =>
      key.startsWith(`${pack}:`) ? [[key.slice(pack.length + 1).replace(/^config:/, ''), value]] : [],
    );
    const recorded = (stored ?? earlier)?.old?.inputs ?? {};
    // The state may hide what the configuration spells out. That alone must not make one provider look like two.
    const comparable = configured.filter(([name]) => !holdsSecret(fieldOf(recorded, name)));
    return { ...recorded, ...Object.fromEntries(comparable) };
  }
}
