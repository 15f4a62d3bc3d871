/**
 * Works out an expression from the plan's variables and values, as far as that is simple. Undefined means "not known",
 * also as a member of a collection; nothing is guessed.
 */
import { fieldOf, isObject, objectOf } from '../../json.js';
import { blockOf, type InstanceKey, modulePrefixOf, segmentsOf } from '../address.js';
import type { PlanJson } from '../plan-json.js';
import type { Body, Expression, Term } from './expression.js';
import { FUNCTIONS, memberOf, setOf, textOf, truthOf } from './functions.js';
import type { ProgramSource } from './program.js';

/** Where an expression stands. */
export interface Site {
  /** The module instance, such as `module.a["x"].`, or "" for the root. */
  readonly prefix: string;
  /** Of the instance of the block around it. */
  readonly key?: InstanceKey;
  readonly forEach?: Expression | undefined;
  /** By the `for` expressions around it. */
  readonly bound?: ReadonlyMap<string, unknown>;
}

const keyText = (key: unknown): string => `[${JSON.stringify(key)}]`;

/** An argument's null may yet become the default of its `optional` attribute. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isObject(value)) return value ?? undefined;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, withoutNulls(member)]));
}

/** A value that was given on the command line is in the plan as text. */
function converted(value: unknown, type: string): unknown {
  if (type.includes('optional(')) return withoutNulls(value);
  if (value === null) return null;
  if (type.startsWith('set(')) return setOf(value);
  if (type === 'bool') return truthOf(value);
  if (type === 'number') return textOf(value) === undefined ? undefined : Number(value);
  return type === 'string' ? textOf(value) : value;
}

export class Evaluator {
  /** Also ends a cycle, which the engine would have refused. */
  private readonly named = new Map<string, unknown>();

  constructor(
    private readonly plan: PlanJson,
    readonly program: ProgramSource,
  ) {}

  valueOf(expression: Expression | undefined, site: Site): unknown {
    return expression && this.evaluate(expression.term, site);
  }

  /** The `module` block that makes a module instance, with the site of its arguments. */
  callOf(prefix: string): { readonly arguments: ReadonlyMap<string, Expression>; readonly site: Site } | undefined {
    const steps = segmentsOf(prefix);
    const outer = steps.slice(0, -2).reduce((text, step) => `${text}${step.text}.`, '');
    const call = steps.at(-1);
    const body = call && this.program.body(blockOf(outer), `module.${call.name}`);
    const site = { prefix: outer, key: call?.key, forEach: body?.attributes.get('for_each') };
    return body && { arguments: body.attributes, site };
  }

  /** The block of a resource instance, with the site of its arguments. */
  blockAt(address: string): { readonly body: Body; readonly site: Site } | undefined {
    const prefix = modulePrefixOf(address);
    const local = address.slice(prefix.length);
    const body = this.program.body(blockOf(prefix), `resource.${blockOf(local)}`);
    const site: Site = { prefix, key: segmentsOf(local).at(-1)?.key, forEach: body?.attributes.get('for_each') };
    return body && { body, site };
  }

  /** Text that two expressions share only if they have one value. A bare local or variable stands for its definition. */
  originOf(expression: Expression, site: Site, hops = 0): string {
    const [, kind, name = ''] = (hops < 20 && /^(local|var)\.([\w-]+)$/.exec(expression.text)) || [];
    const local = kind === 'local' ? this.program.local(blockOf(site.prefix), name) : undefined;
    if (local !== undefined) return this.originOf(local, { prefix: site.prefix }, hops + 1);
    const call = kind === 'var' ? this.callOf(site.prefix) : undefined;
    const argument = call?.arguments.get(name);
    if (call !== undefined && argument !== undefined) return this.originOf(argument, call.site, hops + 1);
    return this.originOfText(expression.text, site);
  }

  originOfText(text: string, { prefix, key, forEach }: Site): string {
    return JSON.stringify(/\b(?:each|count)\./.test(text) ? [prefix, text, key, forEach?.text] : [prefix, text]);
  }

  evaluate(term: Term, site: Site): unknown {
    const all = (terms: readonly Term[]): unknown[] => terms.map((each) => this.evaluate(each, site));
    switch (term.kind) {
      case 'literal':
        return term.value;
      case 'name':
      case 'member':
        return this.traverse(term, site);
      case 'tuple':
        return all(term.terms);
      case 'template': {
        const pieces = all(term.terms).map(textOf);
        return pieces.includes(undefined) ? undefined : pieces.join('');
      }
      case 'conditional': {
        const [condition, yes, no] = all(term.terms);
        return truthOf(condition) === undefined ? (yes === no ? yes : undefined) : truthOf(condition) ? yes : no;
      }
      case 'call':
        return FUNCTIONS.get(term.name)?.(...all(term.terms));
      case 'object':
        return mapOf(term.entries.map(all));
      case 'for':
        return this.loop(term, site);
      case 'other':
        return undefined;
    }
  }

