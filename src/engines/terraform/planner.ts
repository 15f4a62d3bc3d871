/** Makes the plan that a run is about, and the previews of it. */
import type { Change } from '../../core/change.js';
import type { ReadData } from '../../core/data-query.js';
import type { Effect } from '../../core/effects.js';
import { once } from '../../core/lazy.js';
import type { AskProvider } from '../../core/probe.js';
import type { Stage, StateAction } from '../../core/result.js';
import { EngineFailure } from '../failure.js';
import { isOn, lastOf, spell, valuesOf } from '../flags.js';
import type { Plan, Planner, Progress, ReplanOptions, StateVersion, Supposition } from '../ports.js';
import type { SourceEditor } from '../source-editor.js';
import { blockOf } from './address.js';
import { type ApplyGraph, parseApplyGraph } from './apply-graph.js';
import { effectsIn, footprintOf, isPending } from './effects.js';
import { spareFiles } from './overrides.js';
import { pinOf } from './pin.js';
import { openPlanFile } from './plan-file.js';
import { isNewerThanTested, PlanJson } from './plan-json.js';
import { applyPlan, describePlan, type MakeOptions, makePlan, openPlan, type SavedPlan } from './planning.js';
import type { TerraformProject } from './project.js';
import { changeOf } from './read.js';
import { declarable, type Dialect, endsOf, refactoringFile, withoutForgotten } from './refactoring-blocks.js';
import { hasDrifted, pendingMoves, reachOfSaved, strandedData, vanishedAddresses } from './scope.js';
import { type PlanExtent, reachArguments, stageArguments, targetsFor } from './stage-commands.js';
import { evidenceIn, parseSnapshot, type Snapshot } from './state.js';
import { copyState, withEntriesMoved } from './state-copy.js';
import { parkedIn, type TerraformStateStore } from './state-store.js';
import { variablesIn } from './variables.js';

/** A plan, and the state that it was made on. */
interface Origin {
  readonly saved: SavedPlan;
  readonly snapshot: Snapshot | undefined;
}

/** The engine's time grows with the number of targets times that of resources. Past this many, whole blocks are read. */
const MAX_TARGETS = 200;

function actionsOf({ adopt, forget = [], import: imports = [] }: Supposition): StateAction[] {
  return [
    ...forget.map((from): StateAction => ({ action: 'forget', from })),
    ...imports.map(({ to, id }): StateAction => ({ action: 'import', from: to, to, id })),
    ...adopt.map(({ from, to }): StateAction => ({ action: 'adopt', from, to })),
  ];
}

async function unlessEngineFails<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => (error instanceof EngineFailure ? undefined : Promise.reject(error as Error)));
}

export class TerraformPlanner implements Planner {
  /** That of the plan that the run is about. */
  basis = new PlanJson({});
  log = '';
  /** The part of the configuration that the user asked for. */
  asked: PlanExtent;
  private readonly origins = new WeakMap<Change, Origin>();
  /** Plans made ahead of their step, by what they were made with. They hold until the state is written. */
  private readonly ready = new Map<string, { readonly saved: SavedPlan; readonly writes: number }>();

  private readonly program = once(async () => {
    const { directory, tofu } = this.project;
    return (await import('./program/program.js')).openProgram(directory, { tofuFiles: tofu });
  });

  constructor(
    private readonly project: TerraformProject,
    private readonly store: TerraformStateStore,
  ) {
    const { flags } = project;
    this.asked = {
      targets: valuesOf(flags, 'target'),
      excludes: valuesOf(flags, 'exclude'),
      destroying: isOn(flags, 'destroy'),
    };
  }

  get dialect(): Dialect {
    return { tofu: this.project.tofu, version: this.basis.version };
  }

