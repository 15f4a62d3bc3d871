/**
 * Writes what `terraform show -json` would print for a plan given in the notation of the rules' examples
 * (docs/writing-rules.md):
 *
 *     buildPlan({
 *       'aws_lb.a': { replace: { name: 'a' }, set: { name: 'b' } },
 *       'aws_lb_listener.a': { update: { load_balancer_arn: '=aws_lb.a.arn' } },
 *     })
 *
 * The configuration of a module's resource names the other resources of that module. A reference across modules shows
 * as a variable, with no call that sets it.
 */
import type { ExampleResource } from '../../src/catalog/format.js';
import {
  type Address,
  blockOf,
  modulePrefixOf,
  parseAddress,
  segmentsOf,
} from '../../src/engines/terraform/address.js';

export type ResourceSketch = ExampleResource;
export type PlanSketch = Record<string, ResourceSketch>;

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests reach freely into the plan to vary it
type Json = any;

const ACTIONS = ['create', 'keep', 'update', 'replace', 'delete', 'forget'] as const;
const COMPUTED = '(computed)';
const OPAQUE = '(unknown)';
const UNKNOWN = Symbol('unknown');
/** An unknown has to come from somewhere: from a data source that is read during apply, by way of a local. */
const LATE_READ = {
  address: 'data.external.late',
  mode: 'data',
  type: 'external',
  name: 'late',
  provider_name: 'registry.terraform.io/hashicorp/external',
  change: { actions: ['read'], before: null, after: {}, after_unknown: { result: true } },
};

interface Item extends Address {
  readonly address: string;
  readonly sketch: ResourceSketch;
  readonly action: (typeof ACTIONS)[number];
  readonly provider: string;
  /** As written, with references not yet followed. */
  readonly before?: Json;
  readonly after?: Json;
  /** What the program says. */
  readonly configured?: Json;
}

const isMap = (value: unknown): value is Record<string, Json> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isReference = (value: unknown): value is string => typeof value === 'string' && /^=[a-z_][\w-]*\./i.test(value);
const mapValues = (map: Json, change: (value: Json, name: string) => Json) =>
  Object.fromEntries(Object.entries(map).map(([name, value]) => [name, change(value, name)]));
const without = (map: Json, drop: (value: Json, name: string) => boolean) =>
  Object.fromEntries(Object.entries(map).filter(([name, value]) => !drop(value, name)));
const leaves = (value: Json): Json[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(leaves) : [value];

export function mapLeaves(value: Json, change: (leaf: Json) => Json): Json {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change));
  return isMap(value) ? mapValues(value, (item) => mapLeaves(item, change)) : change(value);
}

const readsLate = ({ configured }: Item): boolean => leaves(configured).includes(OPAQUE);

function itemOf(address: string, sketch: ResourceSketch): Item {
  const parsed = parseAddress(address);
  const [action, second] = ACTIONS.filter((name) => sketch[name] !== undefined);
  if (!parsed) throw new Error(`${address} is not a resource address.`);
  if (!action || second) throw new Error(`${address} needs exactly one of ${ACTIONS.join(', ')}.`);
  if (sketch.set && action !== 'update' && action !== 'replace') throw new Error(`${address}: ${action} takes no set.`);

  const stated = sketch[action];
  const isNew = action === 'create' || action === 'replace';
  const givenByServer = (_: Json, name: string) => action !== 'create' && (name === 'id' || name === 'arn');
  const configured = { ...without(stated, givenByServer), ...sketch.set };
  const before = action === 'create' ? undefined : { id: madeUp(address, 'id'), ...stated };
  const after = isNew
    ? {
        id: COMPUTED,
        ...mapValues(
          without(stated, (_, name) => name !== 'arn'),
          () => COMPUTED,
        ),
        ...configured,
      }
    : { ...before, ...sketch.set };
  const remains = action !== 'delete' && action !== 'forget';
  const provider = parsed.type.split('_')[0] as string;
  return { ...parsed, address, sketch, action, provider, before, ...(remains && { after, configured }) };
}

