import type { Change } from '../../core/change.js';
import type { Effect } from '../../core/effects.js';
import type { AskProvider } from '../../core/probe.js';
import type { StateAction } from '../../core/result.js';
import { EngineFailure } from '../failure.js';
import type { Plan, Planner, Progress, ReplanOptions, Supposition } from '../ports.js';
import { Scratch } from '../scratch.js';
import type { Digest } from './digest.js';
import { effectsIn, flagsOf } from './plan.js';
import { previewOf } from './read.js';
import { renameObstacle, renamesInTurn, stateCommand } from './rename.js';
import type { Stack } from './stack.js';
import type { StackState } from './state.js';

/** A preview creates what the state holds only if its refresh has found the object gone. */
function vanishedIn({ steps }: Digest, { resources }: StackState): string[] {
  const stored = new Set(resources.map(({ urn }) => urn));
  return steps.flatMap(({ op, urn }) => (op === 'create' && stored.has(urn) ? urn : []));
}

export class PulumiPlanner implements Planner {
  /** By their changes, the previews that have read every object again. */
  private readonly refreshed = new WeakMap<Change, Digest>();
  /** What the first preview did not find, and makes anew, may be something that its provider never finds. */
  private goneBefore: ReadonlySet<string> = new Set();

  constructor(private readonly stack: Stack) {}

  async plan(_progress: Progress, replace: readonly string[] = []): Promise<Plan> {
    const { stack } = this;
    const { config, refresh } = stack.options;
    const run = stack.runWith({ refresh, replace: [...stack.options.replace, ...replace] });
    const targets = run.targets.length === 0 ? [] : stack.userTargets(await stack.state(), stack.whole !== undefined);
    const configArgs = config.flatMap((setting) => ['--config', setting]);
    const plan = await stack.plan({ ...run, targets }, configArgs);
    stack.whole = plan.preview;
    this.goneBefore = new Set(vanishedIn(plan.preview.digest, await stack.state()));
    stack.refreshDue = refresh ?? plan.preview.digest.refreshed;
    return plan;
  }

  async replan({ refresh, replace = [], onward }: ReplanOptions): Promise<Plan> {
    const { stack } = this;
    const targets = stack.options.targets.length === 0 ? [] : stack.userTargets(await stack.state(), true);
    // Until the refresh is in the state, a preview without one would not see the drift that the plan saw.
    const refreshing = refresh || stack.refreshDue ? stack.options.refresh : false;
    const plan = await stack.plan(stack.runWith({ targets, refresh: refreshing, replace }));
    if (onward) stack.whole = plan.preview;
    const { digest } = plan.preview;
    if (digest.refreshed && targets.length === 0) this.refreshed.set(plan.change, digest);
    return plan;
  }

  withExactOrder(change: Change): Promise<Change> {
    return Promise.resolve(change);
  }

  readonly probe: AskProvider = async (probes) => (await import('./probes.js')).probeByImport(this.stack, probes);

  async findVanished(addresses: readonly string[], closing?: Change): Promise<string[]> {
    const { stack } = this;
    let digest = closing && this.refreshed.get(closing);
    if (digest === undefined && addresses.length === 0) return [];
    const state = await stack.state();
    if (digest === undefined) {
      // Pulumi refuses a target that the state does not hold.
      const stored = new Set(state.resources.map(({ urn }) => urn));
      const targets = addresses.filter((address) => stored.has(address));
      if (targets.length === 0) return [];
      digest = await stack.cli.preview(['preview', ...flagsOf(stack.runWith({ targets, refresh: true }))]);
    }
    return vanishedIn(digest, state).filter((urn) => !this.goneBefore.has(urn));
  }

  effectsOf(change: Change): readonly Effect[] {
    return effectsIn(change);
  }

  async suppose({ adopt, replace, forget = [], import: imports = [] }: Supposition): Promise<Change | undefined> {
    // `pulumi import` writes an entry with its own inputs, parent and provider, and no preview shows the program taking it over.
    if (imports.length > 0) return undefined;
    const { stack } = this;
    const possible = adopt.filter(({ from, to }) => renameObstacle(from, to, stack.version) === undefined);
    const actions = [...forget.map((from): StateAction => ({ action: 'forget', from })), ...renamesInTurn(possible)];
    const supposed = await this.previewAfter(actions, replace).catch((error: unknown) => {
      if (error instanceof EngineFailure) return undefined;
      throw error;
    });
    // Told nothing, the planner would go by the inputs alone, and adopt what cannot be renamed.
    return supposed ?? (possible.length < adopt.length && replace.length === 0 ? stack.whole?.change : undefined);
  }

  private async previewAfter(actions: readonly StateAction[], extra: readonly string[]): Promise<Change | undefined> {
    const { stack } = this;
    if (actions.length === 0 && extra.length === 0) return stack.whole?.change;
    const exported = await stack.latest();
    const { copyStack } = await import('./stack-copy.js');
    const scratch = new Scratch();
    try {
      const copy =
        actions.length === 0
          ? { cli: stack.cli, args: [] }
          : await copyStack(stack.cli, exported, scratch.path('stack'));
      if (copy === undefined) return undefined;
      for (const action of actions) await copy.cli.must(stateCommand(action, action.from));
      const { state } = actions.length === 0 ? exported : await copy.cli.export();
      const added = extra.map((address) => stack.targeting().entryAt(address)?.old?.urn ?? address);
      const adopted = actions.flatMap((each) => (each.action === 'adopt' ? [each.to] : []));
      const run = stack.runWith({
        targets: stack.userTargets(state, true, [...extra, ...adopted]),
        replace: [...stack.options.replace, ...added],
        refresh: stack.refreshDue,
      });
      return previewOf(await copy.cli.preview(['preview', ...flagsOf(run), ...copy.args]), state, stack.version).change;
    } finally {
      scratch.remove();
    }
  }
}