  async plan(progress: Progress, replace: readonly string[] = []): Promise<Plan> {
    const { project } = this;
    if (project.applying) await this.store.requireNoUnsavedState();
    const saved =
      project.saved === undefined ? await this.planAsAsked(progress, replace) : await openPlan(project, project.saved);
    [this.basis, this.log] = [saved.json, saved.log ?? ''];
    if (project.saved !== undefined || this.log.includes('Enter a value'))
      project.variables.keep(variablesIn(saved.json), project.scratch);
    if (project.saved !== undefined) {
      const header = await (await openPlanFile(saved.file))?.header();
      this.asked = header ? { ...header, excludes: project.tofu ? header.excludes : [] } : reachOfSaved(saved.json);
    }
    const plan = await this.runnable(saved);
    // A refresh-only plan has no changes but the drift that it saves.
    return isOn(project.flags, 'refresh-only')
      ? { ...plan, pending: plan.pending || saved.json.drift.length > 0 }
      : plan;
  }

  private async planAsAsked(progress: Progress, replace: readonly string[]): Promise<SavedPlan> {
    const { flags, interactive, cli } = this.project;
    const args = [
      ...(await this.reach()),
      ...spell(flags, 'replace', 'refresh', 'refresh-only'),
      ...replace.map((address) => `-replace=${address}`),
    ];
    const asks = interactive && lastOf(flags, 'input') !== 'false';
    return makePlan(this.project, args, { progress, interactive: asks }).catch(async (error: unknown) => {
      if (error instanceof EngineFailure) await cli.requireVersion();
      throw error;
    });
  }

  get refreshes(): boolean {
    return lastOf(this.project.flags, 'refresh') !== 'false';
  }

  async replan({ refresh, replace = [], onward = false }: ReplanOptions): Promise<Plan> {
    const args = [
      ...(await this.reach()),
      `-refresh=${(refresh && this.refreshes) || hasDrifted(this.basis)}`,
      ...replace.map((address) => `-replace=${address}`),
    ];
    const saved = await makePlan(this.project, args, { changesAlone: refresh && !onward });
    if (onward) this.basis = saved.json;
    return this.runnable(saved);
  }

  async editor(change: Change): Promise<SourceEditor> {
    const { openEditor } = await import('./source/editor.js');
    const { cli, directory, flags } = this.project;
    const planWith = async (files: ReadonlyMap<string, string>): Promise<{ change: Change; json: PlanJson }> => {
      const saved = await makePlan(this.project, [...(await this.reach()), ...spell(flags, 'replace', 'refresh')], {
        files,
      });
      return { change: await this.changeIn(saved), json: saved.json };
    };
    const stateText = async (): Promise<string> => (await this.store.latest())?.text ?? '';
    const withExactOrder = (each: Change): Promise<Change> => this.withExactOrder(each);
    return openEditor({ name: cli.name, directory, planWith, withExactOrder, stateText }, change);
  }

  readonly readData: ReadData = async (queries) => (await import('./data-sources.js')).readData(this.project, queries);

  readonly probe: AskProvider = async (probes) => {
    const { basis, project } = this;
    const moving = [
      ...pendingMoves(basis).flatMap(({ from, to }) => [from, to]),
      ...strandedData(basis, (await this.store.latest())?.dataAddresses ?? []),
    ];
    return (await import('./probes.js')).probeByImport(project, basis, moving, probes);
  };

  async findVanished(addresses: readonly string[], closing?: Change): Promise<string[]> {
    const readsAll = this.refreshes && this.asked.targets.length + this.asked.excludes.length === 0;
    let saved = closing && readsAll ? this.origins.get(closing)?.saved : undefined;
    if (saved === undefined && addresses.length > 0) {
      const targets = addresses.length > MAX_TARGETS ? [...new Set(addresses.map(blockOf))] : addresses;
      const args = ['-refresh-only', ...targets.map((address) => `-target=${address}`)];
      saved = await makePlan(this.project, args, { changesAlone: true });
    }
    // What the plan itself did not find, and made anew, may be something that its provider never finds.
    const goneBefore = new Set(vanishedAddresses(this.basis));
    return saved === undefined ? [] : vanishedAddresses(saved.json).filter((address) => !goneBefore.has(address));
  }

  effectsOf(change: Change): readonly Effect[] {
    const origin = this.origins.get(change);
    return origin === undefined ? [] : this.effects(origin.saved);
  }

