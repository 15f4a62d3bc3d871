/** Reads the configuration of the provider that manages a resource: its account, region, host and the like. */
import { identityOf, known, OPAQUE, type Value } from '../../core/values.js';
import { fieldOf, objectOf } from '../json.js';
import { blockOf } from './address.js';
import { isExpression, referencesIn } from './configuration.js';
import type { PlanJson, ResourceChange } from './plan-json.js';

// Provider settings are often credentials, and the JSON does not mark them.
const scalars = (json: unknown): Value[] =>
  [json]
    .flat()
    .flatMap((each) =>
      ['string', 'number', 'boolean'].includes(typeof each) && each !== '' ? [known(String(each), true)] : [],
    );

export class Providers {
  /** By configuration, then by path. */
  private readonly values = new Map<string, Map<string, readonly Value[]>>();
  /** A scope has several settings, which are read one after the other. */
  private latest:
    { change: ResourceChange; key: string | undefined; settings: Map<string, readonly Value[]> } | undefined;

  constructor(private readonly plan: PlanJson) {}

  read(change: ResourceChange, path: readonly string[]): readonly Value[] {
    if (this.latest?.change !== change) {
      const { configuration } = this.plan;
      const block = configuration.blocks.get(blockOf(change.address));
      const key = block && configuration.providerKeyOf(block);
      const owner = key ?? `?${String(change.provider_name)}`;
      const settings = this.values.get(owner) ?? new Map<string, readonly Value[]>();
      this.values.set(owner, settings);
      this.latest = { change, key, settings };
    }
    const { key, settings } = this.latest;
    const name = path.join('.');
    let values = settings.get(name);
    if (values === undefined)
      settings.set(name, (values = key === undefined ? this.agreed(change, path) : this.of(key, path)));
    return values;
  }

  /** The keys of every configuration of a resource's provider. */
  keysFor(change: ResourceChange): string[] {
    const source = String(change.provider_name);
    const short = source.slice(source.lastIndexOf('/') + 1).split('.')[0];
    return Object.entries(this.plan.configuration.providers)
      .filter(([, config]) => fieldOf(config, 'full_name') === source || fieldOf(config, 'name') === short)
      .filter(
        ([, config]) => fieldOf(config, 'module_address') === undefined || fieldOf(config, 'expressions') !== undefined,
      )
      .map(([key]) => key);
  }

  /** The JSON does not say which configuration managed a resource that has left the program. */
  private agreed(change: ResourceChange, path: readonly string[]): readonly Value[] {
    const readings = this.keysFor(change).map((key) => this.of(key, path));
    return new Set(readings.map((values) => values.map(identityOf).join())).size > 1 ? [OPAQUE] : (readings[0] ?? []);
  }

  private of(key: string, path: readonly string[]): readonly Value[] {
    const config = objectOf(fieldOf(this.plan.configuration.providers, key));
    let bodies: readonly unknown[] = [config.expressions];
    for (const name of path) {
      bodies = bodies.flatMap((body) => {
        if (!isExpression(body)) return fieldOf(body, name) ?? [];
        return 'constant_value' in body ? { constant_value: fieldOf(body.constant_value, name) } : body;
      });
    }
    return bodies.filter(isExpression).flatMap((expression) => {
      if ('constant_value' in expression) return scalars(expression.constant_value);
      const [[first, second, third] = [], other] = referencesIn(expression);
      const plainVariable =
        first?.name === 'var' && second?.key === undefined && !third && !other && !config.module_address;
      const variable = plainVariable ? fieldOf(this.plan.json.variables, second?.name ?? '') : undefined;
      if (variable !== undefined && typeof fieldOf(variable, 'value') !== 'object')
        return scalars(fieldOf(variable, 'value'));
      return [{ kind: 'opaque', origin: `provider ${key} ${path.join('.')}` }];
    });
  }
}
