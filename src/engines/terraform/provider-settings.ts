/** The settings of one provider configuration: from the plan's JSON, and from the source where that is at hand. */
import { known, type Value } from '../../core/values.js';
import { isScalar, MAX_DEPTH } from '../attributes.js';
import { fieldOf, isObject, type JsonObject, objectOf } from '../json.js';
import type { InstanceKey } from './address.js';
import { isExpression, type ConfigModule, referencesIn, isConstant } from './configuration.js';
import type { PlanJson } from './plan-json.js';
import type { Evaluator, Site } from './program/evaluate.js';
import type { Body } from './program/expression.js';
import { memberOf } from './program/functions.js';

/** A `provider` block. The default configuration of the root module exists even where no block is written. */
export interface ProviderBlock {
  /** Such as `vault.eu` or `module.a.vault`. */
  readonly name: string;
  /** The name within its module. */
  readonly local: string;
  /** Of its module. */
  readonly prefix: string;
  readonly source: string;
  readonly alias: string | undefined;
  readonly expressions: JsonObject;
}

export interface Instance {
  readonly name: string;
  /** Undefined also where the block has instances and it is not known which this is. */
  readonly key: InstanceKey;
}

const usesEach = (expression: unknown): boolean => referencesIn(expression).some(([first]) => first?.name === 'each');

export function sourceOf({ prefix, local }: ProviderBlock, evaluator: Evaluator | undefined): Body | undefined {
  return evaluator?.program.body(prefix, `provider.${local}`);
}

/** The JSON does not show `for_each`; but instances that no setting tells apart may as well count as one. */
export const hasInstances = (block: ProviderBlock, evaluator: Evaluator | undefined): boolean =>
  sourceOf(block, evaluator)?.attributes.has('for_each') ?? usesEach(block.expressions);

/** What an expression is if it is nothing but the one variable that it refers to. The JSON does not show whether it is. */
function guessAt(expression: unknown, module: ConfigModule | undefined, plan: PlanJson): unknown {
  if (isConstant(expression)) return expression.constant_value;
  const [[first, variable, ...rest] = [], other] = referencesIn(expression);
  if (module === undefined || first?.name !== 'var' || variable === undefined || other !== undefined) return undefined;
  const argument = fieldOf(module.call.expressions, variable.name);
  let whole: unknown;
  if (module.parent === undefined) whole = fieldOf(fieldOf(plan.json.variables, variable.name), 'value');
  else if (argument !== undefined) whole = guessAt(argument, module.parent, plan);
  else whole = fieldOf(fieldOf(module.json.variables, variable.name), 'default');
  const keys = [variable.key, ...rest.flatMap(({ name, key }) => [name, key])];
  return keys.filter((key) => key !== undefined).reduce(memberOf, whole);
}

export class ProviderSettings {
  /** By dotted path. Settings are often credentials, and the JSON does not mark them, so all count as sensitive. */
  private readonly values = new Map<string, Value[]>();
  private readonly guesses = new Map<string, readonly Value[]>();
  private readonly site: Site;

  constructor(
    private readonly block: ProviderBlock,
    private readonly instance: Instance,
    private readonly plan: PlanJson,
    private readonly evaluator: Evaluator | undefined,
  ) {
    const body = sourceOf(block, evaluator);
    this.site = { prefix: block.prefix, key: instance.key, forEach: body?.attributes.get('for_each') };
    this.addBody(block.expressions, body, []);
  }

  /** For a rule, which compares a setting with an object's own value, a likely value is better than none. */
  read(path: readonly string[]): readonly Value[] {
    const name = path.join('.');
    const found = this.guesses.get(name) ?? this.values.get(name);
    if (found !== undefined) return found;
    return path.flatMap((_, length) =>
      (this.values.get(path.slice(0, length).join('.')) ?? []).flatMap((value) =>
        value.kind === 'opaque' ? [{ ...value, origin: `${value.origin} ${name}` }] : [],
      ),
    );
  }

  /** One value a setting, and no guess: these decide whether two configurations are one place. */
  all(): ReadonlyMap<string, Value> {
    const joined = (values: readonly Value[]): Value => {
      const text = JSON.stringify(values);
      return values.every(({ kind }) => kind === 'known') ? known(text, true) : { kind: 'opaque', origin: text };
    };
    return new Map([...this.values].map(([path, values]) => [path, joined(values)]));
  }

  private addBody(expressions: JsonObject, body: Body | undefined, at: readonly string[]): void {
    if (at.length > MAX_DEPTH) return;
    for (const [name, json] of Object.entries(expressions)) {
      const path = [...at, name];
      const written = body?.attributes.get(name);
      const nested = body?.blocks.filter(({ type }) => type === name) ?? [];
      if (isConstant(json)) {
        this.add(path, json.constant_value, '');
      } else if (written !== undefined && this.evaluator !== undefined) {
        this.add(
          path,
          this.evaluator.valueOf(written, this.site),
          this.own(this.evaluator.originOf(written, this.site)),
        );
      } else if (isExpression(json) || (isObject(json) && Object.keys(json).length === 0 && nested.length === 0)) {
        // A call of a function with no reference in it shows as an empty object.
        this.addUnread(path, json);
      } else {
        [json].flat().forEach((each, index) => this.addBody(objectOf(each), nested[index]?.body, path));
      }
    }
    for (const { type, label = '', body: inner } of body?.blocks ?? []) {
      if (type !== 'dynamic') continue;
      const items = this.evaluator?.valueOf(inner.attributes.get('for_each'), this.site);
      if (typeof items === 'object' && items !== null && Object.keys(items).length === 0) continue;
      this.add([...at, label], undefined, this.own(this.evaluator?.originOfText(inner.text, this.site) ?? ''));
    }
  }

  /** What depends on an instance key that is not known is no other instance's. */
  private own(origin: string): string {
    return this.instance.key === undefined && /\beach\./.test(origin) ? this.instance.name + origin : origin;
  }

  private addUnread(path: readonly string[], expression: unknown): void {
    this.add(path, undefined, usesEach(expression) ? this.instance.name : this.block.name);
    const guess = guessAt(expression, this.plan.configuration.modules.get(this.block.prefix), this.plan);
    if (isScalar(guess)) this.guesses.set(path.join('.'), [known(String(guess), true)]);
    else if (guess === null || guess === '') this.guesses.set(path.join('.'), []);
  }

  private add(path: readonly string[], value: unknown, origin: string): void {
    const name = path.join('.');
    const put = (each: Value): void => void this.values.set(name, [...(this.values.get(name) ?? []), each]);
    if (value === undefined || path.length > MAX_DEPTH) put({ kind: 'opaque', origin: `provider ${origin} ${name}` });
    else if (isScalar(value)) put(known(String(value), true));
    else if (Array.isArray(value)) for (const item of value) this.add(path, item, origin);
    else for (const [key, member] of Object.entries(objectOf(value))) this.add([...path, key], member, origin);
  }
}