  private readonly effectsByPlan = new WeakMap<SavedPlan, readonly Effect[]>();

  private effects(saved: SavedPlan): readonly Effect[] {
    const effects = this.effectsByPlan.get(saved) ?? effectsIn(saved.json);
    this.effectsByPlan.set(saved, effects);
    return effects;
  }

  async withExactOrder(change: Change): Promise<Change> {
    const origin = this.origins.get(change);
    const graph = origin && (await this.graphOf(origin.saved));
    return origin && graph ? this.changeIn(origin.saved, origin.snapshot, graph) : change;
  }

  /** Remote runs and old engines have no graph to give; what the JSON shows still stands. */
  private async graphOf({ file, env }: SavedPlan): Promise<ApplyGraph | undefined> {
    const { cli, variables } = this.project;
    const { code, stdout } = await cli.run(['graph', `-plan=${file}`, ...variables.readFlags], { env });
    return code === 0 && stdout.includes('"[root] ') ? parseApplyGraph(stdout) : undefined;
  }

  async suppose(supposition: Supposition): Promise<Change | undefined> {
    const { basis, project, dialect } = this;
    const actions = actionsOf(supposition);
    const forced = changeOf(basis).resources.filter((resource) => resource.forced);
    const args = [
      ...(await this.reach([...supposition.replace, ...targetsFor(actions)])),
      `-refresh=${supposition.refresh === true || hasDrifted(basis)}`,
      ...[...forced.map(({ address }) => address), ...supposition.replace].map((address) => `-replace=${address}`),
    ];
    if (declarable(actions, basis, dialect).length === actions.length) {
      const saved = await this.planAhead(args, refactoringFile(project.directory, actions, dialect));
      if (saved !== undefined || actions.length === 0) return saved && this.changeIn(saved);
    }
    return unlessEngineFails(this.supposeOnCopy(actions, args));
  }

  /** For the moves that no block can make: from an address that is still declared, or against the user's own blocks. */
  private async supposeOnCopy(actions: readonly StateAction[], args: readonly string[]): Promise<Change> {
    const { basis, project, dialect } = this;
    const stored = (await this.store.latest())?.text ?? '{}';
    const moved = withEntriesMoved(stored, new Map(pendingMoves(basis).map(({ from, to }) => [from, to])));
    const settled = withEntriesMoved(moved, new Map(vanishedAddresses(basis).map((address) => [address, undefined])));
    const leaving = actions.filter(({ action }) => action !== 'import');
    const text = withEntriesMoved(settled, new Map(leaving.map((each) => [each.from, endsOf(each)[1]])));
    const copy = await copyState(project, text);
    const imports = actions.filter(({ action }) => action === 'import');
    const files = new Map([...copy.files, ...refactoringFile(project.directory, imports, dialect)]);
    return this.changeIn(await makePlan(project, args, { files, env: copy.env }), parseSnapshot(text));
  }

  async supposeSpares(spares: Stage['holding']): Promise<Change | undefined> {
    const files = spareFiles(this.basis, this.project.directory, spares);
    const saved = await unlessEngineFails(
      makePlan(this.project, [...(await this.reach()), '-refresh=false'], { files }),
    );
    return saved && this.changeIn(saved);
  }

  async supposeStage(stage: Stage): Promise<Change | undefined> {
    const saved = await this.planAhead(stageArguments(stage, false, this.asked), new Map());
    return saved && this.changeIn(saved);
  }

  private static keyOf(args: readonly string[], files: MakeOptions['files']): string {
    return JSON.stringify([[...new Set(args)].sort(), [...(files ?? [])]]);
  }

  private madeAhead(key: string): SavedPlan | undefined {
    const made = this.ready.get(key);
    return made?.writes === this.project.cli.writes ? made.saved : undefined;
  }

