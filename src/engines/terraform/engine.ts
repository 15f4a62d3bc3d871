import { writeFileSync } from 'node:fs';
import type { Change } from '../../core/change.js';
import { SafeorderError } from '../../core/errors.js';
import type { Stage, StateAction } from '../../core/result.js';
import type { Engine, ParkedEntry, Plan, Progress, ReplanOptions, StoredState, Supposition } from '../ports.js';
import { EngineFailure } from '../failure.js';
import { type Flag, isOn, lastOf, spell, valuesOf } from '../flags.js';
import { Scratch } from '../scratch.js';
import type { SourceEditor } from '../source-editor.js';
import { parseApplyGraph } from './apply-graph.js';
import { TerraformCli } from './cli.js';
import type { Evidence } from './order/scene.js';
import { movedFile, spareFiles } from './overrides.js';
import { snapshotInPlan } from './plan-file.js';
import { PlanJson } from './plan-json.js';
import { type Made, type MakeOptions, Planning } from './planning.js';
import { Providers } from './providers.js';
import { changeOf } from './read.js';
import {
  hasDrifted,
  hasEphemeralVariables,
  needsSettling,
  reachOfSaved,
  unsettledAddresses,
  variablesFile,
} from './scope.js';
import { type Reach, reachArguments, refreshes, stageArguments, stageCommands } from './stage-commands.js';
import { evidenceIn } from './state.js';
import { StateStore } from './state-store.js';

export interface TerraformOptions {
  readonly program: string;
  readonly directory: string;
  readonly flags: readonly Flag[];
  /** The path of a saved plan. */
  readonly saved?: string | undefined;
  readonly color: boolean;
  /** The engine may ask for variables. */
  readonly interactive: boolean;
}

const REMOTE_RUN =
  /^Running plan in (HCP Terraform|Terraform Cloud|Terraform Enterprise|the remote backend|cloud backend)/m;

export class TerraformEngine implements Engine {
  readonly name: string;
  readonly directory: string;
  readonly planner: Engine = this;
  private readonly cli: TerraformCli;
  private readonly scratch = new Scratch();
  private readonly planning: Planning;
  private readonly flags: readonly Flag[];
  private readonly readFlags: readonly string[];
  private readonly sources = new WeakMap<Change, Made>();
  /** The plan that the run is about. */
  private basis: Made = { file: '', json: new PlanJson({}), pending: false, log: '' };
  private variables: readonly string[];
  private asked: Reach;
  private readonly store: StateStore;

  constructor(private readonly options: TerraformOptions) {
    this.cli = new TerraformCli(options.program, options.directory);
    this.name = this.cli.name;
    this.directory = options.directory;
    this.flags = options.flags;
    this.variables = spell(this.flags, 'var', 'var-file');
    this.asked = {
      targets: valuesOf(this.flags, 'target'),
      excludes: valuesOf(this.flags, 'exclude'),
      destroying: isOn(this.flags, 'destroy'),
    };
    this.readFlags = this.name.includes('tofu') ? this.variables : [];
    this.store = new StateStore(this.cli, this.scratch, this.readFlags, spell(this.flags, 'lock', 'lock-timeout'));
    this.planning = new Planning(this.cli, this.scratch, this.readFlags);
  }

  async plan(progress: Progress, replace: readonly string[] = []): Promise<Plan> {
    const { saved, interactive } = this.options;
    await this.cli.relays.prepare();
    if (saved !== undefined) {
      const json = await this.planning.show(saved);
      this.basis = { file: saved, json, pending: true, log: '' };
    } else {
      const args = [
        ...spell(this.flags, 'replace', 'refresh', 'refresh-only'),
        ...replace.map((address) => `-replace=${address}`),
      ];
      const asks = interactive && lastOf(this.flags, 'input') !== 'false';
      this.basis = await this.make([...(await this.reach()), ...args], { progress, interactive: asks }).catch(
        async (error: unknown) => {
          if (error instanceof EngineFailure) await this.cli.requireVersion();
          throw error;
        },
      );
    }
    const { json, log } = this.basis;
    const plan = await this.runnable(this.basis);
    if (saved !== undefined) {
      this.asked = reachOfSaved(json, plan.change);
    }
    if (saved !== undefined || log.includes('Enter a value')) this.keepVariablesOf(json);
    return plan;
  }

