/** A scenario is a start, a change, and what must be true of the outcome, however the change was applied. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { awsSchemaFor, engineEnv, type EngineName, ENGINES } from '../../support/engine-env.js';
import { createProject, type Files } from '../../support/terraform-project.js';
import type { World } from './worlds.js';

export interface Scenario<W extends World = World> {
  readonly name: string;
  readonly before: Files;
  readonly after: Files;
  /** Files that the program itself writes. */
  readonly writes?: readonly string[];
  world(): Promise<W>;
  /** Throws unless the remote objects are right now, and were acceptable at every moment since the start. */
  verify(world: W): unknown;
}

export interface HazardCase<W extends World = World> extends Scenario<W> {
  /** What the plain engine does: it stops with this error, or it is green and `verify` throws this. */
  readonly plain: { readonly fails: RegExp } | { readonly silently: RegExp };
  /** The rules that `check` must name, and no others. */
  readonly rules: readonly string[];
  /** What `apply` needs beside `-auto-approve`. */
  readonly flags?: readonly string[];
}

/** The cases of a list take the two engines in turn, to keep the suite short. */
export const inTurn = (index: number): EngineName => ENGINES[index % ENGINES.length];

export type Staged = Awaited<ReturnType<typeof stage>>;

/** Applies `before` with the plain engine, and leaves the project with `after` written and not yet applied. */
export async function stage(scenario: Scenario, engine: EngineName) {
  const { before, after, writes = [] } = scenario;
  const world = await scenario.world();
  const project = await createProject(engine, {
    ...(await engineEnv(engine, [world.provider])),
    ...awsSchemaFor([before, after].flatMap(Object.values).join('\n')),
    ...world.env,
  });
  const stop = async () => {
    await world.stop();
    await project.remove();
  };

  let state = '';
  async function build() {
    await rm(join(project.folder, 'terraform.tfstate'), { force: true });
    await project.write(before);
    await project.must('init');
    await project.must('apply', '-auto-approve');
    state = await project.readState();
    await project.write(after);
    await project.must('init');
  }
  try {
    await build();
    await world.mark(project.folder);
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    world,
    project,
    stop,
    /** Back to the start: the remote objects, their record, the state and the log of commands. */
    async rewind() {
      await world.rewind(build);
      await project.writeState(state);
      await project.takeCommands();
    },
    /** Runs an apply in such a way that a race in it is lost. */
    unlucky: <T>(apply: () => Promise<T>) => world.unlucky?.(apply) ?? apply(),
    /** The right remote objects, the configuration as it was, no stray file, and an empty plan, so no stray entry. */
    async expectDone() {
      await scenario.verify(world);
      const files = Object.entries(project.files()).filter(([path]) => !writes.includes(path));
      expect(Object.fromEntries(files), 'files in the project').toEqual(after);
      expect(project.leftovers(), 'temporary files').toEqual([]);
      const plan = await project.plain(['plan', '-detailed-exitcode', '-no-color']);
      expect(plan.exitCode, plan.all).toBe(0);
    },
  };
}
