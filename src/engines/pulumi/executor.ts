/**
 * Plans the steps of a run on Pulumi.
 *
 * - A stage is `preview --save-plan --target` and `up --plan`. There is no update plan where Pulumi would report false
 *   violations: in a destroy, or a targeted run that leaves out a create or an alias.
 * - Adopting and parking are `state rename`, forgetting is `state delete`, and restoring starts with `refresh --target`.
 *   Aliases that change only a name are renamed before the first stage.
 * - A spare value comes from a policy pack that safeorder serves on a loopback port.
 * - A digest of the stack's export stands for the serial.
 */
import { relative } from 'node:path';
import { SafeorderError } from '../../core/errors.js';
import type { Schedule, SpareValue, Stage, StateAction } from '../../core/result.js';
import { EngineFailure } from '../failure.js';
import type { Command, Executor, Plan, RunStep, StagingPlan, Write } from '../ports.js';
import { namesOf } from './names.js';
import { flagsOf, type UpdateRequest } from './plan.js';
import { rehearse } from './rehearsal.js';
import { stateCommand } from './rename.js';
import type { Override } from './spare-policy.js';
import type { Stack } from './stack.js';
import type { StackState } from './state.js';
import { NO_TARGET, storedOf } from './targets.js';
import { isAlwaysRun } from './urn.js';
import { OLDEST_FOR_STAGES } from './version.js';

export class PulumiExecutor implements Executor {
  constructor(private readonly stack: Stack) {}

  stagingFor(): StagingPlan {
    return { aliases: [], unsettled: this.stack.refreshDue, taint: [], declared: [], refreshesApart: true };
  }

  async prepare(schedule: Schedule): Promise<StagingPlan> {
    const { stages } = schedule;
    if (!this.stack.version.runsStages) {
      throw new SafeorderError(
        'This version of Pulumi is too old for stages.',
        `Use Pulumi ${OLDEST_FOR_STAGES} or later. \`safeorder check\` works with this one.`,
      );
    }
    if (this.stack.options.destroy && stages.some((stage) => stage.steps.some((step) => step.verb !== 'delete'))) {
      throw new SafeorderError(
        'The schedule needs a create or an update, which `pulumi destroy` cannot run.',
        'Remove the resources from the program instead, and apply that.',
      );
    }
    const needsPolicy = stages.some((stage) => stage.steps.some((step) => step.spare !== undefined));
    if (needsPolicy && /^(1|true)$/i.test(process.env.PULUMI_IGNORE_AMBIENT_PLUGINS ?? '')) {
      throw new SafeorderError(
        'A spare value is set by a plugin on PATH, which PULUMI_IGNORE_AMBIENT_PLUGINS shuts out.',
        'Unset that variable for this run.',
      );
    }
    await this.stack.hold();
    const stored = await this.stack.stored();
    rehearse(stages, this.stack.targeting(), stored);
    if (stages[0] !== undefined && stages.length > 1) await this.requireSteadyProviders(stages[0]);
    return { ...this.stagingFor(), aliases: this.stack.targeting().aliasMoves(stored) };
  }

  /** Every run applies the changes to providers, targeted or not, and some cannot be made without the rest. */
  private async requireSteadyProviders(first: Stage): Promise<void> {
    const entries = this.stack.whole?.entries ?? [];
    const unsteady = entries.some(({ action, old, goal, type }) =>
      isAlwaysRun({ type }) ? action !== 'keep' && goal !== undefined : old && goal && old.provider !== goal.provider,
    );
    if (!unsteady || this.stack.options.destroy) return;
    const steps = first.steps.filter((step) => this.stack.targeting().entryAt(step.address)?.action === 'create');
    const targets = [...this.stack.targeting().targetsOf({ ...first, steps }, await this.stack.stored())];
    try {
      await this.stack.cli.preview(['preview', ...flagsOf(this.stack.runWith({ targets }))]);
    } catch (error) {
      if (!(error instanceof EngineFailure)) throw error;
      throw new SafeorderError(
        'This change also changes a provider, in a way that Pulumi cannot make in a targeted run.',
        'Apply the change to the provider (such as a new version) by itself first, then the rest.',
        error.detail,
      );
    }
  }

