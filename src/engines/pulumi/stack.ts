/** What the planner, the state store and the executor of one run share. */
import { SafeorderError } from '../../core/errors.js';
import type { Plan } from '../ports.js';
import { Scratch } from '../scratch.js';
import { type Export, PulumiCli } from './cli.js';
import { planRun, type PulumiPlan, type UpdateRequest } from './plan.js';
import type { Preview } from './read.js';
import type { StackState } from './state.js';
import { NO_TARGET, type Stored, storedOf, Targeting } from './targets.js';
import { matchesTarget, parkedFrom, parseUrn } from './urn.js';
import type { Version } from './version.js';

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

export class Stack {
  readonly scratch = new Scratch();
  /** The latest preview of the whole change. */
  whole: Preview | undefined;
  /** The plan saw a refresh that is not yet in the state. */
  refreshDue = false;
  /** The state as it was last read, until something writes to it. */
  private known: Promise<Export> | undefined;
  private targetingOf: { readonly whole: Preview | undefined; readonly targeting: Targeting } | undefined;
  private isHeld: boolean;

  constructor(
    public cli: PulumiCli,
    readonly options: PulumiOptions,
    readonly version: Version,
  ) {
    this.isHeld = options.stack !== undefined;
  }

  export(): Promise<Export> {
    return (this.known = this.cli.export());
  }

  latest(): Promise<Export> {
    return this.known ?? this.export();
  }

  async state(): Promise<StackState> {
    return (await this.latest()).state;
  }

  async stored(): Promise<Stored[]> {
    return (await this.state()).resources.map(storedOf);
  }

  async write(args: readonly string[], uninterruptible = false): Promise<void> {
    this.known = undefined;
    await this.cli.must(args, { writes: true, uninterruptible });
  }

  /** Names the stack in every later command, so that a `stack select` elsewhere cannot turn the run to another. */
  async hold(): Promise<void> {
    if (this.isHeld) return;
    const name = (await this.cli.must(['stack', '--show-name'])).trim().split('\n').at(-1) ?? '';
    const planned = this.whole?.entries[0]?.urn;
    if (planned !== undefined && parseUrn(planned).stack !== name.split('/').at(-1)) {
      throw new SafeorderError(
        `The stack ${name} has been selected since the preview, so nothing was changed.`,
        'Name the stack with --stack, and run the command again.',
      );
    }
    this.cli = new PulumiCli(this.cli.program, this.cli.directory, name);
    this.isHeld = true;
  }

  targeting(): Targeting {
    const { whole } = this;
    if (this.targetingOf === undefined || this.targetingOf.whole !== whole) {
      const targeting = new Targeting(whole?.entries ?? [], this.version);
      this.targetingOf = { whole, targeting };
    }
    return this.targetingOf.targeting;
  }

  runWith(run: Partial<UpdateRequest>): UpdateRequest {
    const { destroy, targets, parallel } = this.options;
    return { destroy, targets, parallel, replace: [], refresh: false, overrides: new Map(), ...run };
  }

  async plan(run: UpdateRequest, previewArgs?: readonly string[]): Promise<PulumiPlan> {
    const plan = await planRun(this, run, this.state(), previewArgs);
    const apply: Plan['apply'] = async (progress) => {
      // An update plan is about one stack's resources, and so holds the run to that stack by itself.
      if (!plan.bound) await this.hold();
      await plan.apply(progress).finally(() => (this.known = undefined));
    };
    return { ...plan, apply };
  }

  /**
   * The user's `--target`, with the entries that were parked from those targets. Pulumi refuses a target that does not
   * exist, so `prune` leaves out those that a stage has deleted or renamed.
   */
  userTargets(state: StackState, prune: boolean, more: Iterable<string> = []): string[] {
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
