/** Files that make a shadow of the configuration give some instances a spare value. */
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { SafeorderError } from '../../core/errors.js';
import type { SpareValue } from '../../core/result.js';
import { fieldOf } from '../json.js';
import { type Address, blockOf, parseAddress } from './address.js';
import type { PlanJson } from './plan-json.js';
import { moduleDirectories } from './data-directory.js';

/** Override files apply in the order of their names, and the user's own must not win. */
const OVERRIDE_FILE = 'zzzz_safeorder_override.tf.json';
const DECLARATION_FILE = 'safeorder_spares.tf.json';

/** Nested maps by call or resource name, then by instance key, down to a value. */
interface Table {
  [name: string]: Table | string | number;
}

function put(root: Table, path: readonly string[], value: string | number): void {
  let table = root;
  for (const name of path.slice(0, -1)) table = (table[name] ??= Object.create(null) as Table) as Table;
  table[path.at(-1) ?? ''] = value;
}

const keyText = (key: Address['key']): string => (key === undefined ? '' : String(key));
const keyExpression = (key: Address['key']): string =>
  key === undefined ? '""' : typeof key === 'number' ? 'tostring(count.index)' : 'each.key';

function pathOf({ modules, type, name, key }: Address, attribute: string): string[] {
  return [
    ...modules.flatMap((step) => [`module.${step.name}`, keyText(step.key)]),
    `${type}.${name}.${attribute}`,
    keyText(key),
  ];
}

/** Where `init` puts a module, as far as its source tells: a local one stays where it is, and any other is copied. */
function usualFolderOf(plan: PlanJson, calls: readonly string[]): string {
  if (calls.length === 0) return '.';
  const source = String(plan.configuration.modules.get(calls.map((name) => `module.${name}.`).join(''))?.call.source);
  if (/^\.\.?\//.test(source)) return join(usualFolderOf(plan, calls.slice(0, -1)), source);
  return join('.terraform', 'modules', calls.join('.'), /[^:]\/\/([^?]*)/.exec(source)?.[1] ?? '');
}

/**
 * An override covers a whole block, in every call of its module. So the values come from a table that each module call
 * hands down by its own key, and the table has the planned value for every other instance that the override reaches.
 * With no `directory`, as for a plan's JSON, the paths start from the root module.
 */
export function spareFiles(
  plan: PlanJson,
  directory: string | undefined,
  spares: readonly { address: string; spare: SpareValue }[],
): Map<string, string> {
  const directories = directory === undefined ? undefined : moduleDirectories(directory);
  const folderOf = (modules: Address['modules']): string => {
    const calls = modules.map(({ name }) => name);
    if (directories === undefined) return usualFolderOf(plan, calls);
    const folder = directories.get(calls.join('.'));
    if (folder !== undefined) return realpathSync(folder);
    throw new SafeorderError('A module that needs a spare value is not installed.', "Run the engine's `init`.");
  };
  const wanted = spares.flatMap(({ address, spare }) => {
    const parsed = parseAddress(address);
    return parsed === undefined ? [] : [{ address, parsed, spare }];
  });
  const declarationOf = ({ modules, type, name }: Address): string => `${folderOf(modules)} ${type}.${name}`;
  const given = new Map(wanted.map(({ address, spare }) => [`${address} ${spare.attribute}`, spare.value]));
  const overridden = new Map<string, Set<string>>();
  for (const { parsed, spare } of wanted) {
    overridden.set(declarationOf(parsed), new Set(overridden.get(declarationOf(parsed))).add(spare.attribute));
  }

  const table = Object.create(null) as Table;
  const overrides = new Map<string, Table>();
  const override = (folder: string, path: readonly string[], expression: string): void => {
    if (!overrides.has(folder)) overrides.set(folder, {});
    put(overrides.get(folder) ?? {}, path, `\${${expression}}`);
  };
  const types = new Set(wanted.map(({ parsed }) => parsed.type));
  for (const { address, type, change, mode } of plan.changes) {
    const parsed =
      types.has(type) && mode !== 'data' && change.after && plan.configuration.blocks.has(blockOf(address))
        ? parseAddress(address)
        : undefined;
    if (parsed === undefined) continue;
    for (const attribute of overridden.get(declarationOf(parsed)) ?? []) {
      const planned =
        fieldOf(change.after_sensitive, attribute) === true ? undefined : fieldOf(change.after, attribute);
      const value = given.get(`${address} ${attribute}`) ?? planned;
      if (typeof value === 'string' || typeof value === 'number') put(table, pathOf(parsed, attribute), value);
      const { modules, name, key } = parsed;
      const lookup = (entry: string, own: Address['key'], fallback: string): string =>
        `try(var.safeorder_spares["${entry}"][${keyExpression(own)}], ${fallback})`;
      override(
        folderOf(modules),
        ['resource', type, name, attribute],
        lookup(`${type}.${name}.${attribute}`, key, 'null'),
      );
      modules.forEach((step, depth) =>
        override(
          folderOf(modules.slice(0, depth)),
          ['module', step.name, 'safeorder_spares'],
          lookup(`module.${step.name}`, step.key, '{}'),
        ),
      );
    }
  }

  const root = folderOf([]);
  const files = new Map<string, string>();
  for (const [folder, content] of overrides) {
    // A variable's default in JSON syntax is literal data, never an expression.
    const declaration = { variable: { safeorder_spares: { type: 'any', default: folder === root ? table : {} } } };
    files.set(join(folder, DECLARATION_FILE), JSON.stringify(declaration));
    files.set(join(folder, OVERRIDE_FILE), JSON.stringify(content));
  }
  return files;
}