  private loop({ names, over, key, value, filter }: Term & { kind: 'for' }, site: Site): unknown {
    const collection = this.evaluate(over, site);
    if (!Array.isArray(collection) && !isObject(collection)) return undefined;
    const members: (readonly unknown[])[] = Array.isArray(collection)
      ? [...collection.entries()]
      : Object.entries(collection).sort(([a], [b]) => (a < b ? -1 : 1));
    const rows: unknown[][] = [];
    for (const member of members) {
      const own = member.slice(-names.length).map((each, index) => [names[index] ?? '', each] as const);
      const inner = { ...site, bound: new Map([...(site.bound ?? []), ...own]) };
      const kept = filter === undefined || truthOf(this.evaluate(filter, inner));
      if (kept === undefined) return undefined;
      if (kept) rows.push([key && this.evaluate(key, inner), this.evaluate(value, inner)]);
    }
    return key === undefined ? rows.map(([, each]) => each) : mapOf(rows);
  }

  private traverse(term: Term, site: Site): unknown {
    const keys: unknown[] = [];
    let root = term;
    for (; root.kind === 'member'; root = root.of) keys.unshift(this.evaluate(root.key, site));
    if (root.kind !== 'name') return keys.reduce(memberOf, this.evaluate(root, site));
    if (site.bound?.has(root.name)) return keys.reduce(memberOf, site.bound.get(root.name));
    const [value, used] = this.lookUp(root.name, keys, site);
    return keys.slice(used).reduce(memberOf, value);
  }

  /** What a reference names, and how many of its keys that took. */
  private lookUp(root: string, keys: readonly unknown[], site: Site): [unknown, number] {
    const { prefix } = site;
    const name = textOf(keys[0]) ?? '';
    const inModule = (make: () => unknown): unknown => this.remembered(`${prefix}${root}.${name}`, make);
    switch (root) {
      case 'var':
        return [inModule(() => this.variable(prefix, name)), 1];
      case 'local':
        return [inModule(() => this.valueOf(this.program.local(blockOf(prefix), name), { prefix })), 1];
      case 'count':
        return [site.key, 1];
      case 'each': {
        const all = (): unknown => this.valueOf(site.forEach, { prefix });
        const members = name === 'key' ? undefined : this.remembered(`${prefix} each ${site.forEach?.text}`, all);
        return [name === 'key' ? site.key : memberOf(members, site.key), 1];
      }
      case 'module': {
        const call = this.program.body(blockOf(prefix), `module.${name}`)?.attributes;
        const keyed = call?.has('count') === true || call?.has('for_each') === true;
        if (keyed && textOf(keys[1]) === undefined) return [undefined, 0];
        const inner = `${prefix}module.${name}${keyed ? keyText(keys[1]) : ''}.`;
        const output = `output.${textOf(keys[keyed ? 2 : 1])}`;
        const value = (): unknown =>
          this.valueOf(this.program.body(blockOf(inner), output)?.attributes.get('value'), { prefix: inner });
        return [this.remembered(inner + output, value), keyed ? 3 : 2];
      }
      default: {
        const used = root === 'data' ? 2 : 1;
        const block = prefix + [root, ...keys.slice(0, used).map(textOf)].join('.');
        const single = this.plan.valuesAt(block);
        return single !== undefined ? [single, used] : [this.plan.valuesAt(block + keyText(keys[used])), used + 1];
      }
    }
  }

  private variable(prefix: string, name: string): unknown {
    const declared = this.program.body(blockOf(prefix), `variable.${name}`)?.attributes;
    if (declared === undefined) return undefined;
    const call = this.callOf(prefix);
    let value: unknown;
    if (prefix === '') value = objectOf(fieldOf(this.plan.json.variables, name)).value;
    else if (call?.arguments.has(name)) value = this.valueOf(call.arguments.get(name), call.site);
    else if (call !== undefined) value = this.valueOf(declared.get('default'), { prefix });
    // A plan holds no ephemeral value, and `nullable = false` turns a null into the default.
    if (value === null && (declared.has('ephemeral') || declared.has('nullable'))) return undefined;
    return converted(value, declared.get('type')?.text ?? '');
  }

  private remembered(name: string, make: () => unknown): unknown {
    if (!this.named.has(name)) this.named.set(name, undefined).set(name, make());
    return this.named.get(name);
  }
}

function mapOf(rows: readonly (readonly unknown[])[]): unknown {
  if (rows.some(([key]) => textOf(key) === undefined)) return undefined;
  return Object.fromEntries(rows.map(([key, value]) => [String(key), value]));
}
