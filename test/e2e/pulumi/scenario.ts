/** A scenario is a start, a change, and what must be true of the outcome, however the change was applied. */
import { readdir } from 'node:fs/promises';
import { expect, onTestFinished } from 'vitest';
import type { Result } from '../../../src/core/result.js';
import type { Settings } from '../../support/aws/service.js';
import { example, STACK } from '../../support/pulumi/stack.js';
import { startWorld, type ProgramChange, type World } from '../../support/pulumi/world.js';

export interface Scenario extends ProgramChange {
  readonly name: string;
  /** How the local AWS behaves once the start state stands. */
  readonly aws?: Partial<Settings>;
  /** Throws unless the remote objects are right now, and were acceptable at every moment since the start. */
  verify(world: World): unknown;
}

export interface HazardCase extends Scenario {
  /** What plain Pulumi does: it stops with this error, or it is green and `verify` throws this. */
  readonly plain: { readonly fails: RegExp } | { readonly silently: RegExp };
  /** The rules that `check` must name, and no others. */
  readonly rules: readonly string[];
  /** What `up` needs beside `--yes`. */
  readonly flags?: readonly string[];
}

export const exampleChange = async (name: string) => ({
  before: await example(`${name}/before`),
  after: await example(`${name}/after`),
});

/** Replaces text that must be there, so that a variant cannot drift apart from its example unseen. */
export function edit(source: string, from: string, to: string): string {
  if (!source.includes(from)) throw new Error(`The program does not contain ${from}`);
  return source.replaceAll(from, to);
}

export const editBoth = ({ before, after }: ProgramChange, from: string, to: string) => ({
  before: edit(before, from, to),
  after: edit(after, from, to),
});

/** Within a test: the start state, with the changed program written and not yet applied. It ends with the test. */
export async function stage(scenario: Scenario): Promise<World> {
  const world = await startWorld(scenario);
  onTestFinished(world.stop);
  Object.assign(world.aws.settings, scenario.aws);
  return world;
}

/** Runs `check`, which must change nothing. */
export async function check(world: World, exitCode: number, ...flags: string[]): Promise<Result> {
  const writes = writesTo(world);
  const run = await world.stack.safeorder(['check', '--format', 'json', ...flags]);
  expect(run.exitCode, String(run.all)).toBe(exitCode);
  expect(writesTo(world)).toEqual(writes);
  return JSON.parse(String(run.stdout));
}

export async function up({ stack }: World, ...flags: string[]): Promise<string> {
  const run = await stack.safeorder(['up', '--yes', ...flags]);
  expect(run.exitCode, String(run.all)).toBe(0);
  return String(run.all);
}

export const rulesOf = ({ hazards }: Result) => [...new Set(hazards.map(({ rule }) => rule))].sort();

/** The calls that changed the local AWS. */
export const writesTo = ({ aws }: World) => aws.calls().flatMap((call) => (call.after ? call.action : []));

/** The right remote objects, an empty preview, a state with nothing left pending, and no stray file in the project. */
export async function expectDone(scenario: Scenario, world: World): Promise<void> {
  await scenario.verify(world);
  expect(await world.stack.pending(), 'the preview afterwards').toEqual([]);
  const { resources, pending_operations: interrupted = [] } = await world.stack.state();
  expect([...interrupted, ...resources.filter((each) => each.delete || each.pendingReplacement)]).toEqual([]);
  const own = ['Pulumi.yaml', `Pulumi.${STACK}.yaml`, 'index.ts', ...Object.keys(scenario.files ?? {})];
  expect((await readdir(world.stack.dir)).filter((file) => !own.includes(file))).toEqual([]);
}
