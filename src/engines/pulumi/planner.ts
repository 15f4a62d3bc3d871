import type { Change } from '../../core/change.js';
import type { Effect } from '../../core/effects.js';
import type { AskProvider } from '../../core/probe.js';
import type { StateAction } from '../../core/result.js';
import { EngineFailure } from '../failure.js';
import type { Plan, Planner, Progress, ReplanOptions, Supposition } from '../ports.js';
import { Scratch } from '../scratch.js';
import { effectsIn, flagsOf } from './plan.js';
import { previewOf } from './read.js';
import { renameObstacle, renamesInTurn, stateCommand } from './rename.js';
import type { Stack } from './stack.js';

export class PulumiPlanner implements Planner {
  /** By the change of each preview that has read every object again, those that it did not find. */
  private readonly vanishedIn = new WeakMap<Change, ReadonlySet<string>>();

  constructor(private readonly stack: Stack) {}

  async plan(_progress: Progress, replace: readonly string[] = []): Promise<Plan> {
    const { stack } = this;
    const { config, refresh } = stack.options;
    const run = stack.runWith({ refresh, replace: [...stack.options.replace, ...replace] });
    const targets = run.targets.length === 0 ? [] : stack.userTargets(await stack.state(), stack.whole !== undefined);
    const configArgs = config.flatMap((setting) => ['--config', setting]);
    const plan = await stack.plan({ ...run, targets }, configArgs);
    stack.whole = plan.preview;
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
    if (digest.refreshed && targets.length === 0) this.vanishedIn.set(plan.change, digest.vanished);
    return plan;
  }

  withExactOrder(change: Change): Promise<Change> {
    return Promise.resolve(change);
  }

  readonly probe: AskProvider = async (probes) => (await import('./probes.js')).probeByImport(this.stack, probes);

  async findVanished(addresses: readonly string[], closing?: Change): Promise<string[]> {
    const { stack } = this;
    let gone = closing && this.vanishedIn.get(closing);
    if (gone === undefined && addresses.length > 0) {
      const stored = new Set((await stack.state()).resources.map(({ urn }) => urn));
      // Pulumi refuses a target that the state does not hold.
      const targets = addresses.filter((address) => stored.has(address));
      const run = stack.runWith({ targets, refresh: true });
      if (targets.length > 0) gone = (await stack.cli.preview(['preview', ...flagsOf(run)])).vanished;
    }
    // What the preview itself did not find, and made anew, may be something that its provider never finds.
    return [...(gone ?? [])].filter((urn) => stack.whole?.digest.vanished.has(urn) !== true);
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
