/**
 * Plans the steps of a run on Terraform and OpenTofu.
 *
 * - A stage is `plan -target -refresh=false -out`, `show -json` and `apply`. Pending moves and drift are first committed
 *   by a `-refresh-only` apply, since a targeted plan fails while moves are pending.
 * - Adopting, forgetting and importing use `moved`, `removed` and `import` blocks. Ahead of several stages a
 *   `-refresh-only` plan makes the moves, since a target would take the object's update along.
 * - State commands serve instead for an address that is still declared, an older engine, or a program whose blocks
 *   conflict with ours. Previews then use a throwaway copy of the state.
 * - Parking is `state mv`, which wipes the dependents' recorded dependencies. Stage boundaries order them meanwhile. The
 *   last stage restores the records, so it runs even when empty.
 * - A spare value and a held-back update are override files. A forced replacement is `-replace`, but one from
 *   `replace_triggered_by` is tainted first, since no later plan would know of it.
 * - The pin is read from each saved plan. For an encrypted one, `graph -plan` has the engine check it against the state.
 *
 * An edited copy of the state is never pushed: its raised serial would let `state push` overwrite someone else's write.
 */
import { SafeorderError } from '../../core/errors.js';
import type { Schedule, Stage, StateAction } from '../../core/result.js';
import { EngineFailure } from '../failure.js';
import type { Command, Executor, Plan, RunStep, StagingPlan, Write } from '../ports.js';
import { withoutKey } from './address.js';
import { commandsFor } from './by-hand.js';
import { footprintOf } from './effects.js';
import { heldBackFiles } from './held-back.js';
import { spareFiles } from './overrides.js';
import type { TerraformPlanner } from './planner.js';
import { applyPlan, type SavedPlan } from './planning.js';
import type { TerraformProject } from './project.js';
import { endsOf, refactoringFile } from './refactoring-blocks.js';
import { hasDrifted, parkedUnderOldProvider, strandedData, unsettledAddresses } from './scope.js';
import { stageArguments, stagingOf } from './stage-commands.js';
import type { TerraformStateStore } from './state-store.js';

const REMOTE_RUN =
  /^Running plan in (HCP Terraform|Terraform Cloud|Terraform Enterprise|the remote backend|cloud backend)/m;

export class TerraformExecutor implements Executor {
  /** Whether the program's own moves, and the drift that the plan found, are in the state. */
  private settled = false;
  /** What must be refreshed before the stages, although the plan shows neither a move nor drift. */
  private stale: readonly string[] = [];

  constructor(
    private readonly project: TerraformProject,
    private readonly planner: TerraformPlanner,
    private readonly store: TerraformStateStore,
  ) {}

  stagingFor(schedule: Schedule): StagingPlan {
    const { basis, dialect, refreshes } = this.planner;
    const staging = stagingOf(schedule, basis, dialect);
    // Ahead of several stages the moves are made by a refresh, which the user may have turned off.
    const declared = schedule.stages.length > 1 && !refreshes ? [] : staging.declared;
    return { ...staging, declared, unsettled: staging.unsettled || this.stale.length > 0 };
  }

  commandsFor(step: RunStep, schedule: Schedule): readonly Command[] {
    const { program, flags, directory } = this.project;
    return commandsFor(step, schedule, {
      program,
      flags,
      directory,
      plan: this.planner.basis,
      reach: this.planner.asked,
    });
  }

  async prepare(schedule: Schedule): Promise<StagingPlan> {
    const { planner, project } = this;
    if (REMOTE_RUN.test(planner.log)) {
      throw new SafeorderError(
        'This workspace runs its plans remotely, where safeorder cannot run stages.',
        'Use `safeorder check` and `safeorder fix` here, or set the execution mode of the workspace to local.',
      );
    }
    await project.cli.requireVersion(planner.basis.version);
    const stored = await this.store.latest();
    this.stale = [
      ...strandedData(planner.basis, stored?.dataAddresses ?? []),
      ...parkedUnderOldProvider(schedule, planner.basis, stored?.text),
    ];
    const staging = this.stagingFor(schedule);
    const { declared } = staging;
    const [only, another] = schedule.stages;
    if (declared.length === 0 || only === undefined) return staging;
    // The program's own `moved` blocks, for one, may forbid ours. Only the engine can tell, and commands do not mind.
    const args = another ? this.refreshArguments(declared) : this.stageArguments(only, true, declared);
    return (await planner.planAhead(args, this.blocksFor(declared))) ? staging : { ...staging, declared: [] };
  }

  private blocksFor(actions: readonly StateAction[]): Map<string, string> {
    return refactoringFile(this.project.directory, actions, this.planner.dialect);
  }

  /** An output may name an instance that has yet to be created. A targeted plan does not evaluate it. */
  private refreshArguments(moves: readonly StateAction[]): string[] {
    const own = this.settled ? [] : [...unsettledAddresses(this.planner.basis), ...this.stale];
    const targets = new Set([...own, ...moves.flatMap(endsOf)].map(withoutKey));
    return ['-refresh-only', ...[...targets].map((address) => `-target=${address}`)];
  }

  async planRefresh(moves: readonly StateAction[]): Promise<Write> {
    const { planner, project } = this;
    const files = this.blocksFor(moves);
    const saved = await planner
      .planNow(this.refreshArguments(moves), files)
      .catch(async (error: unknown): Promise<SavedPlan> => {
        if (!(error instanceof EngineFailure)) throw error;
        // A move that the plan's JSON does not show is in the way of any target.
        const reach = (await planner.reach(moves.flatMap(endsOf))).filter((arg) => arg !== '-destroy');
        return planner.planNow(['-refresh-only', ...reach], files);
      });
    const { touched, moves: made } = footprintOf(saved.json);
    const listed = new Set(made.map(({ from }) => this.store.keyOf(from)));
    const unlisted = moves.flatMap((each) =>
      each.action === 'forget' || listed.has(this.store.keyOf(each.from)) ? [] : [each],
    );
    return {
      footprint: { touched, moves: [...made, ...unlisted] },
      madeOn: () => planner.madeOn(saved),
      apply: () => applyPlan(project, saved, () => undefined).then(() => void (this.settled = true)),
    };
  }

  private stageArguments(stage: Stage, last: boolean, declared: readonly StateAction[]): string[] {
    const { basis, asked } = this.planner;
    const drifts = declared.length > 0 && !this.settled && hasDrifted(basis);
    return stageArguments(stage, last, asked, declared, drifts);
  }

  async planStage(stage: Stage, last: boolean, declared: readonly StateAction[]): Promise<Plan> {
    const { planner, project } = this;
    const spares = [
      ...stage.holding,
      ...stage.steps.flatMap(({ address, spare }) => (spare === undefined ? [] : [{ address, spare }])),
    ];
    const files = new Map([
      ...(spares.length > 0 ? spareFiles(planner.basis, project.directory, spares) : []),
      ...heldBackFiles(project.directory, stage),
      ...this.blocksFor(declared),
    ]);
    const plan = await planner.runnable(
      await planner.planNow(this.stageArguments(stage, last, declared), files),
      stage,
    );
    // A state command wipes the dependencies that other entries record. Even an empty plan restores them, once applied.
    return last ? { ...plan, pending: true } : plan;
  }
}
