import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SafeorderError } from '../core/errors.js';
import { memoized, once } from '../core/lazy.js';
import type { Catalog } from '../core/rules.js';
import { binderFor, settingsOf } from './binding.js';
import { readCompiled } from './compiled.js';
import type { UserConfig } from './config.js';
import { type BuiltIns, providerOf, type RuleEntry } from './entry.js';
import { covers } from './names.js';
import { oneRunWaiver } from './waivers.js';

export interface CatalogOptions {
  /** The project's folder, where the search for safeorder.yaml starts. */
  readonly directory: string;
  /** Read in place of safeorder.yaml. Like `ruleFiles`, it is relative to the working directory. */
  readonly configFile?: string;
  readonly ruleFiles?: readonly string[];
  /** Waivers for this run alone, each "RULE" or "RULE:ADDRESS". */
  readonly waive?: readonly string[] | undefined;
}

export interface ListedCatalog extends Catalog {
  /** Every rule, the user's last, with its file and evidence. This reads the whole catalog. */
  entries(): readonly RuleEntry[];
}

const CONFIG_NAMES = ['safeorder.yaml', 'safeorder.yml'];

const NO_USER: UserConfig = { entries: [], facts: [], waivers: [], protect: [] };

/** The built-in rules, with the user's own rules and waivers. */
export async function loadCatalog(options: CatalogOptions): Promise<ListedCatalog> {
  const { directory, configFile, ruleFiles = [], waive = [] } = options;
  const builtIns = await loadBuiltIns();
  const path = configFile ?? findConfig(resolve(directory));
  // The YAML reader and the validator take longer to load than a whole check takes to run.
  const user =
    path === undefined && ruleFiles.length === 0
      ? NO_USER
      : (await import('./config.js')).readConfig(path, ruleFiles, builtIns);
  const ids = once(() => [...builtIns.ids(), ...user.entries.map(({ rule }) => rule.id)]);
  const waivers = [...user.waivers, ...waive.map((text) => oneRunWaiver(text, ids()))];
  return catalogOf(builtIns, { ...user, waivers }, directory);
}

export function catalogOf(builtIns: BuiltIns, user = NO_USER, directory = '.'): ListedCatalog {
  const providers = builtIns.providers();
  const bound = binderFor(providers, directory);
  return {
    rulesFor: memoized((type) =>
      [...builtIns.entriesNear(type), ...user.entries]
        .filter(({ rule }) => covers(rule, type))
        .map(({ rule }) => bound(rule)),
    ),
    factsFor: memoized((type) => {
      const provider = providerOf(type, providers);
      const builtIn = provider === undefined ? [] : builtIns.factsOf(provider.name);
      return [...user.facts, ...builtIn].filter(({ types }) => types.includes(type));
    }),
    settingsOf: (type) => settingsOf(providerOf(type, providers)),
    assignedOf: memoized((type) => providerOf(type, providers)?.assigned),
    samePlace: user.samePlace,
    isInert: (type) =>
      builtIns.inert.some((name) => (name.endsWith('*') ? type.startsWith(name.slice(0, -1)) : type === name)),
    waivers: user.waivers,
    protect: user.protect,
    rollouts: user.rollouts,
    entries: () => [...builtIns.entries(), ...user.entries].map((entry) => ({ ...entry, rule: bound(entry.rule) })),
  };
}

let builtIns: Promise<BuiltIns> | undefined;

function loadBuiltIns(): Promise<BuiltIns> {
  return (builtIns ??= import.meta.url.endsWith('.ts')
    ? import('./sources.js').then(({ readSources }) => readSources())
    : Promise.resolve(readCompiled(fileURLToPath(new URL('catalog', import.meta.url)))));
}

/** Outside a repository only the folder itself counts: a file above it may be someone else's, and could waive findings. */
export function findConfig(directory: string): string | undefined {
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
