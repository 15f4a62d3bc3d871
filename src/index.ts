/** The library. Everything exported here is a promise to keep. */
import { SafeorderError } from './core/errors.js';
import type { Result } from './core/result.js';
import { type RolloutSettings, settingsIn } from './core/rollout/settings.js';
import { directoryOf } from './engines/open.js';
import { supervised } from './engines/process.js';
import { applyChange, type Outcome } from './run/apply.js';
import type { RunEvent } from './run/events.js';
import { catalogFor, inspect, withEngine } from './run/project.js';
import { analyzeRollout, type RolloutChoice } from './run/rollout.js';
import { readOffline, savedPlanOf, sourceOf } from './run/source.js';

export { SafeorderError };
export type { Outcome, Result, RunEvent };
export type { Destroyed } from './core/data-loss.js';
export type { Vanished } from './core/vanished.js';
export type { RolloutSettings };
export type { Cost, Gate, Hazard, Impasse, Schedule, Stage, StateAction, Step } from './core/result.js';

/** Only `apply` runs a gate. The others show it in the schedule. */
export interface RuleOptions extends RolloutSettings {
  /** The project's folder, where `safeorder.yaml` is looked for. The present one by default. */
  readonly directory?: string;
  readonly configFile?: string;
  readonly ruleFiles?: readonly string[];
  /** Findings to set aside, each as `RULE` or `RULE:ADDRESS`. */
  readonly waive?: readonly string[];
  /** Keep the objects of a rename that has no hazard, too. */
  readonly keepRenamed?: boolean;
  /** Leave out the gates of the config, and those that a stopped run has not passed. */
  readonly noGates?: boolean;
  /** Accept a replacement that the plan did not have. With an engine at hand, that may do away with a gap. */
  readonly allowReplace?: boolean;
}

export interface CheckOptions extends RuleOptions {
  /** The path of a saved plan or of a plan's JSON. Without it the engine makes the plan. */
  readonly plan?: string;
  /** `terraform`, `tofu`, `pulumi`, or the path of such a program. Detected by default. */
  readonly engine?: string;
  /** The engine's own flags, such as `['-var=size=2']` or `['--stack', 'prod']`. */
  readonly args?: readonly string[];
  /** Ask the APIs whether the objects that the plan creates exist already. */
  readonly preflight?: boolean;
  /** The addresses at which such an object is taken over. `*` stands for any text. It implies `preflight`. */
  readonly import?: readonly string[];
  /** Lets the engine stop cleanly. */
  readonly signal?: AbortSignal;
}

export interface ApplyOptions extends CheckOptions {
  /** Called once, before anything changes, unless there is nothing to do. It approves the schedule's gates too. */
  readonly approve: (result: Result) => boolean | Promise<boolean>;
  readonly allowGap?: boolean;
  /** The addresses of the objects whose data a schedule may destroy. `*` stands for any text. */
  readonly allowDataLoss?: readonly string[];
  /** With `data-loss`, a plan that destroys data needs `allowDataLoss` even if it has no hazard. */
  readonly failOn?: readonly 'data-loss'[];
  /** False leaves out the look for objects that have vanished with a delete. */
  readonly verify?: boolean;
  readonly onEvent?: (event: RunEvent) => void;
}

const rolloutOf = (options: RuleOptions): RolloutChoice => ({
  ...settingsIn(options),
  noGates: options.noGates,
  allowReplace: options.allowReplace,
});

/** Finds a plan's hazards and its safe schedule. Changes nothing. */
export async function check(options: CheckOptions = {}): Promise<Result> {
  return (await supervised({ stop: options.signal }, () => inspect({ ...options, rollout: rolloutOf(options) })))
    .result;
}

/** The same for the text or the parsed JSON of `terraform show -json` or `pulumi preview --json`. Needs no engine. */
export async function checkJson(
  plan: unknown,
  options: RuleOptions & { readonly stackExport?: unknown } = {},
): Promise<Result> {
  const bytes = (json: unknown): Buffer =>
    Buffer.from(typeof json === 'string' || json instanceof Uint8Array ? json : JSON.stringify(json ?? null));
  const offline = await readOffline(
    bytes(plan),
    'The plan',
    options.stackExport === undefined ? undefined : bytes(options.stackExport),
  );
  if (offline === undefined)
    throw new SafeorderError('That is a saved plan, not its JSON.', 'Pass its path to check().');
  const catalog = await catalogFor({ ...options, stackExport: undefined });
  return analyzeRollout(offline.change, catalog, { ...options, rollout: rolloutOf(options) });
}

/** Applies the plan through the user's own engine, in stages if it has hazards. */
export async function apply(options: ApplyOptions): Promise<Outcome> {
  const {
    signal,
    allowGap,
    allowReplace,
    allowDataLoss,
    failOn,
    keepRenamed,
    approve,
    onEvent: listener = () => undefined,
  } = options;
  const saved = savedPlanOf(await sourceOf(options.plan, directoryOf(options)));
  const catalog = await catalogFor(options);
  const request = {
    catalog,
    saved,
    reviewed: undefined,
    unattended: false,
    consents: { allowGap, allowReplace, allowDataLoss, failOn },
    keepRenamed,
    preflight: options.preflight,
    import: options.import,
    verify: options.verify,
    rollout: rolloutOf(options),
    listener,
    signal,
    approve,
    present: () => undefined,
  };
  return supervised({ stop: signal }, () =>
    withEngine({ ...options, saved, command: 'apply' }, (engine) => applyChange({ ...request, engine })),
  );
}