function madeUp(address: string, attribute: string): string {
  return `${attribute}-of-${address.replace(/\W+/g, '-')}`;
}

/** Splits "=aws_lb.a[0].arn" into the resource and the path within it. */
function follow(reference: string, items: Map<string, Item>): { target: Item; path: (string | number)[] } {
  const segments = segmentsOf(reference.slice(1));
  for (let length = 2; length < segments.length; length++) {
    const target = items.get(
      segments
        .slice(0, length)
        .map(({ text }) => text)
        .join('.'),
    );
    const path = segments.slice(length).flatMap(({ name, key }) => (key === undefined ? [name] : [name, key]));
    if (target) return { target, path };
  }
  throw new Error(`${reference} names no attribute of a resource in this plan.`);
}

/** Gives each object the attributes that others refer to, where its sketch leaves them out. */
function addReferredAttributes(items: Map<string, Item>): void {
  const references = [...items.values()].flatMap(({ before, after }) => leaves([before, after])).filter(isReference);
  for (const reference of references) {
    const { target, path } = follow(reference, items);
    const name = path[0] as string;
    const old = madeUp(target.address, name);
    if (target.before && !(name in target.before)) target.before[name] = old;
    const isNew = target.action === 'create' || target.action === 'replace';
    if (target.after && !(name in target.after)) target.after[name] = isNew ? COMPUTED : old;
  }
}

function evaluate(value: Json, side: 'before' | 'after', items: Map<string, Item>): Json {
  return mapLeaves(value, (leaf) => {
    if (leaf === COMPUTED || leaf === OPAQUE) {
      if (side === 'before') throw new Error(`An old object cannot hold ${leaf}. Put it under set.`);
      return UNKNOWN;
    }
    if (!isReference(leaf)) return leaf;
    const { target, path } = follow(leaf, items);
    if (!target[side]) throw new Error(`${leaf} is read ${side} the change, when that resource does not exist.`);
    let found = target[side];
    for (const step of path) {
      // As in a rule's paths, a block's index may be left out.
      if (Array.isArray(found) && typeof step === 'string') found = found[0];
      if (typeof found === 'object') found = found?.[step];
    }
    if (found === undefined) throw new Error(`${leaf} is not stated in ${target.address}.`);
    return evaluate(found, side, items);
  });
}

/** The engine leaves an unknown out of a map, and writes it as null in a list. */
function knownPart(value: Json): Json {
  if (Array.isArray(value)) return value.map(knownPart);
  if (isMap(value))
    return mapValues(
      without(value, (item) => item === UNKNOWN),
      knownPart,
    );
  return value === UNKNOWN ? null : value;
}

function unknownMask(value: Json): Json {
  if (Array.isArray(value)) return value.map(unknownMask);
  return isMap(value) ? without(mapValues(value, unknownMask), (mask) => mask === false) : value === UNKNOWN;
}

function sensitiveMask({ sketch }: Item, values: Json): Json {
  return values ? Object.fromEntries((sketch.sensitive ?? []).map((name) => [name, true])) : false;
}

function naming({ address, type, name, key, provider }: Item): Json {
  const source = provider === 'terraform' ? 'terraform.io/builtin' : 'registry.terraform.io/hashicorp';
  return {
    address,
    mode: 'managed',
    type,
    name,
    ...(key !== undefined && { index: key }),
    provider_name: `${source}/${provider}`,
  };
}

