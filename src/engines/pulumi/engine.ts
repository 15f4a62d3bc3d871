import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Change } from '../../core/change.js';
import { SafeorderError } from '../../core/errors.js';
import type { SpareValue, Stage, StateAction } from '../../core/result.js';
import type { Engine, ParkedEntry, Plan, Progress, ReplanOptions, StoredState, Supposition } from '../ports.js';
import { EngineFailure } from '../failure.js';
import { Scratch } from '../scratch.js';
import { PulumiCli } from './cli.js';
import { namesOf } from './names.js';
import { flagsOf, type Planner, planRun, type PulumiPlan, type Run } from './plan.js';
import { type Preview, previewOf } from './read.js';
import { rehearse } from './rehearsal.js';
import { renameObstacle, stateCommand } from './rename.js';
import type { Override } from './spare-policy.js';
import type { StackState } from './state.js';
import { NO_TARGET, type Stored, storedOf, Targeting } from './targets.js';
import { isAlwaysRun, matchesTarget, parkedFrom, ROOT_TYPE } from './urn.js';
import { OLDEST_FOR_STAGES, type Version } from './version.js';

export interface PulumiOptions {
  readonly program?: string | undefined;
  readonly directory: string;
  readonly stack?: string | undefined;
  /** `key=value`. As in Pulumi, they are saved to the stack's configuration file. */
  readonly config: readonly string[];
  readonly parallel?: number | undefined;
  readonly refresh?: boolean | undefined;
  readonly targets: readonly string[];
  readonly replace: readonly string[];
  readonly destroy: boolean;
  readonly color: boolean;
}

const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

class Pulumi implements Engine {
  readonly name = 'Pulumi';
  readonly directory: string;
  readonly planner: Engine = this;
  private readonly runner: Planner;
  /** The latest preview of the whole change. */
  private whole: Preview | undefined;
  /** The state that `whole` was made from. */
  private plannedOn: StackState | undefined;
  /** The state as it was last read, until something writes to it. */
  private known: Promise<StackState> | undefined;
  private refreshDue = false;

  constructor(
    private readonly cli: PulumiCli,
    private readonly options: PulumiOptions,
    private readonly version: Version,
  ) {
    this.directory = options.directory;
    this.runner = { cli, scratch: new Scratch(), color: options.color, version };
  }

  async plan(_progress: Progress, replace: readonly string[] = []): Promise<Plan> {
    const { config, refresh } = this.options;
    const state = this.readState();
    const run = this.runWith({ refresh, replace: [...this.options.replace, ...replace] });
    const targets = run.targets.length === 0 ? [] : this.userTargets(await state, this.whole !== undefined);
    const configArgs = config.flatMap((setting) => ['--config', setting]);
    const plan = await this.planRun({ ...run, targets }, state, configArgs);
    this.whole = plan.preview;
    this.plannedOn = await state;
    this.refreshDue = refresh ?? plan.preview.digest.refreshed;
    return plan;
  }

  /** As of the last `storedState`, which is the version that the stages start from. */
  async isStale(): Promise<boolean> {
    const present = await (this.known ?? this.readState());
    return !isDeepStrictEqual(present.resources, this.plannedOn?.resources);
  }

  async replan(options: ReplanOptions): Promise<Plan> {
    const state = this.readState();
    const targets = this.options.targets.length === 0 ? [] : this.userTargets(await state, true);
    // Until `settle` has written the refresh, a preview without one would not see the drift that the plan saw.
    const refresh = options.refresh || this.refreshDue ? this.options.refresh : false;
    const plan = await this.planRun(this.runWith({ targets, refresh, replace: options.replace ?? [] }), state);
    this.whole = plan.preview;
    this.plannedOn = await state;
    return plan;
  }

  withExactOrder(change: Change): Promise<Change> {
    return Promise.resolve(change);
  }

  async suppose({ adopt, replace }: Supposition): Promise<Change | undefined> {
    const possible = adopt.filter(({ from, to }) => renameObstacle(from, to, this.version) === undefined);
    const supposed = await this.previewSupposed(possible, replace).catch((error: unknown) => {
      if (error instanceof EngineFailure) return undefined;
      throw error;
    });
    // Told nothing, the planner would go by the inputs alone, and adopt what cannot be renamed.
    return supposed ?? (possible.length < adopt.length && replace.length === 0 ? this.whole?.change : undefined);
  }

