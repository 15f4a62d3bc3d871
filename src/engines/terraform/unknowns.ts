/** Follows the configuration's references to say what can be said of a value that is unknown until apply. */
import { groupBy } from '../../core/graph.js';
import { DEFAULT, OPAQUE, type Value } from '../../core/values.js';
import { fieldOf, listOf, objectOf } from '../json.js';
import { blockOf, modulePrefixOf, segmentsOf } from './address.js';
import { isExpression, type ConfigModule, referencesIn, type Target, targetOf } from './configuration.js';
import type { PlanJson, ResourceChange } from './plan-json.js';
import type { Expression } from './program/expression.js';
import type { ProgramSource } from './program/program.js';
import type { Unset } from './unset.js';

const MAX_HOPS = 40;

/** Where an expression is evaluated. */
interface ExpressionScope {
  readonly module: ConfigModule;
  /** The module's instance, such as `module.a["x"].`. */
  readonly prefix: string;
  /** The resource or module call that the expression belongs to. */
  readonly owner: unknown;
  /** The index of that instance as written, such as `["x"]`. */
  readonly index: string;
  readonly hops: number;
}

const indexOf = (address: string): string => {
  const last = segmentsOf(address).at(-1);
  return last === undefined ? '' : last.text.slice(last.name.length);
};

const blurred = (value: Value): Value => (value.kind === 'fresh' ? { ...value, vague: true } : OPAQUE);

export class Unknowns {
  private readonly firstWritten = new Map<string, readonly ResourceChange[]>();
  private readonly locals = new Map<string, readonly Value[]>();
  /** By block, then by module instance. */
  private readonly instances = new Map<string, Map<string, ResourceChange[]>>();

  constructor(
    private readonly plan: PlanJson,
    private readonly unset: Unset,
    private readonly program: ProgramSource | undefined,
  ) {}

  explain(change: ResourceChange, at: readonly string[], hops = 0): readonly Value[] {
    const block = this.plan.configuration.blocks.get(blockOf(change.address));
    if (block === undefined) return [DEFAULT];
    let bodies: readonly unknown[] = [block.json.expressions];
    for (const [depth, name] of at.entries()) {
      bodies = bodies.flatMap((body) => (isExpression(body) ? [body] : (fieldOf(body, name) ?? [])));
      // A block that has values but no expressions was written by a `dynamic` block.
      if (bodies.length === 0) return [depth === at.length - 1 ? DEFAULT : OPAQUE];
    }
    if (bodies.every((body) => this.unset.isNull(change, block, at, body))) return [DEFAULT];
    const { address } = change;
    const context = {
      module: block.module,
      prefix: modulePrefixOf(address),
      owner: block.json,
      index: indexOf(address),
      hops,
    };
    const values = this.sourcesOf(bodies, context, undefined);
    return values.length > 0 ? values : [OPAQUE];
  }

  /** One value for each reference that is itself unknown. With several, the expression may pick any. */
  private sourcesOf(expression: unknown, context: ExpressionScope, attribute: string | undefined): Value[] {
    if (context.hops > MAX_HOPS) return [OPAQUE];
    const targets = referencesIn(expression).map((segments) => targetOf(segments, context.module));
    const byOwnIndex = targets.some((target) => target.kind === 'each' && target.name !== 'value');
    const next = { ...context, hops: context.hops + 1 };
    const values = targets.flatMap((target) => this.sourcesAt(target, next, attribute, byOwnIndex));
    // Beside a reference that is unknown for sure, a local is most likely an index or a prefix.
    const fresh = values.filter((value) => value.kind === 'fresh');
    const isHidden = (target: Target): boolean => target.kind === 'hidden' && !this.localAt(target, context);
    const telling = fresh.length > 0 && targets.some(isHidden) ? fresh.map(blurred) : values;
    return telling.length > 1 ? telling.map(blurred) : telling;
  }