  /** Undefined if the engine refuses. The plan is kept, since a stage is often planned just as its preview was. */
  async planAhead(args: readonly string[], files: MakeOptions['files']): Promise<SavedPlan | undefined> {
    const key = TerraformPlanner.keyOf(args, files);
    const saved = this.madeAhead(key) ?? (await unlessEngineFails(makePlan(this.project, args, { files })));
    if (saved !== undefined) this.ready.set(key, { saved, writes: this.project.cli.writes });
    return saved;
  }

  async planNow(args: readonly string[], files: MakeOptions['files']): Promise<SavedPlan> {
    const key = TerraformPlanner.keyOf(args, files);
    const saved = this.madeAhead(key);
    this.ready.delete(key);
    return saved ?? makePlan(this.project, args, { files });
  }

  /** The user's own reach as flags. Entries that an earlier run parked always belong to it. */
  async reach(also: readonly string[] = []): Promise<string[]> {
    if (this.asked.targets.length === 0) return reachArguments(this.asked);
    const snapshot = await this.store.latest();
    const parked = (snapshot ? parkedIn(snapshot) : []).map(({ address }) => address);
    return reachArguments({ ...this.asked, targets: [...this.asked.targets, ...parked, ...also] });
  }

  async runnable(saved: SavedPlan, stage?: Stage): Promise<Plan> {
    const { project } = this;
    const { directory, tofu, cli } = project;
    const { file, json, sources, shadow, log } = saved;
    return {
      change: await this.changeIn(saved, undefined, undefined, stage === undefined),
      effects: this.effects(saved),
      pending: isPending(json),
      get footprint() {
        return footprintOf(json);
      },
      pin: once(() =>
        pinOf({
          file,
          json,
          directory,
          location: cli.location,
          tofu,
          sources,
          shadowed: !!shadow,
          own: log !== undefined,
        }),
      ),
      madeOn: () => this.madeOn(saved),
      describe: () => describePlan(project, saved),
      apply: (progress) => applyPlan(project, saved, progress, stage),
    };
  }

  async madeOn({ file, log }: SavedPlan): Promise<StateVersion | undefined> {
    const { cli, variables } = this.project;
    const archive = await openPlanFile(file);
    if (archive !== undefined) {
      const snapshot = archive.snapshot();
      const { workspace } = await archive.header();
      return snapshot && this.store.versionOf(snapshot, { ...cli.location, workspace });
    }
    const present = await this.store.latest();
    if (log !== undefined || present === undefined) return undefined;
    // Only the engine can open an encrypted plan. `graph` checks it against the state as `apply` does, and changes nothing.
    const args = ['graph', `-plan=${file}`, ...variables.readFlags];
    const outcome = await cli.run(args);
    if (outcome.code === 0) return this.store.versionOf(present);
    if (outcome.stderr.includes('Saved plan is stale')) return this.store.versionOf({ ...present, serial: 'earlier' });
    if (outcome.stderr.includes('Saved plan does not match'))
      return this.store.versionOf({ ...present, lineage: 'another' });
    throw cli.failure(args, outcome);
  }

  private async changeIn(saved: SavedPlan, given?: Snapshot, drawn?: ApplyGraph, ordered = true): Promise<Change> {
    const { cli, tofu } = this.project;
    const json = withoutForgotten(saved.json);
    const untested = isNewerThanTested(tofu, json.version);
    const operations = json.changes.filter(({ change }) => change.actions.join() !== 'no-op');
    const graph = drawn ?? (untested && ordered && operations.length > 0 ? await this.graphOf(saved) : undefined);
    // The state matters to what leaves it alone, and reading it costs a command.
    const leaves = operations.some(({ change }) =>
      change.actions.some((verb) => verb === 'delete' || verb === 'forget'),
    );
    const snapshot =
      given ?? (leaves || this.asked.targets.length > 0 ? await unlessEngineFails(this.store.latest()) : undefined);
    const program = operations.length > 0 ? await this.program() : undefined;
    const evidence = {
      graph,
      untested,
      program,
      ...(snapshot && { ...evidenceIn(snapshot, json), stateText: snapshot.text }),
    };
    const change = changeOf(json, evidence, cli.name);
    this.origins.set(change, { saved, snapshot });
    return change;
  }
}