  /** Later plans take their variables from this one, in place of asking or of other files. */
  private keepVariablesOf(json: PlanJson): void {
    const file = this.scratch.path('plan.tfvars.json');
    writeFileSync(file, variablesFile(json), { mode: 0o600 });
    this.variables = [...this.variables, `-var-file=${file}`];
  }

  async isStale(): Promise<boolean> {
    const [planned, present] = await Promise.all([snapshotInPlan(this.basis.file), this.store.read()]);
    if (planned === undefined)
      return present !== undefined && present.entries.size > 0 && this.basis.json.stateDependencies.size === 0;
    return planned.lineage !== present?.lineage || planned.serial !== present.serial;
  }

  async replan({ refresh, replace = [], readOnly = false }: ReplanOptions): Promise<Plan> {
    const refreshing = (refresh && lastOf(this.flags, 'refresh') !== 'false') || hasDrifted(this.basis.json);
    const args = [
      ...(await this.reach()),
      `-refresh=${refreshing}`,
      ...replace.map((address) => `-replace=${address}`),
    ];
    const made = await this.make(args, { relayed: readOnly || !refreshing });
    // After an interruption this plan stands in for the stale one.
    if (refresh && !readOnly && made.pending) this.basis = made;
    return this.runnable(made);
  }

  /** Plans with some source files added or replaced, and touches none of them. */
  async planWith(files: ReadonlyMap<string, string>): Promise<{ change: Change; json: PlanJson }> {
    const made = await this.make([...(await this.reach()), ...spell(this.flags, 'replace', 'refresh')], {
      files,
      relayed: true,
    });
    return { change: await this.changeIn(made), json: made.json };
  }

  async editor(change: Change): Promise<SourceEditor> {
    return (await import('./source/editor.js')).openEditor(this, change);
  }

  async stateText(): Promise<string> {
    return (await this.storedState())?.text ?? '';
  }

  async withExactOrder(change: Change): Promise<Change> {
    const made = this.sources.get(change);
    if (made === undefined) return change;
    const { code, stdout } = await this.cli.run(['graph', `-plan=${made.file}`, ...this.readFlags], {
      relayed: 'schema',
    });
    // Remote runs and old engines have no graph to give; what the JSON shows still stands.
    if (code !== 0 || !stdout.includes('"[root] ')) return change;
    return this.changeIn(made, { graph: parseApplyGraph(stdout) });
  }

  async suppose({ adopt, replace }: Supposition): Promise<Change | undefined> {
    const { json } = this.basis;
    const providers = new Providers(json);
    // With two accounts in play, only a read can tell whether the object is there for its new address too.
    const elsewhere = adopt.some(({ to }) =>
      [json.changeAt(to) ?? []].flat().some((each) => providers.keysFor(each).length > 1),
    );
    const { resources } = changeOf(json);
    const forced = resources.filter((resource) => resource.forced).map(({ address }) => address);
    const args = [
      ...(await this.reach([...replace, ...adopt.flatMap(({ from, to }) => [from, to])])),
      `-refresh=${elsewhere || hasDrifted(json)}`,
      ...[...forced, ...replace].map((address) => `-replace=${address}`),
    ];
    return this.preview(args, {
      files: adopt.length > 0 ? movedFile(this.directory, adopt) : undefined,
      mayBeMovesAlone: resources.filter(({ action }) => action !== 'keep').length === 2 * adopt.length,
    });
  }

  async supposeSpares(spares: Stage['holding']): Promise<Change | undefined> {
    const { json } = this.basis;
    return this.preview([...(await this.reach()), '-refresh=false'], {
      files: spareFiles(json, this.directory, spares),
    });
  }

  private async preview(args: readonly string[], options: MakeOptions): Promise<Change | undefined> {
    try {
      return await this.changeIn(await this.make(args, { ...options, relayed: true }));
    } catch (error) {
      if (error instanceof EngineFailure) return undefined;
      throw error;
    }
  }

  async requireStaging(): Promise<void> {
    if (REMOTE_RUN.test(this.basis.log)) {
      throw new SafeorderError(
        'This workspace runs its plans remotely, where safeorder cannot run stages.',
        'Use `safeorder check` and `safeorder fix` here, or set the execution mode of the workspace to local.',
      );
    }
    await this.cli.requireVersion(this.basis.json.version);
  }

