/**
 * Tells an argument that is null from one that is not known yet. A plan shows both as "known after apply" when the
 * server would fill the argument in, as with `name = var.use_prefix ? null : var.name`. But an unknown has to come from
 * somewhere: if nothing that the expression refers to is unknown, it is null.
 */
import { memoized, once } from '../../core/lazy.js';
import { hasUnknown } from '../differences.js';
import { fieldOf, isObject, listOf, objectOf, stringsOf } from '../json.js';
import { blockOf } from './address.js';
import {
  type ConfigBlock,
  isExpression,
  type ConfigModule,
  referencesIn,
  type Target,
  targetOf,
  isConstant,
} from './configuration.js';
import type { Dependencies } from './dependencies.js';
import type { PlanJson, ResourceChange } from './plan-json.js';
import type { Evaluator } from './program/evaluate.js';
import type { Expression } from './program/expression.js';

/** `local` is for a path through a local value whose definition is not at hand. */
type UnknownOrigin = 'none' | 'local' | 'unknown';

const worstOf = (sources: readonly UnknownOrigin[]): UnknownOrigin =>
  sources.includes('unknown') ? 'unknown' : sources.includes('local') ? 'local' : 'none';

export class Unset {
  private readonly sources = new Map<string, UnknownOrigin>();
  private readonly byExpression = new WeakMap<object, boolean>();

  constructor(
    private readonly plan: PlanJson,
    private readonly dependencies: Dependencies,
    private readonly evaluator: Evaluator | undefined,
  ) {}

  /** Whether the unknown at the path `at` of an instance is the server's to fill in. `expression` is the JSON's, at or above it. */
  isNull(change: ResourceChange, block: ConfigBlock, at: readonly string[], expression: unknown): boolean {
    if (!isExpression(expression)) return false;
    if (isConstant(expression)) return true;
    const written = this.writtenAt(change, at);
    if (written?.value !== undefined) return written.value === null;
    if (written?.impure) return false;
    let verdict = this.byExpression.get(expression);
    if (verdict === undefined) {
      const source = this.sourceOf(expression, block.module, block.json);
      verdict = source === 'none' || (source === 'local' && !this.localsMayBeUnknown(block.address));
      this.byExpression.set(expression, verdict);
    }
    return verdict;
  }

  /** The argument as the source has it, if there is just one at the path. */
  writtenAt(change: ResourceChange, at: readonly string[]): { value: unknown; impure: boolean } | undefined {
    const { body, site } = this.evaluator?.blockAt(change.address) ?? {};
    let bodies = body === undefined ? [] : [body];
    for (const name of at.slice(0, -1))
      bodies = bodies.flatMap(({ blocks }) => blocks.filter(({ type }) => type === name).map((each) => each.body));
    const expression = bodies.length === 1 ? bodies[0]?.attributes.get(at.at(-1) ?? '') : undefined;
    return expression && site && { value: this.evaluator?.valueOf(expression, site), impure: expression.impure };
  }

  private sourceOf(expression: unknown, module: ConfigModule, owner: unknown): UnknownOrigin {
    if (!isExpression(expression)) return 'unknown';
    return worstOf(referencesIn(expression).map((each) => this.sourceAt(targetOf(each, module), module, owner)));
  }

  /** The source shows the calls of `uuid` and the like, which the JSON does not. */
  private sourceIn(
    written: Expression | undefined,
    json: unknown,
    module: ConfigModule,
    owner: unknown,
  ): UnknownOrigin {
    if (written === undefined) return this.sourceOf(json, module, owner);
    return written.impure ? 'unknown' : this.sourceOf({ references: written.references }, module, owner);
  }

