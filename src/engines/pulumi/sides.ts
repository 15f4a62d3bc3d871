import { isDeepStrictEqual } from 'node:util';
import type { Attributes } from '../../core/change.js';
import { groupBy } from '../../core/graph.js';
import { DEFAULT, identityOf, known, OPAQUE, type Value } from '../../core/values.js';
import type { JsonObject } from '../json.js';
import { maskAutoNames } from './auto-names.js';
import type { Entry } from './entries.js';
import { namesOf, packageOf } from './names.js';
import { type Hidden, holdsSecret, Properties, treeOf } from './properties.js';
import type { PulumiProviders, Side } from './providers.js';
import { explainUnknown } from './references.js';
import type { ResourceState } from './state.js';

type PathReader = (path: readonly string[]) => readonly Value[];

function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

/** The bridge writes a zero value for every attribute that nobody set. */
function isSet(value: unknown): boolean {
  return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}

/** Gives each entry its attributes before and after the change. Nothing is worked out until it is read. */
export class Sides {
  private readonly byUrn: () => ReadonlyMap<string, Entry>;
  private readonly byType: () => ReadonlyMap<string, readonly Entry[]>;
  private readonly serverSet = new Map<string, ReadonlySet<string>>();

  constructor(
    entries: readonly Entry[],
    private readonly providers: PulumiProviders,
  ) {
    this.byUrn = lazy(() => new Map(entries.filter((entry) => entry.goal).map((entry) => [entry.urn, entry])));
    this.byType = lazy(() => groupBy(entries, (entry) => namesOf(entry.type).type));
  }

  before(entry: Entry, old: ResourceState): Attributes {
    const reader = lazy(() => this.storedReader(entry, old));
    return this.attributes(old, 'before', reader, () => old.inputs);
  }

  after(entry: Entry, goal: ResourceState): Attributes {
    const { old } = entry;
    if (entry.action === 'update' && old !== undefined) {
      const reader = lazy(() => this.updatedReader(entry, old, goal));
      return this.attributes(goal, 'after', reader, () => goal.inputs);
    }
    const inputs = lazy(() => maskAutoNames(entry, goal));
    const reader = lazy(() => this.createdReader(entry, goal, inputs()));
    return this.attributes(goal, 'after', reader, inputs);
  }

  private attributes(state: ResourceState, side: Side, reader: () => PathReader, inputs: () => JsonObject): Attributes {
    return {
      read: (path) =>
        path[0] === 'provider' && path.length > 1 ? this.providers.read(state, side, path.slice(1)) : reader()(path),
      tree: () => treeOf(inputs()),
    };
  }

  private properties(entry: Entry, values: JsonObject, side: Side): Properties {
    const explain = (hidden: Hidden): readonly Value[] => {
      if (hidden.reason === 'auto-name') return [DEFAULT];
      if (hidden.reason === 'unknown') return side === 'after' ? explainUnknown(entry, hidden, this.byUrn()) : [OPAQUE];
      // A secret equals itself across a change that the provider says leaves it alone.
      const changed = entry.step?.changed ?? [];
      const same = side === 'before' || (changed.length > 0 && !changed.includes(hidden.property));
      const origin = [entry.address, same ? 'old' : 'new', hidden.property, ...hidden.at, ...hidden.rest];
      return [{ kind: 'opaque', origin: origin.join('\0') }];
    };
    return new Properties(values, namesOf(entry.type), explain);
  }

  /** The outputs say what the object is. Some providers leave inputs out of them. */
  private storedReader(entry: Entry, old: ResourceState): PathReader {
    const outputs = this.properties(entry, old.outputs, 'before');
    const inputs = this.properties(entry, old.inputs, 'before');
    // A provider may build an id or another output from a secret input without marking it.
    const tainted = lazy(() => holdsSecret(old.inputs));
    const guard = (value: Value): Value => (value.kind === 'known' && tainted() ? known(value.text, true) : value);
    return (path) => {
      const [first = ''] = path;
      const id = old.id ?? entry.importing?.id;
      if (path.length === 1 && first === 'id' && id !== undefined) return [guard(known(id))];
      if (!first.startsWith('*') && outputs.propertyFor(first) === undefined) return inputs.read(path);
      if (!tainted()) return outputs.read(path);
      const given = new Set(inputs.read(path).map(identityOf));
      return outputs.read(path).map((value) => (given.has(identityOf(value)) ? value : guard(value)));
    };
  }

  /** What an update does not touch stays as it is. */
  private updatedReader(entry: Entry, old: ResourceState, goal: ResourceState): PathReader {
    const stored = this.storedReader(entry, old);
    const inputs = this.properties(entry, goal.inputs, 'after');
    const { key } = namesOf(entry.type);
    const said = entry.step?.changed ?? [];
    const earlier = this.properties(entry, old.inputs, 'before');
    const differs = (name: string): boolean => {
      const [was, is] = [old.inputs[earlier.propertyFor(name) ?? ''], goal.inputs[inputs.propertyFor(name) ?? '']];
      return was !== is && !isDeepStrictEqual(treeOf(was), treeOf(is));
    };
    return (path) => {
      const first = path[0] ?? '';
      if (first.startsWith('*') || said.some((name) => key(name) === key(first)) || differs(first))
        return inputs.read(path);
      const given = inputs.read(path);
      const kept = said.length > 0 || given.length === 0 ? stored(path) : [];
      return kept.length > 0 ? kept : given;
    };
  }

  private createdReader(entry: Entry, goal: ResourceState, values: JsonObject): PathReader {
    const inputs = this.properties(entry, values, 'after');
    return (path) => {
      const [first = ''] = path;
      if (first.startsWith('*') || inputs.propertyFor(first) !== undefined) return inputs.read(path);
      const onAws = packageOf(goal.type) === 'aws';
      if (first === 'id' || (first === 'arn' && onAws)) {
        return path.length === 1 ? [{ kind: 'fresh', address: entry.address, attribute: first }] : [];
      }
      // Before version 7 no AWS resource had a region of its own, and the unknown ARN must not stand in for it.
      if (first === 'region' && onAws) {
        const regions = this.providers.read(goal, 'after', path);
        return regions.length > 0 ? regions : [{ kind: 'opaque', origin: `${goal.provider} region` }];
      }
      if (!this.setByServer(entry.type).has(namesOf(entry.type).key(first))) return [];
      // Such as a region or a project, which a resource takes from its provider.
      const inherited = this.providers.read(goal, 'after', path).filter((value) => value.kind === 'known');
      return inherited.length > 0 ? inherited : [DEFAULT];
    };
  }

  /** A preview does not say which properties the server fills in, but the objects of that type that exist do. */
  private setByServer(token: string): ReadonlySet<string> {
    const { type, key } = namesOf(token);
    const found =
      this.serverSet.get(type) ??
      new Set(
        (this.byType().get(type) ?? []).flatMap(({ old }) =>
          Object.entries(old?.outputs ?? {})
            .filter(([name, value]) => isSet(value) && old?.inputs[name] === undefined)
            .map(([name]) => key(name)),
        ),
      );
    this.serverSet.set(type, found);
    return found;
  }
}
