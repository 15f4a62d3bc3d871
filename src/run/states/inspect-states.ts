/** Reads or makes the plans of several states, checks each alone, and then all as one change. Changes nothing. */
import { relative } from 'node:path';
import { findConfig, type ListedCatalog } from '../../catalog/load.js';
import { SafeorderError } from '../../core/errors.js';
import type { Result } from '../../core/result.js';
import { analyzeStates, type StatesAnalysis } from '../../core/states/analyze-states.js';
import { localPatterns, type StatePlan } from '../../core/states/state.js';
import { isOn, spell, splitFlags } from '../../engines/flags.js';
import { ALL_FLAGS, directoryOf } from '../../engines/open.js';
import { Interrupted } from '../../engines/process.js';
import { engineOfUnit, hasTerragrunt, isUnit, unitPlanner } from '../../engines/terragrunt.js';
import { catalogFor, inspect, type Inspection, type ProjectOptions } from '../project.js';
import { asksForPreflight } from '../proposal.js';
import { analyzeRollout } from '../rollout.js';
import { type Dependencies, dependenciesOf } from './dependencies.js';
import { type StateSource, stateSourcesOf } from './sources.js';

export interface StatesOptions extends Omit<ProjectOptions, 'plan'> {
  /** Plans, their JSON, or folders to plan. */
  readonly plans: readonly string[];
  /** A folder under which to find more of those. */
  readonly all?: string | undefined;
}

/** The states of a command, before any is planned. */
export interface Stack {
  readonly home: string;
  /** For what lies between the states. */
  readonly catalog: ListedCatalog;
  readonly members: readonly StackMember[];
}

export interface StackMember extends StateSource {
  readonly isUnit: boolean;
  readonly options: ProjectOptions;
  /** With the safeorder.yaml that `apply` would find in its folder. */
  readonly catalog: ListedCatalog;
}

export interface InspectedState extends StatePlan {
  readonly member: StackMember;
  readonly inspection: Inspection;
  /** The program that applies it. */
  readonly engine: string;
}

export interface StatesInspection extends StatesAnalysis {
  readonly stack: Stack;
  readonly states: readonly InspectedState[];
  readonly dependencies: Dependencies;
  /** They are plans to destroy everything. */
  readonly destroying: boolean;
}

/** Waivers and `protect` may name an address with its state in front. */
function seenFrom(state: string, catalog: ListedCatalog): ListedCatalog {
  return {
    ...catalog,
    waivers: catalog.waivers.flatMap((waiver) =>
      localPatterns(waiver.address, state).map((address) => ({ ...waiver, address })),
    ),
    protect: catalog.protect?.flatMap((pattern) => localPatterns(pattern, state)),
  };
}

export async function openStack({ plans, all, ...given }: StatesOptions): Promise<Stack> {
  if (given.stackExport !== undefined)
    throw new SafeorderError(
      '--stack-export goes with one preview.',
      "Among several plans, pass the Pulumi project's folder.",
    );
  if (given.import?.length)
    throw new SafeorderError(
      '--import takes over objects in one state.',
      "Pass it to `safeorder apply` in that state's folder.",
    );
  const { home, sources } = stateSourcesOf(plans, all, directoryOf(given));
  const args = spell(
    splitFlags(given.args ?? [], ALL_FLAGS).flags.filter(({ name }) => name !== 'chdir' && name !== 'cwd'),
  );
  const shared = { ...given, args, directory: home, configFile: given.configFile ?? findConfig(home) };
  const catalog = await catalogFor(shared);
  const members: StackMember[] = [];
  for (const source of sources) {
    const { name, folder, plan } = source;
    // Messages name the file as the user would.
    const file =
      plan === undefined || plan === '-' || folder !== undefined || home !== process.cwd()
        ? plan
        : relative(home, plan);
    const configFile = given.configFile ?? (folder && findConfig(folder)) ?? shared.configFile;
    const options = { ...shared, plan: file, directory: folder ?? home, configFile };
    const own = folder === undefined ? catalog : await catalogFor(options);
    members.push({ ...source, isUnit: folder !== undefined && isUnit(folder), options, catalog: seenFrom(name, own) });
  }
  return { home, catalog, members };
}

/** Says which state a failure is about. */
export async function within<T>({ name, plan }: StackMember, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof SafeorderError) || error instanceof Interrupted) throw error;
    const file = plan === undefined || plan === '-' ? undefined : relative('.', plan);
    const isNamed =
      plan !== undefined && file !== undefined && [plan, file].some((each) => error.message.includes(each));
    throw isNamed ? error : new SafeorderError(`${file ?? name}: ${error.message}`, error.next, error.detail);
  }
}

async function inspectMember({ isUnit: unit, plan, folder, options, catalog }: StackMember): Promise<Inspection> {
  if (!unit || plan !== undefined || folder === undefined) return inspect(options, catalog);
  if (asksForPreflight(options)) {
    throw new SafeorderError(
      '--preflight does not reach into a Terragrunt unit from here.',
      'Pass it to `terragrunt run --tf-path safeorder-terragrunt -- apply`.',
    );
  }
  const change = await (await unitPlanner(folder, options))();
  return { change, goal: change, catalog, isSavedPlan: false, result: analyzeRollout(change, catalog, options) };
}

/** A plan to destroy deletes what the program still declares, which the plan's own flags or shape show. */
function isDestroying(options: StatesOptions, inspections: readonly Inspection[]): boolean {
  const { flags } = splitFlags(options.args ?? [], ALL_FLAGS);
  const changed = inspections.filter(({ change }) => change.resources.length > 0);
  return isOn(flags, 'destroy') || (changed.length > 0 && changed.every((each) => each.destroys?.() === true));
}

/** A plan's JSON only suggests which of the two engines made it, and a unit that safeorder is to apply needs the right one. */
async function engineFor(
  { isUnit: unit, folder, options }: StackMember,
  { engine, schedule, renames }: Result,
): Promise<string> {
  const mayNeedStages = schedule !== null || renames.length > 0;
  return unit && folder !== undefined && mayNeedStages && hasTerragrunt()
    ? engineOfUnit(folder, options)
    : engine.toLowerCase();
}

export async function inspectStates(options: StatesOptions): Promise<StatesInspection> {
  const stack = await openStack(options);
  const inspections: Inspection[] = [];
  // One at a time, since engines do not share a plugin cache safely.
  for (const member of stack.members) inspections.push(await within(member, () => inspectMember(member)));
  const destroying = isDestroying(options, inspections);
  const dependencies = await dependenciesOf(stack.members, destroying);
  const states: InspectedState[] = [];
  for (const [index, member] of stack.members.entries()) {
    const inspection = inspections[index] as Inspection;
    const { name } = member;
    const { change, result } = inspection;
    const engine = await engineFor(member, result);
    states.push({ name, change, result, after: dependencies.after.get(name) ?? [], member, inspection, engine });
  }
  const analysis = analyzeStates(states, stack.catalog, options);
  const result = { ...analysis.result, notes: [...dependencies.notes, ...analysis.result.notes] };
  return { ...analysis, result, stack, states, dependencies, destroying };
}