function resourceChange(item: Item, items: Map<string, Item>): Json {
  const { address, action, sketch } = item;
  const before = item.before ? evaluate(item.before, 'before', items) : null;
  const after = item.after ? evaluate(item.after, 'after', items) : null;
  const differs = (name: string) => JSON.stringify(before[name]) !== JSON.stringify(after[name]);
  const changed = before && after ? Object.keys(item.configured).filter(differs) : [];
  if (action === 'keep' && changed.length > 0) {
    throw new Error(`${address} cannot be kept: its ${changed[0]} changes with what it refers to.`);
  }
  const replacement = sketch.create_before_destroy ? ['create', 'delete'] : ['delete', 'create'];
  const replacedBecause = changed.length > 0 ? 'replace_because_cannot_update' : 'replace_by_request';
  const reasons: Json = { replace: replacedBecause, delete: 'delete_because_no_resource_config' };
  const identityOf = (values: Json) => without(values, (_, name) => !sketch.identity?.includes(name));
  return {
    ...naming(item),
    ...(sketch.moved_from && { previous_address: sketch.moved_from }),
    ...(item.modules.length > 0 && { module_address: modulePrefixOf(address).slice(0, -1) }),
    change: {
      actions: action === 'replace' ? replacement : [action === 'keep' ? 'no-op' : action],
      before,
      after: knownPart(after),
      after_unknown: after ? unknownMask(after) : {},
      before_sensitive: sensitiveMask(item, before),
      after_sensitive: sensitiveMask(item, after),
      ...(action === 'replace' && changed.length > 0 && { replace_paths: changed.map((name) => [name]) }),
      ...(before && sketch.identity && { before_identity: identityOf(before) }),
    },
    ...(reasons[action] && { action_reason: reasons[action] }),
  };
}

/** The state records whole blocks, and all that they in turn depend on. */
function recordedDependencies(item: Item, items: Map<string, Item>): string[] {
  const reached = new Set([item]);
  for (const { before, sketch } of reached) {
    for (const reference of leaves(before).filter(isReference)) reached.add(follow(reference, items).target);
    for (const name of sketch.depends_on ?? []) {
      const exact = items.get(name);
      const named = exact ? [exact] : [...items.values()].filter(({ address }) => blockOf(address) === name);
      if (named.length === 0) throw new Error(`${item.address} depends on ${name}, which is not in this plan.`);
      for (const other of named) if (other.before) reached.add(other);
    }
  }
  const blocks = new Set([...reached].map(({ address }) => blockOf(address)));
  blocks.delete(blockOf(item.address));
  return [...blocks, ...(readsLate(item) ? [LATE_READ.address] : [])].sort();
}

function stateOf(items: Map<string, Item>): Json {
  const root = {};
  for (const item of items.values()) {
    if (!item.before) continue;
    let module: Json = root;
    const segments = segmentsOf(item.address).map(({ text }) => text);
    for (let depth = 1; depth <= item.modules.length; depth++) {
      const address = segments.slice(0, depth * 2).join('.');
      const children: Json[] = (module.child_modules ??= []);
      module = children.find((child) => child.address === address) ?? children[children.push({ address }) - 1];
    }
    const values = evaluate(item.before, 'before', items);
    const depends_on = recordedDependencies(item, items);
    (module.resources ??= []).push({
      ...naming(item),
      schema_version: 0,
      values,
      sensitive_values: sensitiveMask(item, values),
      ...(depends_on.length > 0 && { depends_on }),
      ...(item.sketch.identity && { identity: without(values, (_, name) => !item.sketch.identity?.includes(name)) }),
    });
  }
  return { format_version: '1.0', terraform_version: '1.15.5', values: { root_module: root } };
}

/** The engine lists each traversal with every shorter one that still names a resource. */
function referencesOf(leaf: Json, owner: Item, path: string, items: Map<string, Item>): string[] {
  const variable = `var.${madeUp(owner.address, path).replaceAll('-', '_')}`;
  if (leaf === OPAQUE) return [variable.replace('var.', 'local.')];
  if (!isReference(leaf)) return [];
  const { target } = follow(leaf, items);
  const prefix = modulePrefixOf(target.address);
  if (prefix !== modulePrefixOf(owner.address)) return [variable];
  const local = target.address.slice(prefix.length);
  return [...new Set([leaf.slice(1 + prefix.length), local, blockOf(local)])];
}

/** A list of maps is taken for a block, which has an expression for each of its attributes. */
function expressionsOf(body: Json, referencesIn: (leaf: Json, path: string) => string[], above = ''): Json {
  return mapValues(
    without(body, (value) => value === COMPUTED || value === null),
    (value, name) => {
      if (Array.isArray(value) && value.length > 0 && value.every(isMap)) {
        return value.map((block) => expressionsOf(block, referencesIn, `${above}${name}_`));
      }
      const references = leaves(value).flatMap((leaf) => referencesIn(leaf, above + name));
      return references.length > 0 ? { references } : { constant_value: value };
    },
  );
}

