/** A reviewed schedule as a file, so that a later job runs that or nothing. */
import { randomBytes, scryptSync } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { type Change, type Tree, UNKNOWN } from '../core/change.js';
import { SafeorderError } from '../core/errors.js';
import type { Schedule, StateAction } from '../core/result.js';
import { isBlank, isBranch, isList } from '../core/trees.js';
import { readJsonInput } from '../engines/input.js';
import { fieldOf } from '../engines/json.js';
import type { Pin } from '../engines/ports.js';
import type { Review } from './review.js';

export interface SavedSchedule {
  readonly format: 'safeorder-schedule';
  readonly version: 1;
  /** Null when the plan is applied as it is. */
  readonly schedule: Schedule | null;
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

export function savedScheduleOf({ change, result, pin }: Review & { readonly pin?: Pin | undefined }): SavedSchedule {
  const salt = randomBytes(16).toString('hex');
  return {
    format: 'safeorder-schedule',
    version: 1,
    schedule: result.schedule,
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
  if (fieldOf(json, 'format') === 'safeorder-schedule' && fieldOf(json, 'version') !== 1) {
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
  const deeds = (each: Schedule | null): string =>
    JSON.stringify(
      canonical(
        (each?.stages.map(({ state, steps, oneAtATime }) => ({ state: withParksSorted(state), steps, oneAtATime })) ??
          null) as Tree,
      ),
    );
  if (deeds(saved.schedule) !== deeds(schedule)) throw refusal('The schedule');
}
