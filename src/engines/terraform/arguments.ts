/** What a resource's block says of its arguments, beyond the values that the plan gives them. */
import { MAX_DEPTH } from '../attributes.js';
import { fieldOf, isObject, listOf, objectOf } from '../json.js';
import { type ConfigBlock, isExpression, referencesIn, targetOf, isConstant } from './configuration.js';
import type { ResourceChange } from './plan-json.js';
import type { Evaluator } from './program/evaluate.js';
import type { Term } from './program/expression.js';
import { kindOf } from './program/program.js';
import type { Unset } from './unset.js';

/**
 * The JSON does not mark a write-only argument: it shows as set in the program and null in the plan. Only a constant
 * is surely not null; for the rest, providers end the names of such arguments in `_wo`.
 */
export function writeOnlyIn(change: ResourceChange, block: ConfigBlock, unset: Unset): string[] {
  const isNew = change.change.actions.includes('create');
  const search = (body: unknown, values: unknown, unknown: unknown, at: readonly string[]): string[] =>
    Object.entries(at.length > MAX_DEPTH ? {} : objectOf(body)).flatMap(([name, json]) => {
      const [path, value, mask] = [[...at, name], fieldOf(values, name), fieldOf(unknown, name)];
      if (Array.isArray(json))
        return json.flatMap((each, index) => search(each, listOf(value)[index], listOf(mask)[index], path));
      if (!isObject(json) || value !== null || mask === true) return [];
      if (!isExpression(json) && Object.keys(json).length > 0) return [];
      const given = isConstant(json) ? json.constant_value : unset.writtenAt(change, path)?.value;
      // The plugin SDK also plans null for an empty value, and ignore_changes does for an object that exists.
      const isSet = isNew && typeof given === 'string' && given !== '';
      return given !== null && (isSet || name.endsWith('_wo')) ? [path.join('.')] : [];
    });
  return [...new Set(search(block.json.expressions, change.change.after, change.change.after_unknown, []))];
}

/** Whether one of the arguments, or a call of a module around the block, reads the index of its instance. */
export function readsIndex(block: ConfigBlock, names: readonly string[]): boolean {
  const expressions = names.map((name) => fieldOf(block.json.expressions, name));
  for (let { module } = block; module.parent !== undefined; module = module.parent)
    expressions.push(module.call.expressions);
  return referencesIn(expressions).some((segments) => targetOf(segments, block.module).kind === 'each');
}

const COLLECTING = new Set(['concat', 'flatten', 'distinct', 'compact', 'values', 'keys', 'merge', 'setunion']);

function isNeverNull(term: Term): boolean {
  if (term.kind === 'conditional') return term.terms.slice(1).every(isNeverNull);
  if (term.kind === 'call')
    return COLLECTING.has(term.name) || (term.name === 'toset' && term.terms.every(isNeverNull));
  return ['tuple', 'object', 'for', 'template'].includes(term.kind);
}

/** With no variable or local in it, an expression has nothing by which to choose null. */
const namesResourcesOnly = (expression: unknown, { module }: ConfigBlock): boolean =>
  referencesIn(expression).every((segments) => targetOf(segments, module).kind === 'resource');

/** Whether the block sets an argument. Only the source shows `dynamic` blocks. */
export function declares(
  change: ResourceChange,
  block: ConfigBlock,
  name: string,
  unset: Unset,
  evaluator: Evaluator | undefined,
): boolean | undefined {
  const json = fieldOf(block.json.expressions, name);
  const { body, site } = evaluator?.blockAt(change.address) ?? {};
  const written = body?.attributes.get(name);
  // The JSON shows some nested blocks as one expression.
  if (isExpression(json) && (body === undefined || written !== undefined)) {
    if (fieldOf(change.change.after_unknown, name) === true) return !unset.isNull(change, block, [name], json);
    const given = isConstant(json) ? json.constant_value : unset.writtenAt(change, [name])?.value;
    if (given !== undefined) return given !== null;
    // What is planned for an argument that may be null may be the server's value as well as the program's.
    const isSet = written === undefined ? namesResourcesOnly(json, block) : isNeverNull(written.term);
    return isSet || undefined;
  }
  if (written !== undefined) return isNeverNull(written.term) || undefined;
  if (body === undefined || site === undefined) {
    if (json !== undefined) return true;
    const planned = fieldOf(change.change.after, name);
    const mayBeBlocks =
      planned === undefined ? fieldOf(change.change.after_unknown, name) : typeof planned === 'object';
    return planned !== null && mayBeBlocks ? undefined : false;
  }
  const counts = body.blocks
    .filter((each) => kindOf(each) === name)
    .map((each) => (each.type === 'dynamic' ? evaluator?.valueOf(each.body.attributes.get('for_each'), site) : [each]))
    .map((items) => (typeof items === 'object' && items !== null ? Object.keys(items).length : undefined));
  return counts.some((count) => count !== 0 && count !== undefined) || (counts.includes(undefined) ? undefined : false);
}
