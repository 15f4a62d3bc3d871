/** A reviewed schedule as a file, so that a later job runs that or nothing. */
import { randomBytes, scryptSync } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { type Change, type Tree, UNKNOWN } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import type { Schedule, Stage, StateAction } from '../core/result.js';
import { flagsFor, type Rollout } from '../core/rollout/settings.js';
import type { Catalog } from '../core/rules.js';
import { isBlank, isBranch, isList } from '../core/trees.js';
import { readJsonInput } from '../engines/input.js';
import { fieldOf } from '../engines/json.js';
import type { Pin } from '../engines/ports.js';
import type { Review } from './review.js';
import { chosenRollouts, replacesShared, type RolloutChoice, rollsOut } from './rollout.js';

export interface SavedSchedule {
  readonly format: 'safeorder-schedule';
  /** 2 if it has gates or batches, so that a release which knows of none refuses it. */
  readonly version: 1 | 2;
  /** Null when the plan is applied as it is. */
  readonly schedule: Schedule | null;
  /** The settings that its gates and batches come from. */
  readonly rollouts?: readonly Rollout[];
  readonly replacesShared?: true;
  /** The plan's actions and values may hold secrets, so only a salted, slow hash of them is kept. */
  readonly plan: {
    readonly salt: string;
    readonly scrypt: string;
    /** The same of its program, variables and workspace, if an engine was at hand to tell them. */
    readonly inputs?: string;
  };
}

function canonical(tree: Tree | undefined): unknown {
  if (tree === UNKNOWN) return ['unknown'];
  if (isList(tree)) return ['list', ...tree.map(canonical)];
  if (!isBranch(tree)) return tree ?? null;
  const entries = Object.entries(tree).filter(([, value]) => !isBlank(value));
  return entries.sort(([a], [b]) => (a < b ? -1 : 1)).map(([name, value]) => [name, canonical(value)]);
}

function digestOf({ resources }: Change, salt: string): string {
  const lines = resources
    .filter(({ action }) => action !== 'keep')
    .map(({ address, action, before, after }) =>
      JSON.stringify([address, action, before?.read(['id']), canonical(after?.tree())]),
    );
  return scryptSync(lines.sort().join('\n'), salt, 32).toString('hex');
}

function digestOfInputs({ inputs }: Pin, salt: string): string {
  const lines = inputs.filter(({ local }) => !local).map(({ name, value }) => JSON.stringify([name, value]));
  return scryptSync(lines.sort().join('\n'), salt, 32).toString('hex');
}

export function savedScheduleOf(
  { change, result, catalog, pin }: Review & { readonly catalog: Catalog; readonly pin?: Pin | undefined },
  choice: RolloutChoice = {},
): SavedSchedule {
  const rollouts = rollsOut(result.schedule) ? chosenRollouts(choice, catalog) : undefined;
  const salt = randomBytes(16).toString('hex');
  return {
    format: 'safeorder-schedule',
    version: rollouts === undefined ? 1 : 2,
    schedule: result.schedule,
    ...(rollouts && { rollouts }),
    ...(replacesShared(result) && { replacesShared: true }),
    plan: { salt, scrypt: digestOf(change, salt), ...(pin && !pin.doubt && { inputs: digestOfInputs(pin, salt) }) },
  };
}

export async function readSavedSchedule(file: string): Promise<SavedSchedule> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch {
    throw new SafeorderError(`Cannot read the schedule ${file}.`, 'Make it with `safeorder plan --out FILE`.');
  }
  const json = readJsonInput(bytes, file);
  if (fieldOf(json, 'format') === 'safeorder-schedule' && ![1, 2].includes(fieldOf(json, 'version') as number)) {
    throw new SafeorderError(`The schedule ${file} was saved by a newer safeorder.`, 'Upgrade safeorder.');
  }
  const { data } = (await import('./formats.js')).savedScheduleFormat.safeParse(json);
  if (data !== undefined) return data as SavedSchedule;
  throw new SafeorderError(`${file} is not a saved schedule.`, 'Make one with `safeorder plan --out FILE`.');
}

export function isSavedSchedule(file: string): boolean {
  try {
    return statSync(file).isFile() && readFileSync(file).subarray(0, 100).includes('"safeorder-schedule"');
  } catch {
    return false;
  }
}

function refusal(what: string): SafeorderError {
  return new SafeorderError(
    `${what} is no longer the one that was reviewed.`,
    'Run `safeorder plan --out` again, and review the new schedule.',
  );
}

export function requireSamePlan(saved: SavedSchedule, change: Change): void {
  if (digestOf(change, saved.plan.salt) !== saved.plan.scrypt) throw refusal('The plan');
}

export function requireSameInputs({ plan }: SavedSchedule, pin: Pin): void {
  if (plan.inputs !== undefined && digestOfInputs(pin, plan.salt) !== plan.inputs)
    throw refusal('The program, a variable or the workspace');
}

/** A saved schedule brings its own gates and batches. Flags may repeat them, but not change them. */
export function choiceUnder(saved: SavedSchedule, choice: RolloutChoice, catalog: Catalog): RolloutChoice {
  const { rollouts, replacesShared: allowReplace } = saved;
  if (rollouts === undefined) return { ...choice, allowReplace, unchecked: undefined };
  const text = (list: readonly Rollout[]): string => JSON.stringify(canonical(list as unknown as Tree));
  if ((choice.noGates || flagsFor(choice).length > 0) && text(chosenRollouts(choice, catalog)) !== text(rollouts))
    throw refusal('The choice of gates and batches');
  return { ...choice, allowReplace, rollouts };
}

/** Entries that are parked one after the other may be parked in any order. */
function withParksSorted(actions: readonly StateAction[]): StateAction[] {
  const runs: StateAction[][] = [];
  for (const each of actions) {
    const run = runs.at(-1);
    if (each.action === 'park' && run?.[0]?.action === 'park') run.push(each);
    else runs.push([each]);
  }
  return runs.flatMap((run) => run.sort((a, b) => (a.from < b.from ? -1 : 1)));
}

/** Wording may change between releases; what is done may not. */
export function requireSameSchedule(saved: SavedSchedule, schedule: Schedule | null): void {
  // The gates before the first stage also depend on a journal, which the job that reviews does not read.
  const deedsOf = ({ state, steps, oneAtATime, heldBack, gates, pauseSeconds }: Stage): unknown => ({
    ...{ steps, oneAtATime, heldBack, gates, pauseSeconds },
    state: withParksSorted(state),
  });
  const deeds = (each: Schedule | null): string =>
    JSON.stringify(canonical((each?.stages.map(deedsOf) ?? null) as Tree));
  if (deeds(saved.schedule) !== deeds(schedule)) throw refusal('The schedule');
}
