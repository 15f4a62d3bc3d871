import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SafeorderError } from '../core/errors.js';
import type { Catalog, Rule } from '../core/rules.js';
import { readCompiled } from './compiled.js';
import type { UserConfig } from './config.js';
import type { BuiltIns, RuleEntry } from './entry.js';
import { covers } from './names.js';

export interface CatalogOptions {
  /** The project's folder, where the search for safeorder.yaml starts. */
  readonly directory: string;
  /** Read in place of safeorder.yaml. Like `ruleFiles`, it is relative to the working directory. */
  readonly configFile?: string;
  readonly ruleFiles?: readonly string[];
}

export interface ListedCatalog extends Catalog {
  /** Every rule, the user's last, with its file and evidence. This reads the whole catalog. */
  entries(): readonly RuleEntry[];
}

const CONFIG_NAMES = ['safeorder.yaml', 'safeorder.yml'];

/** The built-in rules, with the user's own rules and waivers. */
export async function loadCatalog({ directory, configFile, ruleFiles = [] }: CatalogOptions): Promise<ListedCatalog> {
  const builtIns = await loadBuiltIns();
  const path = configFile ?? findConfig(resolve(directory));
  if (path === undefined && ruleFiles.length === 0) return catalogOf(builtIns);
  // The YAML reader and the validator take longer to load than a whole check takes to run.
  const { readConfig } = await import('./config.js');
  return catalogOf(builtIns, readConfig(path, ruleFiles, builtIns));
}

export function catalogOf(builtIns: BuiltIns, user: UserConfig = { entries: [], waivers: [] }): ListedCatalog {
  const byType = new Map<string, readonly Rule[]>();
  return {
    rulesFor(type) {
      let rules = byType.get(type);
      if (rules === undefined) {
        const near = [...builtIns.entriesNear(type), ...user.entries];
        rules = near.map(({ rule }) => rule).filter((rule) => covers(rule, type));
        byType.set(type, rules);
      }
      return rules;
    },
    isInert: (type) =>
      builtIns.inert.some((name) => (name.endsWith('*') ? type.startsWith(name.slice(0, -1)) : type === name)),
    waivers: user.waivers,
    entries: () => [...builtIns.entries(), ...user.entries],
  };
}

let builtIns: Promise<BuiltIns> | undefined;

function loadBuiltIns(): Promise<BuiltIns> {
  return (builtIns ??= import.meta.url.endsWith('.ts')
    ? import('./sources.js').then(({ readSources }) => readSources())
    : Promise.resolve(readCompiled(fileURLToPath(new URL('catalog', import.meta.url)))));
}

/** Outside a repository only the folder itself counts: a file above it may be someone else's, and could waive findings. */
function findConfig(directory: string): string | undefined {
  const folders = [directory];
  for (let folder = directory; !existsSync(join(folder, '.git')); folders.push((folder = dirname(folder)))) {
    if (dirname(folder) === folder) return configIn(directory);
  }
  for (const folder of folders) {
    const path = configIn(folder);
    if (path !== undefined) return path;
  }
  return undefined;
}

function configIn(folder: string): string | undefined {
  const [path, other] = CONFIG_NAMES.map((name) => join(folder, name)).filter((name) => existsSync(name));
  if (other !== undefined) throw new SafeorderError(`Both ${path} and ${other} exist.`, 'Keep one of them.');
  return path;
}
