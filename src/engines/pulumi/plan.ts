import { isCredential } from '../../core/approval.js';
import type { Change } from '../../core/change.js';
import type { Effect } from '../../core/effects.js';
import type { Footprint, Plan, PinnedInput } from '../ports.js';
import { EngineFailure } from '../failure.js';
import type { Scratch } from '../scratch.js';
import type { PulumiEnvironment, PulumiCli } from './cli.js';
import { describeEntries, isPending } from './describe.js';
import { isAliased } from './entries.js';
import { errorsOf } from './diagnostics.js';
import { type Preview, previewOf } from './read.js';
import { type Override, startSparePolicy } from './spare-policy.js';
import type { StackState } from './state.js';
import { UpdatePlan } from './update-plan.js';
import type { Version } from './version.js';

/** One run of the engine, to be previewed and then applied with the same flags. */
export interface UpdateRequest {
  readonly destroy: boolean;
  readonly targets: readonly string[];
  readonly replace: readonly string[];
  /** Undefined leaves it to the project's settings. */
  readonly refresh: boolean | undefined;
  readonly parallel: number | undefined;
  /** Spare values, by URN. */
  readonly overrides: ReadonlyMap<string, Override>;
}

interface Runner {
  readonly cli: PulumiCli;
  readonly scratch: Scratch;
  readonly options: { readonly color: boolean };
  readonly version: Version;
}

export interface PulumiPlan extends Plan {
  readonly preview: Preview;
  /** Whether Pulumi itself holds the update to the preview. */
  readonly bound: boolean;
}

const BROKE_THE_PLAN = /violates plan|is not allowed by the plan|expected resource operations for/;
const UNBOUND = 'SAFEORDER_PULUMI_UNBOUND';

/** The engine would not go beyond its update plan. A new plan of what is left may still be within the approval. */
class PlanOutgrown extends EngineFailure {
  override outgrown = true;
}

export function flagsOf(run: UpdateRequest): string[] {
  return [
    ...run.targets.flatMap((urn) => ['--target', urn]),
    ...(run.destroy ? [] : run.replace.flatMap((urn) => ['--replace', urn])),
    ...(run.refresh === undefined ? [] : [`--refresh=${run.refresh}`]),
    ...(run.parallel === undefined ? [] : ['--parallel', String(run.parallel)]),
  ];
}

async function withOverrides<T>(
  { scratch }: Runner,
  run: UpdateRequest,
  work: (args: readonly string[], env: PulumiEnvironment) => Promise<T>,
): Promise<T> {
  if (run.overrides.size === 0 || run.destroy) return work([], {});
  const policy = await startSparePolicy(scratch.path('spare-values'), run.overrides);
  try {
    return await work(policy.args, policy.env);
  } finally {
    policy.close();
  }
}

/** A preview shows no stack outputs, and Pulumi has no actions. */
export function effectsIn({ resources }: Change): Effect[] {
  return resources.flatMap(({ address, importing }): Effect[] =>
    importing === undefined ? [] : [{ kind: 'import', name: address, value: importing.id ?? null }],
  );
}

/** The program is any code at all, so it shows only in what it asks for. Its configuration can be compared. */
function inputsOf({ digest }: Preview): PinnedInput[] {
  return Object.entries(digest.config).map(([key, value]) => ({
    name: `The setting ${key}`,
    value: JSON.stringify(value),
    local: isCredential(key),
  }));
}

function footprintOf({ entries, digest }: Preview, { resources }: StackState): Footprint {
  const written = entries.filter(({ action, step }) => action !== 'keep' || (step !== undefined && step.op !== 'same'));
  // Some providers have their resources refreshed before every update.
  const refreshed = resources.filter(({ raw }) => digest.refreshed || raw.refreshBeforeUpdate === true);
  // An alias is applied only if the run's targets take it along.
  const aliased = entries.filter(isAliased);
  const urns = [...written, ...aliased].flatMap(({ urn, old }) => [urn, old?.urn ?? urn]);
  return { moves: [], touched: [...urns, ...refreshed.map(({ urn }) => urn)] };
}

/** Previews a run. Applying it holds the engine to that preview through an update plan, where Pulumi can keep to one. */
export async function planRun(
  runner: Runner,
  run: UpdateRequest,
  state: Promise<StackState>,
  previewArgs: readonly string[] = [],
): Promise<PulumiPlan> {
  const { cli, scratch } = runner;
  const planFile = scratch.path('plan.json');
  const command = run.destroy ? ['destroy', '--preview-only'] : ['preview', '--save-plan', planFile];
  const previewed = withOverrides(runner, run, (args, env) =>
    cli.preview([...command, ...flagsOf(run), ...previewArgs, ...args], env),
  );
  // Neither may still be running when the other's failure is reported.
  await Promise.allSettled([previewed, state]);
  const preview = previewOf(await previewed, await state, runner.version);
  const { change, entries } = preview;
  const saved = run.destroy ? undefined : new UpdatePlan(planFile);
  const whole = run.targets.length === 0;
  const bound =
    !process.env[UNBOUND] && saved !== undefined && (whole || saved.holdsInTargetedRun(preview.digest, await state));

  return {
    preview,
    change,
    bound,
    effects: effectsIn(change),
    footprint: footprintOf(preview, await state),
    pin: () => Promise.resolve({ inputs: inputsOf(preview) }),
    pending: entries.some(isPending) || (whole && saved?.changesAnything() === true),
    describe: () => Promise.resolve(describeEntries(entries)),
    async apply(progress) {
      const binding = bound ? ['--plan', planFile] : [];
      const verb = run.destroy ? 'destroy' : 'up';
      const words = [
        verb,
        '--yes',
        '--skip-preview',
        ...flagsOf(run),
        ...binding,
        '--color',
        runner.options.color ? 'always' : 'never',
      ];
      const outcome = await withOverrides(runner, run, (args, env) =>
        runner.cli.run([...words, ...args], { env, writes: true, onStdout: progress }),
      );
      if (outcome.code === 0) return;
      const errors = errorsOf(outcome, entries);
      if (!errors.some((error) => BROKE_THE_PLAN.test(error.text))) {
        throw new EngineFailure(
          `pulumi ${verb} failed.`,
          'Mend what Pulumi reports, then run the same command again.',
          errors,
        );
      }
      throw new PlanOutgrown(
        'Pulumi stopped, because the program asked for something that the preview did not show.',
        `Run the same command again to see and approve the rest. If it stops here every time, set ${UNBOUND}=1.`,
        errors,
      );
    },
  };
}
