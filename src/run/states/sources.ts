/** Which plans a command is about, and what each one's state is called. */
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { SafeorderError } from '../../core/errors.js';
import { groupBy } from '../../core/graph.js';
import { findPlans, hasOwnProgram, type FoundPlan } from '../../engines/find-plans.js';
import { isUnit } from '../../engines/terragrunt.js';

export interface StateSource extends FoundPlan {
  readonly name: string;
}

export interface StateSources {
  /** The names start here, and so does the search for safeorder.yaml. */
  readonly home: string;
  readonly sources: readonly StateSource[];
}

const GENERIC_NAME = /^(tfplan|plan|preview)(\.|$)/;

const isWithin = (folder: string, path: string): boolean => {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
};

export function commonFolder([first = '.', ...others]: readonly string[]): string {
  let folder = first;
  while (dirname(folder) !== folder && !others.every((path) => isWithin(folder, path))) folder = dirname(folder);
  return folder;
}

/** Terragrunt's `--json-out-dir` repeats the tree of the units, so plans/prod/db/tfplan.json is that of prod/db. */
function folderBehind(plan: string, roots: readonly string[]): string | undefined {
  const own = dirname(plan);
  if (hasOwnProgram(own) || (isUnit(own) && GENERIC_NAME.test(basename(plan)))) return own;
  if (!GENERIC_NAME.test(basename(plan))) return undefined;
  const steps = own.split(sep).filter(Boolean);
  const tails = steps.map((_, start) => steps.slice(start).join(sep));
  return tails.flatMap((tail) => roots.map((root) => join(root, tail))).find(isUnit);
}

function argumentSource(argument: string, base: string): FoundPlan {
  if (argument === '-') return { plan: argument };
  const path = [resolve(base, argument), resolve(argument)].find((each) => existsSync(each));
  if (path === undefined) throw new SafeorderError(`There is no file or folder ${argument}.`, 'Check the path.');
  if (!statSync(path).isDirectory()) return { plan: path };
  if (hasOwnProgram(path) || isUnit(path)) return { folder: path };
  throw new SafeorderError(
    `The folder ${argument} holds no project.`,
    `To take all that lies under it, pass --all ${argument}.`,
  );
}

/** A state is called after its folder, or else after its plan's file. Plans that would share a name keep their files'. */
function named(found: readonly FoundPlan[], home: string, plansFolder: string | undefined): StateSource[] {
  const pathOf = ({ plan = '', folder }: FoundPlan): string =>
    folder ?? (GENERIC_NAME.test(basename(plan)) ? dirname(plan) : plan.replace(/(\.(json|tfplan|gz))+$/, ''));
  const outside = found
    .filter(({ plan }) => plan !== '-')
    .map(pathOf)
    .filter((path) => !isWithin(home, path));
  const nameOf = ({ folder }: FoundPlan, path: string): string => {
    const starts = [
      folder === undefined ? plansFolder : undefined,
      home,
      commonFolder(outside.map((each) => dirname(each))),
    ];
    const start = starts.find((each) => each !== undefined && isWithin(each, path)) ?? home;
    return (relative(start, path) || basename(path)).split(sep).join('/');
  };
  const first = found.map((each) => ({ ...each, name: each.plan === '-' ? 'stdin' : nameOf(each, pathOf(each)) }));
  const byName = groupBy(first, ({ name }) => name);
  const sources = first.map((each) =>
    byName.get(each.name)?.length === 1 || each.plan === undefined || each.plan === '-'
      ? each
      : { ...each, name: nameOf(each, each.plan) },
  );
  const twice = [...groupBy(sources, ({ name }) => name).values()].find(({ length }) => length > 1)?.[0];
  if (twice !== undefined) throw new SafeorderError(`${twice.name} is given twice.`, 'Name each plan or folder once.');
  return sources;
}

export function stateSourcesOf(given: readonly string[], all: string | undefined, base: string): StateSources {
  const tree = all === undefined ? undefined : resolve(base, all);
  if (tree !== undefined && !statSync(tree, { throwIfNoEntry: false })?.isDirectory())
    throw new SafeorderError(
      `There is no folder ${all}.`,
      'Give --all the folder that holds the plans or the projects.',
    );
  const under = tree === undefined ? [] : findPlans(tree);
  if (tree !== undefined && under.length === 0) {
    throw new SafeorderError(
      `There is no plan, root module or Terragrunt unit under ${all}.`,
      'With Terragrunt, write the plans with `terragrunt run --all --json-out-dir DIR -- plan`.',
    );
  }
  const roots = tree === undefined ? [base] : [base, tree, dirname(tree)];
  const found = [...given.map((each) => argumentSource(each, base)), ...under].map(({ plan, folder }) => ({
    plan,
    folder: folder ?? (plan === undefined || plan === '-' ? undefined : folderBehind(plan, roots)),
  }));
  // A unit whose plan lies elsewhere in the tree is not planned a second time.
  const planned = new Set(found.flatMap(({ plan, folder }) => (plan === undefined ? [] : folder)));
  const wanted = found.filter(
    ({ plan, folder }, index) => index < given.length || plan !== undefined || !planned.has(folder),
  );

  const hasConfig = (folder: string): boolean =>
    ['yaml', 'yml'].some((end) => existsSync(join(folder, `safeorder.${end}`)));
  const folders = wanted.flatMap(({ folder }) => folder ?? []);
  const own = tree && [tree, dirname(tree)].find((root) => folders.every((folder) => isWithin(root, folder)));
  const home = own && (hasConfig(own) || !isWithin(base, own)) && (folders.length > 0 || hasConfig(own)) ? own : base;
  return { home, sources: named(wanted, home, tree) };
}