  private sourceAt(target: Target, module: ConfigModule, owner: unknown): UnknownOrigin {
    const program = this.evaluator?.program;
    switch (target.kind) {
      case 'constant':
        return 'none';
      case 'each':
        return target.name === 'value'
          ? this.sourceOf(fieldOf(owner, 'for_each_expression'), module, undefined)
          : 'none';
      case 'hidden': {
        if (target.local === undefined) return 'unknown';
        const written = program?.local(module.prefix, target.local);
        if (written === undefined) return 'local';
        return this.remembered(`${module.prefix}local.${target.local}`, () => this.sourceIn(written, {}, module, {}));
      }
      case 'variable': {
        const { parent, call, prefix } = module;
        if (parent === undefined) return 'none';
        const argument = fieldOf(call.expressions, target.name);
        if (argument === undefined) return isObject(fieldOf(module.json.variables, target.name)) ? 'none' : 'unknown';
        const written = program
          ?.body(parent.prefix, prefix.slice(parent.prefix.length, -1))
          ?.attributes.get(target.name);
        return this.remembered(`${prefix}var.${target.name}`, () => this.sourceIn(written, argument, parent, call));
      }
      case 'module': {
        const child = this.plan.configuration.modules.get(target.prefix);
        if (child === undefined) return 'unknown';
        const names = target.output === undefined ? Object.keys(objectOf(child.json.outputs)) : [target.output];
        const output = (name: string): UnknownOrigin =>
          this.sourceOf(fieldOf(fieldOf(child.json.outputs, name), 'expression'), child, undefined);
        return worstOf(names.map((name) => this.remembered(`${child.prefix}output.${name}`, () => output(name))));
      }
      case 'resource':
        return this.remembered(`${target.block} ${target.attribute}`, () =>
          this.isUnknown(target.block, target.attribute) ? 'unknown' : 'none',
        );
    }
  }

  private remembered(name: string, find: () => UnknownOrigin): UnknownOrigin {
    if (!this.sources.has(name)) this.sources.set(name, 'unknown').set(name, find());
    return this.sources.get(name) ?? 'unknown';
  }

  private isUnknown(block: string, attribute: string | undefined): boolean {
    return this.plan
      .instancesOf(block)
      .some(({ change: { after_unknown: mask } }) =>
        hasUnknown(attribute === undefined ? mask : fieldOf(mask, attribute)),
      );
  }

  /** The blocks with an unknown that some change refers to. `relevant_attributes` sees through locals. */
  private readonly unknownBlocks = once(() => {
    const { relevant_attributes: relevant } = this.plan.json;
    const read = Array.isArray(relevant)
      ? relevant.map((each) => ({
          block: blockOf(String(fieldOf(each, 'resource'))),
          attribute: stringsOf(listOf(fieldOf(each, 'attribute')).slice(0, 1))[0],
        }))
      : this.plan.changes.map(({ address }) => ({ block: blockOf(address), attribute: undefined }));
    const isUnknown = ({ block, attribute }: (typeof read)[number]): boolean =>
      this.remembered(`${block} ${attribute}`, () => (this.isUnknown(block, attribute) ? 'unknown' : 'none')) !==
      'none';
    return new Set(read.filter(isUnknown).map(({ block }) => block));
  });

  /** A local cannot hand a block an unknown of its own, of what depends on it, or of what it does not depend on. */
  private readonly localsMayBeUnknown = memoized((block) => {
    const recorded = this.recordedFor(block);
    if (recorded !== undefined) return recorded.some((other) => other !== block && this.unknownBlocks().has(other));
    for (const other of this.unknownBlocks()) if (!this.leadsTo(other, block)) return true;
    return false;
  });

  /** A refresh adds all that a block now depends on, hidden or not, to the entries that it keeps. */
  private recordedFor(block: string): readonly string[] | undefined {
    const kept = this.plan.instancesOf(block).find(({ change, deposed }) => change.before && change.after && !deposed);
    return kept && this.plan.stateDependencies.get(kept.address);
  }

  private leadsTo(from: string, to: string): boolean {
    const reached = new Set([from]);
    for (const block of reached) {
      if (block === to) return true;
      for (const next of this.dependencies.of(block).blocks.keys()) reached.add(next);
    }
    return false;
  }
}
