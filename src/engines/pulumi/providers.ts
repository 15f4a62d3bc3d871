import { createHash } from 'node:crypto';
import type { Value } from '../../core/values.js';
import type { JsonObject } from '../json.js';
import type { Entry } from './entries.js';
import { namesOf, packageOf } from './names.js';
import { decoded, holdsSecret, Properties, UNKNOWN_TEXT } from './properties.js';
import type { ResourceState } from './state.js';
import { isDefaultProvider, PROVIDER_PREFIX, providerUrnOf } from './urn.js';

export type Side = 'before' | 'after';

/** The native provider's settings under the names of Terraform's. A kubeconfig may hold a key, so its digest stands in. */
function asKubernetesRulesRead({ kubeconfig, context, cluster }: JsonObject): JsonObject {
  const hidden = kubeconfig === undefined || kubeconfig === UNKNOWN_TEXT || holdsSecret(kubeconfig);
  const digest = (): string => createHash('sha256').update(JSON.stringify(kubeconfig)).digest('hex').slice(0, 12);
  return { configPath: hidden ? kubeconfig : `kubeconfig-${digest()}`, configContext: context, host: cluster };
}

/** The configuration of each resource's provider. */
export class Providers {
  private readonly entries: readonly Entry[];
  private readonly readers = new Map<string, Properties | undefined>();

  constructor(
    entries: readonly Entry[],
    private readonly config: JsonObject,
  ) {
    this.entries = entries.filter((entry) => entry.type.startsWith(PROVIDER_PREFIX));
  }

  read(resource: ResourceState, side: Side, path: readonly string[]): readonly Value[] {
    const reference = resource.provider ?? '';
    const key = `${side} ${packageOf(resource.type)} ${reference}`;
    if (!this.readers.has(key)) this.readers.set(key, this.readerOf(reference, packageOf(resource.type), side));
    return this.readers.get(key)?.read(path) ?? [{ kind: 'opaque', origin: `${reference} ${path.join('.')}` }];
  }

  private readerOf(reference: string, pack: string, side: Side): Properties | undefined {
    const inputs = this.inputsOf(reference, pack, side);
    if (inputs === undefined) return undefined;
    const settings = pack === 'kubernetes' ? asKubernetesRulesRead(inputs) : inputs;
    const values = Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, decoded(value)]));
    return new Properties(values, namesOf(PROVIDER_PREFIX + pack), ({ reason, property, at, rest }) => {
      // A hidden value is at least the same for all of one provider's resources.
      const owner = isDefaultProvider(providerUrnOf(reference)) ? pack : reference;
      const origin = [owner, reason, property, ...at, ...rest].join(' ');
      return [{ kind: 'opaque', origin }];
    });
  }

  private inputsOf(reference: string, pack: string, side: Side): JsonObject | undefined {
    const urn = providerUrnOf(reference);
    const stored = this.entries.find(({ old }) => old !== undefined && `${old.urn}::${old.id}` === reference)?.old;
    if (side === 'before' && stored !== undefined) return stored.inputs;
    if (urn !== '' && !isDefaultProvider(urn)) {
      return (this.entries.find((entry) => entry.urn === urn && entry.goal)?.goal ?? stored)?.inputs;
    }
    // A preview never shows a default provider. It takes the stack's configuration, and the state adds what the
    // provider found in the environment.
    const earlier = this.entries.find((entry) => entry.type === PROVIDER_PREFIX + pack && isDefaultProvider(entry.urn));
    const configured = Object.entries(this.config).flatMap(([key, value]): [string, unknown][] =>
      key.startsWith(`${pack}:`) ? [[key.slice(pack.length + 1).replace(/^config:/, ''), value]] : [],
    );
    return { ...(stored ?? earlier?.old)?.inputs, ...Object.fromEntries(configured) };
  }
}