  private sourcesAt(
    target: Target,
    context: ExpressionScope,
    attribute: string | undefined,
    byOwnIndex: boolean,
  ): readonly Value[] {
    const { module, prefix } = context;
    switch (target.kind) {
      case 'constant':
        return [];
      case 'hidden': {
        const local = this.localAt(target, context);
        if (local === undefined || local.impure) return [OPAQUE];
        const key = `${prefix}local.${target.local} ${attribute}`;
        const inModule = { ...context, owner: undefined, index: '' };
        const sources = this.locals.get(key) ?? this.sourcesOf({ references: local.references }, inModule, attribute);
        // Locals refer to each other many times over, and two of their values say as much as all.
        this.locals.set(key, sources.slice(0, 2));
        return byOwnIndex ? sources.map(blurred) : sources;
      }
      case 'each': {
        if (target.name !== 'value') return [];
        const sources = this.sourcesOf(fieldOf(context.owner, 'for_each_expression'), context, target.attribute);
        return sources.map(blurred);
      }
      case 'variable': {
        if (module.parent === undefined) return [];
        const steps = segmentsOf(prefix);
        const outer = steps.slice(0, -2).map(({ text }) => `${text}.`);
        const caller = {
          ...context,
          module: module.parent,
          prefix: outer.join(''),
          owner: module.call,
          index: indexOf(prefix),
        };
        // A variable that holds a collection hands different members to different readers.
        const sources = this.sourcesOf(fieldOf(module.call.expressions, target.name), caller, attribute);
        return byOwnIndex ? sources.map(blurred) : sources;
      }
      case 'module': {
        const child = this.plan.configuration.modules.get(target.prefix);
        if (child === undefined || target.output === undefined) return [OPAQUE];
        const output = fieldOf(fieldOf(child.json.outputs, target.output), 'expression');
        return this.sourcesOf(
          output,
          { ...context, module: child, prefix: prefix + target.local, owner: undefined, index: '' },
          attribute,
        );
      }
      case 'resource': {
        const address = prefix + target.local;
        const exact =
          this.declaredAt(address) ??
          (byOwnIndex && !target.keyed ? this.declaredAt(address + context.index) : undefined);
        const name = target.attribute ?? attribute;
        if (exact !== undefined) return this.attributeOf(exact, name, context.hops);
        if (target.keyed) return [];
        const candidates = this.written(address, target.block);
        const values = candidates.slice(0, 1).flatMap((each) => this.attributeOf(each, name, context.hops));
        return candidates.length > 1 ? values.map(blurred) : values;
      }
    }
  }

  private localAt({ local }: Target & { kind: 'hidden' }, { module }: ExpressionScope): Expression | undefined {
    return local === undefined ? undefined : this.program?.local(module.prefix, local);
  }

  /** When a block gains `count` or `for_each`, its old entry with no key is not what its name refers to. */
  private declaredAt(address: string): ResourceChange | undefined {
    const found = this.plan.changeAt(address);
    return found?.change.after === null ? undefined : found;
  }

  /** Up to two instances of a block, in one module instance, that have unknown values. */
  private written(address: string, block: string): readonly ResourceChange[] {
    let found = this.firstWritten.get(address);
    if (found === undefined) {
      const byModuleInstance =
        this.instances.get(block) ?? groupBy(this.plan.instancesOf(block), ({ address: own }) => modulePrefixOf(own));
      this.instances.set(block, byModuleInstance);
      const near = byModuleInstance.get(modulePrefixOf(address)) ?? [];
      const all = near.filter(({ address: own }) => own.startsWith(`${address}[`));
      const created = all.filter(({ change }) => change.actions.includes('create') || change.actions.includes('read'));
      found = (created.length > 0 ? created : all.filter(({ change }) => change.actions.includes('update'))).slice(
        0,
        2,
      );
      this.firstWritten.set(address, found);
    }
    return found;
  }

  private attributeOf(source: ResourceChange, name: string | undefined, hops: number): readonly Value[] {
    const { actions, after_unknown: unknown } = source.change;
    const mask = name === undefined ? Object.values(objectOf(unknown)).includes(true) : fieldOf(unknown, name);
    if (mask === undefined || mask === false || (Array.isArray(mask) && listOf(mask).every((each) => each === false)))
      return [];
    const opaque: Value = { kind: 'opaque', origin: `${source.address}\0${name}` };
    if (!actions.includes('create')) return [name === undefined ? OPAQUE : opaque];
    // The engine's own terraform_data echoes its input, so nothing about that value is new.
    if (source.type === 'terraform_data' && name !== 'id') return [opaque];
    const own = name === undefined ? [DEFAULT] : this.explain(source, [name], hops);
    return own.map((value) =>
      value.kind === 'default' ? { kind: 'fresh', address: source.address, attribute: name ?? '' } : value,
    );
  }
}
