/** The built-in rules, read from their YAML. The build does this once; a run from the source tree does it on demand. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { memoized } from '../core/lazy.js';
import { partsOf, pathsOf, type Rule, selectorsOf } from '../core/rules.js';
import { type BuiltIns, own, type Provider, providerOf, type RuleEntry } from './entry.js';
import { inertFormat, listed, providerFormat } from './format.js';
import { suggest } from './nearest.js';
import { compilePart, compilePlaces, cursorOf, defined } from './parts.js';
import { readRuleFile, refuseDuplicates, type WrittenRule } from './rule-file.js';
import { validate } from './validate.js';
import { digestOf, readRecord, type WitnessRecord } from './witnessed.js';
import { readYaml } from './yaml-file.js';

const PROVIDER_FILE = '_provider.yaml';
/** Built-in facts about types stand in files of their own, so that reading them parses no rule. */
const statesFacts = (file: string): boolean => file.endsWith('types.yaml');
export const isDerived = (file: string): boolean => file.includes('/derived');

export interface Sources extends BuiltIns {
  /** Paths under rules/, as "aws/iam.yaml". */
  readonly files: readonly string[];
  written(file: string): readonly WrittenRule[];
}

export function readSources(root = fileURLToPath(new URL('../../rules', import.meta.url))): Sources {
  const folders = readdirSync(root)
    .filter((name) => existsSync(join(root, name, PROVIDER_FILE)))
    .sort();
  const providers = folders.map((name) => readProvider(name, join(root, name, PROVIDER_FILE)));
  const allFiles = folders.flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => name.endsWith('.yaml') && name !== PROVIDER_FILE)
      .sort()
      .map((name) => `${folder}/${name}`),
  );
  const files = allFiles.filter((file) => !statesFacts(file));
  const text = memoized((file) => readFileSync(join(root, file), 'utf8'));
  const read = memoized((file) => readRuleFile(join(root, file), { providers, places: {} }));
  const written = (file: string): readonly WrittenRule[] => read(file).rules;
  const record = readRecord(root);
  const entriesIn = memoized((file) => written(file).map((rule) => entryOf(rule, file, providers, record)));
  const entries = (): RuleEntry[] => {
    refuseDuplicates(files.flatMap(written));
    return files.flatMap(entriesIn);
  };

  return {
    files,
    written,
    inert: validate(readYaml(join(root, 'inert.yaml')), inertFormat).inert,
    providers: () => providers,
    entriesNear(type) {
      const aliases = Object.entries(providerOf(type, providers)?.aliases ?? {});
      const names = [type, ...aliases.filter(([, others]) => others.includes(type)).map(([name]) => name)];
      return files.filter((file) => names.some((name) => text(file).includes(name))).flatMap(entriesIn);
    },
    entries,
    factsOf: (provider) =>
      allFiles
        .filter((file) => file.startsWith(`${provider}/`) && statesFacts(file))
        .flatMap((file) => read(file).facts),
    // A stored waiver may name a rule that has since been dropped.
    ids: () => [...entries().map(({ rule }) => rule.id), ...(JSON.parse(text('retired.json')) as string[])],
  };
}

function readProvider(name: string, path: string): Provider {
  const file = readYaml(path);
  const data = validate(file, providerFormat);
  const { prefix, places = {}, default_place, aliases = {}, settings, assigned, unchecked = [] } = data;
  if (default_place !== undefined && own(places, default_place) === undefined) {
    const next = suggest(default_place, Object.keys(places));
    throw cursorOf(file, ['default_place']).fault(`There is no place ${JSON.stringify(default_place)}.`, next);
  }
  return defined({
    name,
    prefixes: listed(prefix),
    places: compilePlaces(places, cursorOf(file, ['places'])),
    defaultPlace: default_place,
    aliases: Object.fromEntries(Object.entries(aliases).map(([type, others]) => [type, listed(others)])),
    settings: { neutral: settings?.neutral ?? [], credentials: settings?.credentials ?? [] },
    assigned:
      assigned &&
      defined({
        account: assigned.account ? compilePart(assigned.account, cursorOf(file, ['assigned', 'account'])) : undefined,
        id: assigned.id ? compilePart(assigned.id, cursorOf(file, ['assigned', 'id'])) : undefined,
      }),
    unchecked,
  });
}

function entryOf(
  { rule, source, cursor }: WrittenRule,
  file: string,
  providers: readonly Provider[],
  record: WitnessRecord,
): RuleEntry {
  // A derived rule's example would be made from its own key, and could not fail.
  for (const field of isDerived(file) ? (['source'] as const) : (['source', 'examples'] as const)) {
    if (source[field] === undefined) throw cursor.fault(`The built-in rule ${rule.id} has no "${field}".`);
  }
  const recorded = own(record, rule.id);
  // A run says nothing of a rule that has been edited since.
  const run = recorded !== undefined && recorded.digest === digestOf(source) ? recorded : undefined;
  const evidence = run?.evidence ?? (hasUncheckedName(rule, providers) ? 'unchecked' : 'schema');
  return { rule: { ...rule, evidence, ...(run?.otherErrors && { otherErrors: run.otherErrors }) }, file, evidence };
}

function hasUncheckedName(rule: Rule, providers: readonly Provider[]): boolean {
  return selectorsOf(rule).some((selector) =>
    selector.types.some((type) => {
      // Only Terraform's schemas are at hand.
      const unchecked = type.includes(':') || (providerOf(type, providers)?.unchecked ?? true);
      const paths = partsOf(selector).flatMap(pathsOf);
      return unchecked === true || [type, ...paths.map((path) => `${type}.${path}`)].some((n) => unchecked.includes(n));
    }),
  );
}
