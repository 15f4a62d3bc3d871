/**
 * Counts the findings on a folder of Terraform plans that are taken to be harmless:
 *
 *     npx tsx scripts/false-alarms.ts FOLDER
 *
 * Each plan is checked as it is, then as a destroy of all that it leaves behind, then as a change of tags alone.
 * The exit status is 1 if any finding is certain or a race.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCatalog } from '../src/catalog/load.js';
import { analyze } from '../src/core/analyze.js';
import type { Change } from '../src/core/change.js';
import { SafeorderError } from '../src/core/errors.js';
import { readJsonInput } from '../src/engines/input.js';
import { blockOf } from '../src/engines/terraform/address.js';
import { changeFromJson } from '../src/engines/terraform/read.js';

type Values = Record<string, unknown>;
interface ResourceChange {
  readonly address: string;
  readonly mode: string;
  readonly change: { readonly after?: Values | null; readonly after_unknown?: unknown };
}
interface StateModule {
  readonly address?: string;
  readonly resources?: readonly { readonly type: string; readonly name: string; readonly depends_on?: string[] }[];
  readonly child_modules?: readonly StateModule[];
}
interface Plan {
  readonly prior_state?: { readonly values?: { readonly root_module?: StateModule } };
  readonly resource_changes?: readonly ResourceChange[];
}
interface Applied {
  readonly entry: ResourceChange;
  readonly values: Values;
  readonly depends_on: readonly string[];
}

const isTree = (value: unknown): value is Values => typeof value === 'object' && value !== null;
const madeUp = (address: string, attribute: string): string => `${attribute}-of-${address.replace(/\W+/g, '-')}`;

/** The blocks that each resource's write waits for, which is what the state would record as its dependencies. */
function dependenciesOf(plan: Plan): Map<string, string[]> {
  // Unchanged resources have no operation, and so no order, unless they are taken for new.
  const resource_changes = (plan.resource_changes ?? [])
    .filter(({ mode, change }) => mode === 'managed' && change.after)
    .map((entry) => ({ ...entry, change: { ...entry.change, actions: ['create'], before: null } }));
  const change = changeFromJson({ ...plan, prior_state: undefined, resource_changes });
  const waitsFor = new Map<number, number[]>();
  for (const { from, to, kind } of change.order().edges) {
    if (kind === 'dependency') waitsFor.set(to, [...(waitsFor.get(to) ?? []), from]);
  }
  const blocks = new Map<string, string[]>();
  change.operations.forEach(({ resource }, node) => {
    const reached = new Set(waitsFor.get(node));
    for (const each of reached) for (const earlier of waitsFor.get(each) ?? []) reached.add(earlier);
    const writes = [...reached].flatMap((each) => change.operations[each] ?? []);
    blocks.set(resource.address, [...new Set(writes.map((op) => blockOf(op.resource.address)))]);
  });
  return blocks;
}

/** By block. The state also knows of dependencies through locals, which a plan's configuration leaves out. */
function recordedDependencies({ address, resources = [], child_modules = [] }: StateModule = {}): [string, string[]][] {
  const prefix = address === undefined ? '' : `${address}.`;
  return [
    ...resources.map(({ type, name, depends_on = [] }): [string, string[]] => [
      blockOf(`${prefix}${type}.${name}`),
      depends_on,
    ]),
    ...child_modules.flatMap((module) => recordedDependencies(module)),
  ];
}

/** The state after the plan. An unknown id gets one made-up value wherever it is used, so that the rules can match. */
function apply(plan: Plan, change: Change): Applied[] {
  const dependencies = dependenciesOf(plan);
  const recorded = new Map(recordedDependencies(plan.prior_state?.values?.root_module));
  const attributes = new Map(change.resources.map(({ address, after }) => [address, after]));
  return (plan.resource_changes ?? []).flatMap((entry) => {
    const { address } = entry;
    const fill = (value: unknown, unknown: unknown, path: readonly string[]): unknown => {
      if (unknown === true) {
        const sources = attributes.get(address)?.read(path) ?? [];
        const ids = sources.flatMap((source) =>
          source.kind === 'fresh' ? madeUp(source.address, source.attribute) : [],
        );
        return ids.length > 1 ? ids : (ids[0] ?? (path[0] === 'region' ? null : madeUp(address, path.join('.'))));
      }
      if (!isTree(unknown)) return value;
      const known = isTree(value) ? value : {};
      if (Array.isArray(unknown)) return unknown.map((mask, index) => fill(known[index], mask, path));
      const filled = Object.entries(unknown).map(([name, mask]) => [name, fill(known[name], mask, [...path, name])]);
      return { ...known, ...Object.fromEntries(filled) };
    };
    if (entry.mode !== 'managed' || !entry.change.after) return [];
    const values = fill(entry.change.after, entry.change.after_unknown, []) as Values;
    return {
      entry,
      values,
      depends_on: [...(dependencies.get(address) ?? []), ...(recorded.get(blockOf(address)) ?? [])],
    };
  });
}

function followUp(plan: Plan, state: readonly Applied[], next: (values: Values) => object): object {
  const resources = state.map(({ entry, values, depends_on }) => ({ ...entry, change: undefined, values, depends_on }));
  return {
    ...plan,
    prior_state: { values: { root_module: { resources } } },
    resource_changes: state.map(({ entry, values }) => ({
      ...entry,
      change: { before: values, after_unknown: {}, ...next(values) },
    })),
  };
}

const destroyed = (): object => ({ actions: ['delete'], after: null });
const retagged = (values: Values): object =>
  'tags' in values
    ? { actions: ['update'], after: { ...values, tags: { changed: 'yes' } } }
    : { actions: ['no-op'], after: values };

const [folder] = process.argv.slice(2);
if (folder === undefined) {
  console.error('Usage: npx tsx scripts/false-alarms.ts FOLDER');
  process.exit(2);
}

const catalog = await loadCatalog({ directory: import.meta.dirname });
const noCounts = () => ({ plans: 0, operations: 0, covered: 0, certain: 0, race: 0, possible: 0 });
const totals = { 'as it is': noCounts(), destroy: noCounts(), 'tags only': noCounts() };

function count(file: string, form: keyof typeof totals, change: Change): void {
  const counts = totals[form];
  counts.plans++;
  counts.operations += change.operations.length;
  counts.covered += change.operations.filter(({ resource }) => catalog.rulesFor(resource.type).length > 0).length;
  for (const { certainty, rule, summary } of analyze(change, catalog).hazards) {
    counts[certainty]++;
    console.log(`${file} (${form}): ${certainty} ${rule}: ${summary}`);
  }
}

for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
  if (!file.endsWith('.json')) continue;
  try {
    const plan = readJsonInput(readFileSync(join(folder, file)), file) as Plan;
    const change = changeFromJson(plan);
    const state = apply(plan, change);
    count(file, 'as it is', change);
    count(file, 'destroy', changeFromJson(followUp(plan, state, destroyed)));
    count(file, 'tags only', changeFromJson(followUp(plan, state, retagged)));
  } catch (error) {
    if (!(error instanceof SafeorderError)) throw error;
    console.log(`${file}: refused: ${error.message}`);
  }
}
console.table(totals);
process.exitCode = Object.values(totals).some(({ certain, race }) => certain + race > 0) ? 1 : 0;
