/** The solver's part in a rollout: it orders a draft, and then writes the gates, batches and pauses into its stages. */
import { nameOf, type Resource } from '../change.js';
import type { Rulebook } from '../check.js';
import { at, groupBy } from '../graph.js';
import type { Match } from '../identity/match.js';
import { oldPathOf } from '../remedies/replace-shared.js';
import type { Cost, Gate, Schedule, Stage } from '../result.js';
import { costText, stageText } from '../schedule-wording.js';
import type { ScheduleDraft } from '../solve/draft.js';
import type { Situation } from '../solve/situation.js';
import type { Task } from '../timeline.js';
import { arrange, type Arrangement } from './arrange.js';
import { type Coverage, coverageOf } from './groups.js';
import { gatesOf, hasGate, type Rollout, secondsOf } from './settings.js';
import { shortfallsOf } from './shortfalls.js';
import { uncheckedIn } from './unchecked.js';

export interface RolloutRequest {
  readonly rollouts: readonly Rollout[];
  /** The addresses that an earlier run on this machine changed without passing their gate. */
  readonly unchecked: readonly string[];
  /** The addresses of the shared objects that are replaced along with their owners. */
  readonly shared: ReadonlySet<string>;
}

const isWrite = ({ verb }: Task): boolean => verb !== 'delete';

export class RolloutDraft {
  private readonly coverage: Coverage;
  private arrangement: Arrangement | undefined;
  private oldPath: ReadonlySet<number> = new Set();

  constructor(
    private readonly draft: ScheduleDraft,
    private readonly request: RolloutRequest,
    private readonly rulebook: Rulebook,
    private readonly kept: readonly Match[],
  ) {
    this.coverage = coverageOf(draft.change, request.rollouts);
  }

  /** Acts once, when the remedies have left no deadlock, and says whether it did. */
  arrange(situation: Situation): boolean {
    if (this.arrangement !== undefined || situation.deadlocks.length > 0) return false;
    this.oldPath = oldPathOf(this.draft, this.request.shared, this.rulebook.catalog);
    this.arrangement = arrange(this.draft, situation, this.coverage, this.oldPath);
    return true;
  }

  complete(schedule: Schedule, stages: Int32Array): Schedule {
    const { arrangement, draft } = this;
    if (arrangement === undefined) throw new RangeError('The draft has not been arranged.');
    const { tasks } = draft.timeline;
    const running = tasks.flatMap((task, node) => (task === undefined ? [] : [{ task, stage: at(stages, node) }]));
    const byStage = groupBy(running, ({ stage }) => stage);
    const tasksIn = (stage: number): Task[] => byStage.get(stage)?.map(({ task }) => task) ?? [];
    const batches = groupBy(
      [...arrangement.batched].flatMap(([{ rollout }, nodes]) => nodes.map((node) => ({ rollout, node }))),
      ({ node }) => at(stages, node),
    );
    const batchStages = [...batches.keys()].sort((a, b) => a - b);
    const shortfalls = groupBy(
      shortfallsOf(arrangement, draft.timeline, stages, (resource) => hasGate(this.coverage.rolloutOf(resource) ?? {})),
      ({ node }) => at(stages, node),
    );
    const reworded = this.costsOfOldPath(arrangement, stages);
    const standing = draft.change.resources.filter(({ action }) => action === 'keep');
    const gatesBefore = this.gatesFor(
      this.withoutReturning([...this.unchecked(), ...this.alike(standing, this.removedBy(tasksIn(0)))]),
    );

    const completed = schedule.stages.map((stage, index): Stage => {
      const written = tasksIn(index)
        .filter(isWrite)
        .map(({ resource }) => resource);
      for (const resource of written) standing.push(resource);
      const number = batchStages.indexOf(index) + 1;
      const continued = new Set(number < batchStages.length ? batches.get(index)?.map(({ rollout }) => rollout) : []);
      // A gate with nothing of its own in a stage still runs if a batch ends there, or if its deletes follow a write.
      const deleted = written.length === 0 ? [] : tasksIn(index + 1).filter((task) => !isWrite(task));
      const due = new Set([...continued, ...deleted.map(({ resource }) => this.coverage.rolloutOf(resource))]);
      for (const resource of written) due.delete(this.coverage.rolloutOf(resource));
      const gates = this.gatesFor([...written, ...this.alike(standing, due)]);
      const pauseSeconds = Math.max(0, ...[...continued].map(({ pause = '0s' }) => secondsOf(pause)));
      const isLast = index === schedule.stages.length - 1;
      const why = isLast
        ? []
        : [...(number > 0 ? [stageText.batch] : []), ...(gates.length > 0 ? [stageText.gated] : [])];
      const gaps = new Set(stage.costs.flatMap(({ kind, address }) => (kind === 'gap' ? address : [])));
      const added = (shortfalls.get(index) ?? []).filter(({ address, asPlanned }) => !asPlanned || !gaps.has(address));
      return {
        ...stage,
        reason: [stage.reason, ...why].join(' '),
        costs: [...stage.costs.flatMap(reworded), ...added.map(({ node: _, ...cost }) => cost)],
        ...(number > 0 && { batch: { number, count: batchStages.length } }),
        ...(index === 0 && gatesBefore.length > 0 && { gatesBefore }),
        ...(gates.length > 0 && { gates }),
        ...(pauseSeconds > 0 && { pauseSeconds }),
      };
    });
    return { stages: completed };
  }

