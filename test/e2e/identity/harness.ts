/**
 * Runs one refactoring three ways from the same start: with the plain engine, with `safeorder apply`, and with
 * `safeorder fix --write` followed by the plain engine. One `verify` judges all three, by asking the service itself.
 *
 *     const testCase = casesOn({ postgres: POSTGRES });
 *     testCase({
 *       name: 'a renamed role', engine: 'tofu', before: role('old'), after: role('new'),
 *       seed: ({ postgres }) => postgres.sql("comment on role app is 'mark'"),
 *       plain: { fails: /already exists/ },
 *       verify: async ({ postgres }) => expect(await postgres.sql(COMMENT_ON_APP)).toBe('mark'),
 *     });
 */
import { readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { engineEnv, type EngineName } from '../../support/engine-env.js';
import { PINS } from '../../support/pins.js';
import { createProject, type Files, type Project } from '../../support/terraform-project.js';
import type { Server, Service } from './services.js';

/** The text of `main.tf`, or several files. Each folder also gets its `required_providers`. */
type Program<Servers> = string | Files | ((servers: Servers) => string | Files);
type Verify<Servers, Marks> = (servers: Servers, marks: Marks, project: Project) => unknown;

interface Command {
  /** safeorder's own flags. */
  readonly flags?: readonly string[];
  /** What the output must match. */
  readonly says?: RegExp | readonly RegExp[];
}

export interface IdentityCase<Servers, Marks> {
  readonly name: string;
  readonly engine: EngineName;
  readonly before: Program<Servers>;
  readonly after: Program<Servers>;
  /** The engine's flags for the change, such as `-replace`, however it is applied. */
  readonly engineFlags?: readonly string[];
  /** Puts marks where no state sees them, once `before` is applied. What it returns goes to `verify`. */
  readonly seed?: (servers: Servers, project: Project) => Marks | Promise<Marks>;
  /** Throws unless the objects, and the marks on them, are as the change means them to be. */
  readonly verify: Verify<Servers, Marks>;
  /** The plain engine stops with the error `fails`, or is green while `verify` throws `loses`. A race gives both. */
  readonly plain:
    | { readonly fails: RegExp; readonly loses?: RegExp }
    | { readonly fails?: RegExp; readonly loses: RegExp }
    | 'succeeds';
  /** An `apply` that must refuse and change nothing. `intact` then asks the service, and is `verify` unless given. */
  readonly refused?: Command & Required<Pick<Command, 'says'>> & { readonly intact?: Verify<Servers, Marks> };
  /** An `apply` that must succeed. It runs with no flags if neither this nor `refused` is given. */
  readonly apply?: Command;
  /**
   * `fix --write` must make an edit, which matches `writes`, after which the plain engine passes `verify`. Or it must
   * write nothing and say why; or the case says why it is not run.
   */
  readonly fix?: (Command & { readonly writes?: RegExp }) | { readonly declines: RegExp } | { readonly notRun: string };
}

type ServersOf<Services> = { [Name in keyof Services]: Services[Name] extends Service<infer S> ? S : never };

/** Starts each service once for the file. Of two servers of one kind, the first is the provider's default. */
export function casesOn<Services extends Record<string, Service>>(services: Services) {
  const servers: Record<string, Server> = {};
  beforeAll(async () => {
    for (const [name, service] of Object.entries(services)) servers[name] = await service.start();
  });
  afterAll(() => Promise.all(Object.values(servers).map((server) => server.stop())));
  return <Marks>(each: IdentityCase<ServersOf<Services>, Marks>): void =>
    describeCase(each, Object.values(services), servers as ServersOf<Services> & typeof servers);
}

function describeCase<Servers, Marks>(
  each: IdentityCase<Servers, Marks>,
  services: readonly Service[],
  servers: Servers & Record<string, Server>,
): void {
  const { plain, refused, apply = refused ? undefined : {}, fix = {}, engineFlags = [] } = each;

  describe(`${each.name} on ${each.engine}`, () => {
    let project: Project;
    /** Set while the servers and the folder are at the start, so that a test which changes nothing saves a rebuild. */
    let atStart: { readonly marks: Marks } | undefined;

    beforeAll(async () => {
      const providers = services.map(({ provider }) => provider);
      const defaults = Object.values<Server>(servers).map(({ env }) => env);
      const env = Object.assign(await engineEnv(each.engine, providers), ...defaults.reverse());
      project = await createProject(each.engine, env);
    });
    afterAll(() => project?.remove());

    let initialized = false;
    async function install(program: Program<Servers>): Promise<void> {
      const files = withProviders(typeof program === 'function' ? program(servers) : program, services);
      await project.write(files);
      if (!initialized || Object.values(files).some((text) => /\bmodule "/.test(text))) await project.must('init');
      initialized = true;
    }
    async function start(): Promise<Marks> {
      const ready = atStart;
      atStart = undefined;
      if (ready) return ready.marks;
      for (const server of Object.values<Server>(servers)) await server.reset();
      for (const name of await readdir(project.folder))
        if (!name.startsWith('.terraform')) await rm(join(project.folder, name), { recursive: true });
      await install(each.before);
      await project.must('apply', '-auto-approve');
      const marks = (await each.seed?.(servers, project)) as Marks;
      await install(each.after);
      return marks;
    }
    const plainApply = () => project.plain(['apply', '-auto-approve', '-no-color', ...engineFlags]);
    async function safeorder(verb: readonly string[], { flags = [], says = [] }: Command, exitCode: number) {
      const run = await project.safeorder([...verb, ...engineFlags, ...flags]);
      expect(run.exitCode, run.all).toBe(exitCode);
      for (const pattern of [says].flat()) expect(run.all).toMatch(pattern);
      expect(project.leftovers(), 'temporary files').toEqual([]);
    }
    async function changesNothing(verb: readonly string[], command: Command, exitCode: number): Promise<Marks> {
      const marks = await start();
      const [state, files] = [await project.readState(), project.files()];
      await safeorder(verb, command, exitCode);
      expect(await project.readState(), 'the state').toBe(state);
      expect(project.files(), 'the folder').toEqual(files);
      atStart = { marks };
      return marks;
    }
    async function expectDone(marks: Marks): Promise<void> {
      await each.verify(servers, marks, project);
      const targets = engineFlags.filter((flag) => !flag.startsWith('-replace'));
      const plan = await project.plain(['plan', '-detailed-exitcode', '-no-color', ...targets]);
      expect(plan.exitCode, plan.all).toBe(0);
    }

    if (refused)
      it('apply refuses, and changes nothing', async () => {
        const marks = await changesNothing(['apply', '-auto-approve'], refused, 1);
        await (refused.intact ?? each.verify)(servers, marks, project);
      });

    if ('declines' in fix)
      it('fix writes nothing, and says why', async () => {
        await changesNothing(['fix', '--write'], { says: fix.declines }, 2);
      });

    // Where the plain engine has a race it may now and then win it, so it is shown to go wrong in one of a few runs.
    const tries = { retry: plain === 'succeeds' ? 0 : 5 };
    it(`the plain engine ${plain === 'succeeds' ? plain : 'goes wrong'}`, tries, async () => {
      const marks = await start();
      const run = await plainApply();
      const { fails, loses } = plain === 'succeeds' ? {} : plain;
      if (fails && run.exitCode !== 0) return expect(run.all).toMatch(fails);
      expect(run.exitCode, run.all).toBe(fails && !loses ? 1 : 0);
      if (loses) await expect(async () => each.verify(servers, marks, project)).rejects.toThrow(loses);
      else await each.verify(servers, marks, project);
    });

    if (apply)
      it('apply leaves the right objects', async () => {
        const marks = await start();
        const source = sourceOf(project);
        await safeorder(['apply', '-auto-approve'], apply, 0);
        expect(sourceOf(project), 'the program').toEqual(source);
        await expectDone(marks);
      });

    if (!('declines' in fix || 'notRun' in fix))
      it('fix and the plain engine leave the right objects', async () => {
        const marks = await start();
        const state = await project.readState();
        await safeorder(['fix', '--write'], fix, 0);
        expect(await project.readState(), 'the state').toBe(state);
        const source = Object.values(sourceOf(project)).join('\n');
        if (fix.writes) expect(source).toMatch(fix.writes);
        const run = await plainApply();
        expect(run.exitCode, `${source}\n${run.all}`).toBe(0);
        await expectDone(marks);
      });
  });
}

const sourceOf = (project: Project): Files =>
  Object.fromEntries(Object.entries(project.files()).filter(([path]) => /\.tf(\.json)?$/.test(path)));

function withProviders(program: string | Files, services: readonly Service[]): Files {
  const files = typeof program === 'string' ? { 'main.tf': program } : program;
  const required = services.map(({ provider }) => [provider, { source: PINS[`provider-${provider}`].provider }]);
  const text = JSON.stringify({ terraform: { required_providers: Object.fromEntries(required) } });
  const bare = Object.keys(files)
    .filter((path) => path.endsWith('.tf'))
    .map(dirname)
    .filter((folder) =>
      Object.entries(files).every(([path, own]) => dirname(path) !== folder || !own.includes('required_providers')),
    );
  return { ...Object.fromEntries(bare.map((folder) => [join(folder, 'versions.tf.json'), text])), ...files };
}
