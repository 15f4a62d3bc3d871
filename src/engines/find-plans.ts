/** Finds the plans, root modules, Pulumi projects and Terragrunt units in a tree of folders. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { isConfigurationFile, PULUMI_PROJECT_FILES } from './open.js';
import { isUnit } from './terragrunt.js';

/** With no `plan`, the folder is to be planned. */
export interface FoundPlan {
  readonly plan?: string | undefined;
  readonly folder?: string | undefined;
}

interface Folder {
  readonly path: string;
  readonly names: readonly string[];
}

/** The names under which plans are left, best first: JSON needs no engine. */
const PLAN_NAMES = [/(^|[.-])(tfplan|plan|preview)\.json(\.gz)?$/, /(^|\.)tfplan$/];
const ENGINE_TRACES = ['.terraform', 'terraform.tfstate'];

const isPulumiProject = (names: readonly string[]): boolean =>
  names.some((name) => PULUMI_PROJECT_FILES.includes(name));

export function hasOwnProgram(folder: string): boolean {
  const names = readdirSync(folder);
  return names.some(isConfigurationFile) || isPulumiProject(names);
}

function foldersUnder(path: string): Folder[] {
  const entries = readdirSync(path, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  const names = entries.map(({ name }) => name);
  const inner = entries.filter((entry) => entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name));
  return [{ path, names }, ...inner.flatMap(({ name }) => foldersUnder(join(path, name)))];
}

function plansIn({ path, names }: Folder, patterns: readonly RegExp[]): string[] {
  const lists = patterns.map((pattern) => names.filter((name) => pattern.test(name) && !name.startsWith('.')));
  return (lists.find(({ length }) => length > 0) ?? []).map((name) => join(path, name));
}

function modulesCalledIn({ path, names }: Folder): string[] {
  return names.filter(isConfigurationFile).flatMap((name) => {
    const calls = readFileSync(join(path, name), 'utf8').matchAll(/\bsource"?\s*[=:]\s*"(\.\.?\/[^"]*)"/g);
    return [...calls].map(([, source = '']) => resolve(path, source));
  });
}

export function findPlans(root: string): FoundPlan[] {
  const folders = foldersUnder(root);
  const units = folders.map(({ path }) => path).filter(isUnit);
  const called = new Set(folders.flatMap(modulesCalledIn));
  const isProject = (folder: Folder): boolean => {
    const { path, names } = folder;
    // An older stack keeps its shared settings in a terragrunt.hcl above the units.
    if (units.includes(path))
      return names.some(isConfigurationFile) || !units.some((each) => each.startsWith(path + sep));
    if (isPulumiProject(names)) return true;
    if (!names.some(isConfigurationFile) || called.has(path)) return false;
    const mayBeModule = units.length > 0 || relative(root, path).split(sep).includes('modules');
    return !mayBeModule || names.some((name) => ENGINE_TRACES.includes(name)) || plansIn(folder, PLAN_NAMES).length > 0;
  };
  const projects = new Set(folders.filter(isProject));
  // Where there is nothing but plans, any JSON file is one, so that a broken plan cannot pass unseen.
  const patterns = projects.size > 0 ? PLAN_NAMES : [/\.json(\.gz)?$/, ...PLAN_NAMES];
  return folders.flatMap((each): FoundPlan[] => {
    const folder = projects.has(each) ? each.path : undefined;
    const plans = plansIn(each, patterns);
    return plans.length > 0 || folder === undefined ? plans.map((plan) => ({ plan, folder })) : [{ folder }];
  });
}