/** Instances share one block: it refers to all that any of them does, and holds a constant only where they agree. */
function blockExpressions(instances: Item[], items: Map<string, Item>): Json {
  const each = instances.map((item) =>
    expressionsOf(item.configured, (leaf, path) => referencesOf(leaf, item, path, items)),
  );
  const varying = typeof instances[0]?.key === 'number' ? ['count.index'] : ['each.value'];
  const merge = (bodies: Json[]): Json =>
    mapValues(Object.assign({}, ...bodies), (expression, name) => {
      const forms = bodies.map((body) => body[name]).filter((form) => form !== undefined);
      if (forms.every((form) => JSON.stringify(form) === JSON.stringify(expression))) return expression;
      if (forms.every(Array.isArray)) return [merge(forms.flat())];
      return { references: [...new Set([...forms.flatMap((form) => form.references ?? []), ...varying])] };
    });
  return merge(each);
}

function configurationOf(items: Map<string, Item>): Json {
  const provider_config: Json = {};
  const keys = new Map<string, string>();
  const providerKey = (item: Item): string => {
    const settings = item.sketch.provider;
    const signature = JSON.stringify([item.provider, settings]);
    if (!keys.has(signature)) {
      const alias = item.provider in provider_config ? `other${keys.size}` : undefined;
      const key = alias ? `${item.provider}.${alias}` : item.provider;
      keys.set(signature, key);
      provider_config[key] = {
        name: item.provider,
        full_name: naming(item).provider_name,
        ...(alias && { alias }),
        ...(settings && { expressions: expressionsOf(settings, () => []) }),
      };
    }
    return keys.get(signature) as string;
  };
  // A plan does not say which provider configuration a removed block had. The first one stated is the default.
  for (const item of items.values()) providerKey(item);

  const blocks = new Map<string, Item[]>();
  for (const item of items.values()) {
    const block = blockOf(item.address);
    if (item.configured) (blocks.get(block) ?? blocks.set(block, []).get(block))?.push(item);
  }
  const root_module = {};
  const repetition = (key: Address['key']) =>
    key === undefined
      ? {}
      : { [typeof key === 'number' ? 'count_expression' : 'for_each_expression']: { references: ['var.instances'] } };
  for (const instances of blocks.values()) {
    const first = instances[0] as Item;
    let module: Json = root_module;
    for (const { name, key } of first.modules) {
      module = ((module.module_calls ??= {})[name] ??= { source: `./${name}`, ...repetition(key), module: {} }).module;
    }
    const stated = instances.flatMap(({ sketch }) => sketch.depends_on ?? []);
    const depends_on = [...new Set(stated)]
      .filter((name) => items.get(name)?.configured ?? blocks.has(name))
      .map((name) => name.slice(modulePrefixOf(name).length));
    (module.resources ??= []).push({
      address: `${first.type}.${first.name}`,
      mode: 'managed',
      type: first.type,
      name: first.name,
      provider_config_key: providerKey(first),
      expressions: blockExpressions(instances, items),
      schema_version: 0,
      ...repetition(first.key),
      ...(depends_on.length > 0 && { depends_on }),
    });
  }
  return { provider_config, root_module };
}

export function buildPlan(sketch: PlanSketch): Json {
  const items = new Map(Object.entries(sketch).map(([address, resource]) => [address, itemOf(address, resource)]));
  addReferredAttributes(items);
  return {
    format_version: '1.2',
    terraform_version: '1.15.5',
    planned_values: { root_module: {} },
    resource_changes: [
      ...[...items.values()].map((item) => resourceChange(item, items)),
      ...([...items.values()].some(readsLate) ? [LATE_READ] : []),
    ],
    prior_state: stateOf(items),
    configuration: configurationOf(items),
    applyable: true,
    complete: true,
    errored: false,
  };
}
