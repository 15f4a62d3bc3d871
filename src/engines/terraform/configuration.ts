/** The `configuration` of a plan's JSON. It shows no locals and nothing inside `dynamic` blocks. */
import { SafeorderError } from '../../core/errors.js';
import { MAX_DEPTH } from '../attributes.js';
import { fieldOf, isObject, type JsonObject, listOf, objectOf, stringsOf } from '../json.js';
import { type Segment, segmentsOf } from './address.js';

export interface ConfigModule {
  /** Such as "module.a.module.b.", or "" for the root. */
  readonly prefix: string;
  readonly json: JsonObject;
  readonly parent: ConfigModule | undefined;
  /** The parent's `module` block. */
  readonly call: JsonObject;
}

export interface ConfigBlock {
  readonly address: string;
  readonly module: ConfigModule;
  readonly json: JsonObject;
}

export class PlanConfiguration {
  readonly blocks = new Map<string, ConfigBlock>();
  readonly modules = new Map<string, ConfigModule>();
  readonly providers: JsonObject;

  constructor(json: unknown) {
    this.providers = objectOf(fieldOf(json, 'provider_config'));
    const pending: ConfigModule[] = [
      { prefix: '', json: objectOf(fieldOf(json, 'root_module')), parent: undefined, call: {} },
    ];
    for (const module of pending) {
      if (module.prefix.split('.').length > 2 * MAX_DEPTH) throw tooDeep();
      this.modules.set(module.prefix, module);
      for (const block of listOf(module.json.resources).filter(isObject)) {
        const address = `${module.prefix}${String(block.address)}`;
        this.blocks.set(address, { address, module, json: block });
      }
      for (const [name, call] of Object.entries(objectOf(module.json.module_calls))) {
        const prefix = `${module.prefix}module.${name}.`;
        pending.push({ prefix, json: objectOf(fieldOf(call, 'module')), parent: module, call: objectOf(call) });
      }
    }
  }

  /** Older versions name a module's provider even when the module only inherits it. */
  providerKeyOf(block: ConfigBlock): string {
    const key = String(block.json.provider_config_key);
    const inherited = key.slice(key.lastIndexOf(':') + 1);
    return isObject(fieldOf(fieldOf(this.providers, key), 'expressions')) || !(inherited in this.providers)
      ? key
      : inherited;
  }
}

function tooDeep(): SafeorderError {
  return new SafeorderError(
    `The plan's configuration is nested more than ${MAX_DEPTH} levels deep.`,
    'Check that the file is a plan as the engine wrote it.',
  );
}

export function isExpression(json: unknown): json is JsonObject {
  return isObject(json) && (Array.isArray(json.references) || 'constant_value' in json);
}

/** For a program in JSON syntax, the engine gives the text of a template as a constant too. */
export function isConstant(json: unknown): json is JsonObject & { readonly constant_value: unknown } {
  return isObject(json) && 'constant_value' in json && !/[$%]\{/.test(JSON.stringify(json.constant_value));
}

/** The JSON follows each reference with its own prefixes ("a.b[0].id", "a.b[0]", "a.b"); those are left out here. */
export function referencesIn(json: unknown, depth = 0): Segment[][] {
  if (depth > MAX_DEPTH) throw tooDeep();
  if (!isExpression(json)) {
    const children = Array.isArray(json) ? listOf(json) : Object.values(objectOf(json));
    return children.flatMap((child) => referencesIn(child, depth + 1));
  }
  const texts = stringsOf(json.references);
  const continues = (longer: string | undefined, text: string): boolean =>
    longer !== undefined &&
    longer.startsWith(text) &&
    '.['.includes(longer[text.length] ?? '-') &&
    // A module's name is never listed as the prefix of one of its instances.
    !(longer[text.length] === '[' && /^module\.[^.[]+$/.test(text));
  return texts.filter((text, index) => !continues(texts[index - 1], text)).map(segmentsOf);
}

export type Target =
  | {
      readonly kind: 'resource';
      readonly block: string;
      readonly local: string;
      readonly keyed: boolean;
      readonly attribute: string | undefined;
    }
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'module'; readonly prefix: string; readonly local: string; readonly output: string | undefined }
  | { readonly kind: 'each'; readonly name: string; readonly attribute: string | undefined }
  /** A local value, whose definition the JSON does not show, or an ephemeral resource. */
  | { readonly kind: 'hidden'; readonly local?: string }
  | { readonly kind: 'constant' };

export function targetOf(segments: readonly Segment[], module: ConfigModule): Target {
  const [first, second, third] = segments;
  if (first === undefined || second === undefined) return { kind: 'constant' };
  switch (first.name) {
    case 'var':
      return { kind: 'variable', name: second.name };
    case 'module':
      return {
        kind: 'module',
        prefix: `${module.prefix}module.${second.name}.`,
        local: `module.${second.text}.`,
        output: third?.name,
      };
    case 'each':
    case 'count':
      return { kind: 'each', name: second.name, attribute: third?.name };
    case 'local':
      return { kind: 'hidden', local: second.name };
    case 'ephemeral':
      return { kind: 'hidden' };
    case 'path':
    case 'terraform':
    case 'tofu':
    case 'self':
      return { kind: 'constant' };
  }
  const own = segments.slice(0, first.name === 'data' ? 3 : 2);
  return {
    kind: 'resource',
    block: module.prefix + own.map(({ name }) => name).join('.'),
    local: own.map(({ text }) => text).join('.'),
    keyed: own.at(-1)?.key !== undefined,
    attribute: segments[own.length]?.name,
  };
}
