/** The operations that the commands and the library share, each from plain options. */
import { type ListedCatalog, loadCatalog } from '../catalog/load.js';
import { SafeorderError } from '../core/errors.js';
import type { Engine, Pin } from '../engines/ports.js';
import { directoryOf, openEngine, type OpenOptions } from '../engines/open.js';
import { asksForPreflight, type ProposalOptions, type ProposedRun, propose } from './proposal.js';
import { analyzeRollout } from './rollout.js';
import { sourceOf } from './source.js';
import { commandsOf } from './steps.js';

export interface ProjectOptions
  extends ProposalOptions, Pick<OpenOptions, 'engine' | 'directory' | 'args' | 'color' | 'interactive'> {
  /** A saved plan, a plan's JSON, or "-" for standard input. Without it the engine makes the plan. */
  readonly plan?: string | undefined;
  /** The output of `pulumi stack export`, to go with a preview's JSON. */
  readonly stackExport?: string | undefined;
  readonly configFile?: string | undefined;
  readonly ruleFiles?: readonly string[] | undefined;
  /** Findings to set aside for this run, each as `RULE` or `RULE:ADDRESS`. */
  readonly waive?: readonly string[] | undefined;
}

export function catalogFor(options: ProjectOptions): Promise<ListedCatalog> {
  return loadCatalog({
    directory: directoryOf(options),
    configFile: options.configFile,
    ruleFiles: options.ruleFiles ?? [],
    waive: options.waive,
  });
}

export async function withEngine<T>(options: OpenOptions, work: (engine: Engine) => Promise<T>): Promise<T> {
  const engine = await openEngine(options);
  try {
    return await work(engine);
  } finally {
    await engine.close();
  }
}

export interface Inspection extends ProposedRun {
  readonly catalog: ListedCatalog;
  /** The plan is the engine's own file, which `apply` can take. */
  readonly isSavedPlan: boolean;
  /** Known only when the engine is at hand. */
  readonly pin?: Pin | undefined;
  /** Whether a plan's JSON is that of a plan to destroy everything. */
  readonly destroys?: (() => boolean) | undefined;
}

/** Changes nothing. */
export async function inspect(options: ProjectOptions, loaded?: ListedCatalog): Promise<Inspection> {
  const source = await sourceOf(options.plan, directoryOf(options), options.stackExport);
  const catalog = loaded ?? (await catalogFor(options));
  if (source.kind === 'json') {
    if (asksForPreflight(options)) {
      throw new SafeorderError(
        "--preflight and --import ask through the engine, which a plan's JSON does not bring along.",
        "Run the command in the project's folder, with a saved plan or with none.",
      );
    }
    const { change, speller, destroys } = source;
    const result = analyzeRollout(change, catalog, options);
    return {
      change,
      catalog,
      isSavedPlan: false,
      destroys,
      goal: change,
      result,
      get commands() {
        return speller && commandsOf(speller, result.schedule);
      },
    };
  }
  return withEngine({ ...options, saved: source.saved, command: 'plan' }, async (engine) => {
    const plan = await engine.planner.plan(() => undefined);
    const proposal = await propose(engine, plan, catalog, options);
    return { ...proposal, catalog, isSavedPlan: source.saved !== undefined, pin: await plan.pin() };
  });
}
