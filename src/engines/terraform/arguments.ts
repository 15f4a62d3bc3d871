/** What a resource's block says of its arguments, beyond the values that the plan gives them. */
import { MAX_DEPTH } from '../attributes.js';
import { fieldOf, isObject, listOf, objectOf } from '../json.js';
import { type Block, isExpression } from './configuration.js';
import type { ResourceChange } from './plan-json.js';
import type { Evaluator } from './program/evaluate.js';
import { kindOf } from './program/program.js';
import type { Unset } from './unset.js';

/**
 * The JSON does not mark a write-only argument: it shows as set in the program and null in the plan. Only a constant
 * is surely not null; for the rest, providers end the names of such arguments in `_wo`.
 */
export function writeOnlyIn(change: ResourceChange, block: Block, unset: Unset): string[] {
  const isNew = change.change.actions.includes('create');
  const search = (body: unknown, values: unknown, unknown: unknown, at: readonly string[]): string[] =>
    Object.entries(at.length > MAX_DEPTH ? {} : objectOf(body)).flatMap(([name, json]) => {
      const [path, value, mask] = [[...at, name], fieldOf(values, name), fieldOf(unknown, name)];
      if (Array.isArray(json))
        return json.flatMap((each, index) => search(each, listOf(value)[index], listOf(mask)[index], path));
      if (!isObject(json) || value !== null || mask === true) return [];
      if (!isExpression(json) && Object.keys(json).length > 0) return [];
      const given = 'constant_value' in json ? json.constant_value : unset.writtenAt(change, path)?.value;
      // The plugin SDK also plans null for an empty value, and ignore_changes does for an object that exists.
      const isSet = isNew && typeof given === 'string' && given !== '';
      return given !== null && (isSet || name.endsWith('_wo')) ? [path.join('.')] : [];
    });
  return [...new Set(search(block.json.expressions, change.change.after, change.change.after_unknown, []))];
}

/** Whether the block sets an argument. Only the source shows `dynamic` blocks. */
export function declares(
  change: ResourceChange,
  block: Block,
  name: string,
  unset: Unset,
  evaluator: Evaluator | undefined,
): boolean | undefined {
  const json = fieldOf(block.json.expressions, name);
  if (isExpression(json)) {
    if (fieldOf(change.change.after_unknown, name) === true) return !unset.isNull(change, block, [name], json);
    const given = 'constant_value' in json ? json.constant_value : unset.writtenAt(change, [name])?.value;
    // What is planned for an argument that may be null may be the server's value as well as the program's.
    const isChoice = evaluator?.blockAt(change.address)?.body.attributes.get(name)?.term.kind === 'conditional';
    return given === undefined && isChoice ? undefined : given !== null;
  }
  if (json !== undefined) return true;
  const { body, site } = evaluator?.blockAt(change.address) ?? {};
  if (body === undefined || site === undefined) return undefined;
  const counts = body.blocks
    .filter((each) => kindOf(each) === name)
    .map((each) => (each.type === 'dynamic' ? evaluator?.valueOf(each.body.attributes.get('for_each'), site) : [each]))
    .map((items) => (typeof items === 'object' && items !== null ? Object.keys(items).length : undefined));
  return counts.some((count) => count !== 0 && count !== undefined) || (counts.includes(undefined) ? undefined : false);
}