  async settle(stages: readonly Stage[]): Promise<boolean> {
    const { json } = this.basis;
    if (needsSettling(json)) await this.commitRefresh();
    // Once its trigger is applied, no later plan knows of such a replacement. A taint outlives even this machine.
    const later = stages
      .slice(1)
      .flatMap(({ steps }) => steps.filter(({ verb, spare }) => verb === 'create' && !spare));
    const triggered = later.filter(({ address }) => json.changeAt(address)?.action_reason === 'replace_by_triggers');
    for (const { address } of triggered) await this.store.taint(address);
    return needsSettling(json) || triggered.length > 0;
  }

  private async commitRefresh(): Promise<void> {
    const file = this.scratch.path('refresh');
    const command = ['plan', '-input=false', '-refresh-only', `-out=${file}`, ...this.common(), ...this.variables];
    const reach = (await this.reach()).filter((arg) => arg !== '-destroy');
    await this.cli.must([...command, ...reach]).catch((error: unknown) => {
      if (!(error instanceof EngineFailure)) throw error;
      // An output may name an instance that has yet to be created. A targeted plan does not evaluate it.
      return this.cli.must([...command, ...unsettledAddresses(this.basis.json).map((address) => `-target=${address}`)]);
    });
    await this.cli.must(['apply', '-input=false', ...this.applyFlags(), file], { writes: true });
  }

  storedState(): Promise<StoredState | undefined> {
    return this.store.stored();
  }

  changeState(action: StateAction): Promise<void> {
    return this.store.change(action);
  }

  parked(): Promise<readonly ParkedEntry[]> {
    return this.store.parked();
  }

  async planStage(stage: Stage, last: boolean): Promise<Plan> {
    const spares = [
      ...stage.holding,
      ...stage.steps.flatMap(({ address, spare }) => (spare === undefined ? [] : [{ address, spare }])),
    ];
    const files = spares.length > 0 ? spareFiles(this.basis.json, this.directory, spares) : undefined;
    const made = await this.make(stageArguments(stage, last, this.asked), { files, relayed: !refreshes(stage) });
    return this.runnable(made, stage);
  }

  commands(stage: Stage, last: boolean, first = false): readonly (readonly string[])[] {
    return stageCommands(this.name, stage, last, this.asked, first && needsSettling(this.basis.json));
  }

  close(): Promise<void> {
    this.cli.relays.close();
    this.scratch.remove();
    return Promise.resolve();
  }

  /** The part of the configuration that the user asked for. Entries that an earlier run parked always belong to it. */
  private async reach(also: readonly string[] = []): Promise<string[]> {
    if (this.asked.targets.length === 0) return reachArguments(this.asked);
    const parked = (await this.parked()).map(({ address }) => address);
    return reachArguments({ ...this.asked, targets: [...this.asked.targets, ...parked, ...also] });
  }

  private common(): string[] {
    return [
      ...spell(this.flags, 'parallelism', 'lock', 'lock-timeout', 'compact-warnings'),
      ...(this.options.color ? [] : ['-no-color']),
    ];
  }

  private applyFlags(stage?: Stage): string[] {
    const { json } = this.basis;
    const variables = hasEphemeralVariables(json) ? spell(this.flags, 'var', 'var-file') : [];
    return [...this.common(), ...variables, ...(stage?.oneAtATime ? ['-parallelism=1'] : [])];
  }

  private make(args: readonly string[], options?: MakeOptions): Promise<Made> {
    return this.planning.make([...this.common(), ...this.variables, ...args], options);
  }

  private async runnable(made: Made, stage?: Stage): Promise<Plan> {
    const change = stage === undefined ? await this.changeIn(made) : changeOf(made.json, {}, this.name);
    return {
      ...this.planning.runnable(made, change, this.applyFlags(stage), stage !== undefined),
      madeOn: () => snapshotInPlan(made.file).then((snapshot) => snapshot && this.store.versionOf(snapshot)),
    };
  }

  private async changeIn(made: Made, evidence: Evidence = {}): Promise<Change> {
    // The state matters to deletes alone; to those of replacements only once stages, and so the graph, are called for.
    const deletes = made.json.changes.some(
      ({ change: { actions } }) => actions.includes('delete') && (actions.length === 1 || evidence.graph !== undefined),
    );
    const snapshot = deletes ? (this.store.latest ?? (await this.store.read().catch(() => undefined))) : undefined;
    const change = changeOf(made.json, { ...evidence, ...(snapshot && evidenceIn(snapshot, made.json)) }, this.name);
    this.sources.set(change, made);
    return change;
  }
}