  private unchecked(): Resource[] {
    return uncheckedIn(this.draft.timeline, this.rulebook, this.coverage.groups, this.request.unchecked);
  }

  /** Going back to the old program adopts a parked object again. Until then its address holds the one that failed. */
  private withoutReturning(resources: readonly Resource[]): Resource[] {
    const returning = new Set(this.kept.flatMap(({ from, to }) => (from.parkedFrom === to.address ? to.address : [])));
    return resources.filter(({ address }) => !returning.has(address));
  }

  /** The rollouts under which something is deleted for good. Nothing tells which resources have taken over from it. */
  private removedBy(tasks: readonly Task[]): Set<Rollout | undefined> {
    const hasSuccessor = ({ parkedFrom, remainderOf }: Resource): boolean =>
      this.draft.timeline.resourceAt(parkedFrom ?? remainderOf ?? '') !== undefined;
    const removed = tasks
      .map(({ resource }) => resource)
      .filter((each) => each.action === 'delete' && !hasSuccessor(each));
    return new Set(removed.map(this.coverage.rolloutOf));
  }

  private alike(resources: readonly Resource[], rollouts: ReadonlySet<Rollout | undefined>): Resource[] {
    return rollouts.size === 0 ? [] : resources.filter((each) => rollouts.has(this.coverage.rolloutOf(each)));
  }

  /** Rollouts with the same check share one gate. */
  private gatesFor(resources: readonly Resource[]): Gate[] {
    const gates = [...groupBy(new Set(resources), this.coverage.rolloutOf)].flatMap(([rollout = {}, own]) =>
      gatesOf(
        rollout,
        own.map(({ address }) => address),
      ),
    );
    const same = groupBy(gates, ({ kind, check, timeoutSeconds }) => `${kind} ${timeoutSeconds} ${check}`);
    return [...same.values()].flatMap((own) =>
      own.slice(0, 1).map((gate) => ({ ...gate, addresses: own.flatMap(({ addresses }) => addresses).sort() })),
    );
  }

  /** An added replacement is taken for a gap. On the old path it is none, once the stages create first. */
  private costsOfOldPath({ createFirst }: Arrangement, stages: Int32Array): (cost: Cost) => Cost[] {
    const { timeline } = this.draft;
    const kept = new Map(
      createFirst
        .filter(({ creation, deletion }) => this.oldPath.has(deletion) && at(stages, creation) < at(stages, deletion))
        .flatMap(({ deletion }) => timeline.tasks[deletion]?.resource ?? [])
        .map((resource) => [resource.address, nameOf(resource)]),
    );
    return (cost) => {
      const name = kept.get(cost.address);
      if (name === undefined) return [cost];
      const isShared = cost.kind === 'replace' && this.request.shared.has(cost.address);
      return cost.kind === 'gap' ? [] : [isShared ? { ...cost, summary: costText.replaceShared(name) } : cost];
    };
  }
}