  private async previewSupposed(adopt: Supposition['adopt'], extra: readonly string[]): Promise<Change | undefined> {
    if (adopt.length === 0 && extra.length === 0) return this.whole?.change;
    const exported = await this.cli.export();
    const { copyStack } = await import('./stack-copy.js');
    const scratch = new Scratch();
    try {
      const copy =
        adopt.length === 0 ? { cli: this.cli, args: [] } : await copyStack(this.cli, exported, scratch.path('stack'));
      if (copy === undefined) return undefined;
      for (const pair of adopt) await copy.cli.must(stateCommand({ action: 'adopt', ...pair }, pair.from));
      const { state } = adopt.length === 0 ? exported : await copy.cli.export();
      const added = extra.map((address) => this.targeting().entryAt(address)?.old?.urn ?? address);
      const run = this.runWith({
        targets: this.userTargets(state, true, [...extra, ...adopt.map((pair) => pair.to)]),
        replace: [...this.options.replace, ...added],
        refresh: this.refreshDue,
      });
      return previewOf(await copy.cli.preview(['preview', ...flagsOf(run), ...copy.args]), state, this.version).change;
    } finally {
      scratch.remove();
    }
  }

  async requireStaging(stages: readonly Stage[]): Promise<void> {
    if (!this.version.runsStages) {
      throw new SafeorderError(
        'This version of Pulumi is too old for stages.',
        `Use Pulumi ${OLDEST_FOR_STAGES} or later. \`safeorder check\` works with this one.`,
      );
    }
    if (this.options.destroy && stages.some((stage) => stage.steps.some((step) => step.verb !== 'delete'))) {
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
    const stored = await this.stored();
    rehearse(stages, this.targeting(), stored);
    if (stages[0] !== undefined && stages.length > 1) await this.requireSteadyProviders(stages[0]);
  }

  /** Every run applies the changes to providers, targeted or not, and some cannot be made without the rest. */
  private async requireSteadyProviders(first: Stage): Promise<void> {
    const entries = this.whole?.entries ?? [];
    const unsteady = entries.some(({ action, old, goal, type }) =>
      isAlwaysRun({ type }) ? action !== 'keep' && goal !== undefined : old && goal && old.provider !== goal.provider,
    );
    if (!unsteady || this.options.destroy) return;
    const steps = first.steps.filter((step) => this.targeting().entryAt(step.address)?.action === 'create');
    const targets = [...this.targeting().targetsOf({ ...first, steps }, await this.stored())];
    try {
      await this.cli.preview(['preview', ...flagsOf(this.runWith({ targets }))]);
    } catch (error) {
      if (!(error instanceof EngineFailure)) throw error;
      throw new SafeorderError(
        'This change also changes a provider, in a way that Pulumi cannot make in a targeted run.',
        'Apply the change to the provider (such as a new version) by itself first, then the rest.',
        error.detail,
      );
    }
  }

  async settle(): Promise<boolean> {
    const moves = this.targeting().aliasMoves(await this.stored());
    for (const move of moves) await this.changeState(move);
    if (!this.refreshDue) return moves.length > 0;
    const state = await this.readState();
    const stored = new Set(state.resources.map((resource) => resource.urn));
    // A refresh refuses a target that only the program has.
    const targets = this.userTargets(state, true).map((urn) =>
      stored.has(urn) || urn.includes('*') ? urn : NO_TARGET,
    );
    await this.refresh(targets);
    this.refreshDue = false;
    return true;
  }

  async storedState(): Promise<StoredState | undefined> {
    const { text, state } = await this.cli.export();
    this.known = Promise.resolve(state);
    const root = state.resources.find((resource) => resource.type === ROOT_TYPE) ?? state.resources[0];
    return root && { lineage: digestOf(JSON.stringify([root.urn, root.raw.created])), serial: digestOf(text), text };
  }

  async changeState(action: StateAction): Promise<void> {
    const entry = this.targeting().entryAt(action.from);
    const aliased = entry?.old !== undefined && entry.old.urn !== action.from;
    const from = aliased ? this.targeting().storedUrn(action.from, await this.stored()) : action.from;
    const obstacle = action.action === 'forget' ? undefined : renameObstacle(from, action.to, this.version);
    if (obstacle !== undefined) throw obstacle;
    this.known = undefined;
    // Pulumi's state commands handle no signal, and would leave the stack locked.
    await this.cli.must(stateCommand(action, from), { writes: true, uninterruptible: true });
  }

  async parked(): Promise<readonly ParkedEntry[]> {
    const urns = new Set((await this.readState()).resources.map((resource) => resource.urn));
    return [...urns].flatMap((address) => {
      const original = parkedFrom(address)?.original;
      return original === undefined ? [] : [{ address, original, superseded: urns.has(original) }];
    });
  }

  async planStage(stage: Stage, last: boolean): Promise<Plan> {
    const restores = stage.steps.filter((step) => step.verb === 'restore').map((step) => step.address);
    const present = new Set(restores.length === 0 ? [] : (await this.stored()).map((item) => item.urn));
    const stale = restores.filter((urn) => present.has(urn));
    if (stale.length > 0) await this.refresh(stale);
    const state = this.known ?? this.readState();
    return this.planRun(this.runOf(stage, last, await state), state);
  }

  commands(stage: Stage, last: boolean): readonly (readonly string[])[] {
    const restores = stage.steps
      .filter((step) => step.verb === 'restore')
      .flatMap((step) => ['--target', step.address]);
    const targets = stage.steps.map(
      (step) => step.parkedAt ?? this.targeting().entryAt(step.address)?.urn ?? step.address,
    );
    const run = this.runWith({
      targets: last ? this.options.targets : [...new Set(targets)],
      replace: stage.steps.filter((step) => step.forced).map((step) => step.address),
      refresh: undefined,
      parallel: stage.oneAtATime ? 1 : this.options.parallel,
    });
    const policy = this.overridesOf(stage).size === 0 ? [] : ['--policy-pack', '<spare values>'];
    return [
      ...stage.state.map((action) => stateCommand(action, action.from)),
      ...(restores.length === 0 ? [] : [['refresh', '--yes', ...restores]]),
      [run.destroy ? 'destroy' : 'up', '--yes', ...flagsOf(run), ...policy],
    ].map((args) => [this.cli.program, ...this.cli.words(args)]);
  }

  close(): Promise<void> {
    this.runner.scratch.remove();
    return Promise.resolve();
  }

  private targetingOf: { readonly whole: Preview | undefined; readonly targeting: Targeting } | undefined;

  private targeting(): Targeting {
    const { whole } = this;
    if (this.targetingOf === undefined || this.targetingOf.whole !== whole) {
      const targeting = new Targeting(whole?.entries ?? [], this.version);
      this.targetingOf = { whole, targeting };
    }
    return this.targetingOf.targeting;
  }

  private readState(): Promise<StackState> {
    this.known = this.cli.export().then(({ state }) => state);
    return this.known;
  }

  private async stored(): Promise<Stored[]> {
    return (await (this.known ?? this.readState())).resources.map(storedOf);
  }

  private async refresh(targets: readonly string[]): Promise<void> {
    this.known = undefined;
    const flags = flagsOf(this.runWith({ targets, refresh: undefined }));
    await this.cli.must(['refresh', '--yes', '--skip-preview', '--suppress-outputs', ...flags], { writes: true });
  }

  private runWith(run: Partial<Run>): Run {
    const { destroy, targets, parallel } = this.options;
    return { destroy, targets, parallel, replace: [], refresh: false, overrides: new Map(), ...run };
  }

  private async planRun(run: Run, state: Promise<StackState>, previewArgs?: readonly string[]): Promise<PulumiPlan> {
    const plan = await planRun(this.runner, run, state, previewArgs);
    return { ...plan, apply: (progress) => plan.apply(progress).finally(() => (this.known = undefined)) };
  }

  private runOf(stage: Stage, last: boolean, state: StackState): Run {
    const targeting = this.targeting();
    const stored = state.resources.map(storedOf);
    const present = new Set(stored.map((item) => item.urn));
    // The create half of a parked replacement is a plain create, and Pulumi refuses to replace what it does not hold.
    const forced = stage.steps.filter((step) => step.forced && present.has(step.address));
    return this.runWith({
      targets: last
        ? this.userTargets(state, true, targeting.stepsOf(stage, stored))
        : [...targeting.targetsOf(stage, stored)],
      replace: [...new Set(forced.map((step) => step.address))],
      parallel: stage.oneAtATime ? 1 : this.options.parallel,
      overrides: this.overridesOf(stage),
    });
  }

  private overridesOf(stage: Stage): Map<string, Override> {
    const spares = [...stage.holding, ...stage.steps].filter(
      (item): item is { address: string; spare: SpareValue } => item.spare !== undefined,
    );
    return new Map(
      spares.map(({ address, spare }) => {
        const entry = this.targeting().entryAt(address);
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

  /**
   * The user's `--target`, with the entries that were parked from those targets. Pulumi refuses a target that does not
   * exist, so `prune` leaves out those that a stage has deleted or renamed.
   */
  private userTargets(state: StackState, prune: boolean, more: Iterable<string> = []): string[] {
    const { targets } = this.options;
    if (targets.length === 0) return [];
    const urns = state.resources.map((resource) => resource.urn);
    const originals = new Map(urns.map((urn) => [urn, parkedFrom(urn)?.original]));
    const parked = urns.filter((urn) => targets.some((target) => matchesTarget(target, originals.get(urn) ?? '')));
    const exists = (target: string): boolean =>
      target.includes('*') || originals.has(target) || this.targeting().declaredAt(target) !== undefined;
    const all = [...new Set([...(prune ? targets.filter(exists) : targets), ...parked, ...more])];
    return all.length === 0 ? [NO_TARGET] : all;
  }
}

export async function openPulumi(options: PulumiOptions): Promise<Engine> {
  const cli = new PulumiCli(options.program ?? 'pulumi', options.directory, options.stack);
  return new Pulumi(cli, options, await cli.version());
}