  async planRefresh(_declared: readonly StateAction[], only?: readonly string[]): Promise<Write> {
    const { stack } = this;
    const state = await stack.state();
    const stored = new Set(state.resources.map((resource) => resource.urn));
    // A refresh refuses a target that only the program has.
    const targets = (only ?? stack.userTargets(state, true)).map((urn) =>
      stored.has(urn) || urn.includes('*') ? urn : NO_TARGET,
    );
    const flags = flagsOf(stack.runWith({ targets, refresh: undefined }));
    return {
      footprint: { moves: [], touched: only ?? [...stored] },
      async apply() {
        await stack.write(['refresh', '--yes', '--skip-preview', '--suppress-outputs', ...flags]);
        if (only === undefined) stack.refreshDue = false;
      },
    };
  }

  async planStage(stage: Stage, last: boolean): Promise<Plan> {
    return this.stack.plan(this.runOf(stage, last, await this.stack.state()));
  }

  commandsFor(step: RunStep, { stages }: Schedule): readonly Command[] {
    const { cli } = this.stack;
    const stage = stages[step.stage];
    const commands = 'actions' in step ? step.actions.map((action) => stateCommand(action, action.from)) : [];
    if (step.kind === 'refresh')
      commands.push(['refresh', '--yes', ...(step.only ?? []).flatMap((urn) => ['--target', urn])]);
    // A spare value comes from a policy pack that only a run serves, so no command can make such an update.
    if (step.kind === 'apply' && stage && this.overridesOf(stage).size === 0)
      commands.push(this.updateCommand(stage, step.stage === stages.length - 1));
    const folder = relative('', cli.directory);
    return commands.map((args) => [cli.program, ...(folder ? ['--cwd', folder] : []), ...cli.words(args)]);
  }

  private updateCommand(stage: Stage, last: boolean): string[] {
    const { stack } = this;
    const targets = stage.steps.map(
      (step) => step.parkedAt ?? stack.targeting().entryAt(step.address)?.urn ?? step.address,
    );
    const run = stack.runWith({
      targets: last ? stack.options.targets : [...new Set(targets)],
      replace: stage.steps.filter((step) => step.forced).map((step) => step.address),
      refresh: undefined,
      parallel: stage.oneAtATime ? 1 : stack.options.parallel,
    });
    return [run.destroy ? 'destroy' : 'up', '--yes', ...flagsOf(run)];
  }

  private runOf(stage: Stage, last: boolean, state: StackState): UpdateRequest {
    const targeting = this.stack.targeting();
    const stored = state.resources.map(storedOf);
    const present = new Set(stored.map((item) => item.urn));
    // The create half of a parked replacement is a plain create, and Pulumi refuses to replace what it does not hold.
    const forced = stage.steps.filter((step) => step.forced && present.has(step.address));
    return this.stack.runWith({
      targets: last
        ? this.stack.userTargets(state, true, targeting.stepsOf(stage, stored))
        : [...targeting.targetsOf(stage, stored)],
      replace: [...new Set(forced.map((step) => step.address))],
      parallel: stage.oneAtATime ? 1 : this.stack.options.parallel,
      overrides: this.overridesOf(stage),
    });
  }

  private overridesOf(stage: Stage): Map<string, Override> {
    const spares = [...stage.holding, ...stage.steps].filter(
      (item): item is { address: string; spare: SpareValue } => item.spare !== undefined,
    );
    return new Map(
      spares.map(({ address, spare }) => {
        const entry = this.stack.targeting().entryAt(address);
        const names = namesOf(entry?.type ?? '');
        const inputs = entry?.goal?.inputs ?? {};
        const given = Object.keys(inputs).find((name) => names.key(name) === names.key(spare.attribute));
        const value =
          given !== undefined && typeof inputs[given] === 'string' && /^\d+$/.test(inputs[given])
            ? String(spare.value)
            : spare.value;
        return [address, { property: given ?? names.property(spare.attribute), value }];
      }),
    );
  }
}
