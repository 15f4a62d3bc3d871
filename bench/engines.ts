/** A deployed project on each engine, with a change waiting, and the commands that a user would type for it. */
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import { writeProgram } from '../test/support/download.js';
import { engineEnv, type EngineName } from '../test/support/engine-env.js';
import { createStack } from '../test/support/pulumi/stack.js';
import { createProject, SAFEORDER } from '../test/support/terraform-project.js';
import { tool } from '../test/support/tools.js';
import { type Command, type Shell, timed } from './measure.js';

export const TITLES = { terraform: 'Terraform', tofu: 'OpenTofu', pulumi: 'Pulumi' };
export type Engine = keyof typeof TITLES;

export interface Deployment extends Shell {
  /** The engine's path. */
  readonly program: string;
  /** Puts the state back as it was deployed, and makes this the program. Remote objects are the caller's to put back. */
  restart(source: string): Promise<void>;
  /** A plan and an apply. */
  byHand(targets?: readonly string[]): Command[];
  remove(): Promise<void>;
}

const SOURCES = { local: 'hashicorp/local', postgresql: 'cyrilgdn/postgresql' };

async function onTerraform(engine: EngineName, source: string, servers: object): Promise<Deployment> {
  const provider = source.includes('postgresql_') ? 'postgresql' : 'local';
  const env = { ...(await engineEnv(engine, [provider], { asInstalled: true })), ...servers };
  const project = await createProject(engine, env, { recorded: false });
  const required = `terraform {\n  required_providers {\n    ${provider} = { source = "${SOURCES[provider]}" }\n  }\n}`;
  const write = (text: string) => project.write({ 'main.tf': `${required}\n${text}` });
  await write(source);
  await project.must('init');
  await project.must('apply', '-auto-approve');
  const [state, program] = [await project.readState(), await tool(engine)];
  return {
    cwd: project.folder,
    env: project.env,
    program,
    async restart(text) {
      await rm(project.env.SAFEORDER_HOME, { recursive: true, force: true });
      await Promise.all([project.writeState(state), write(text)]);
    },
    byHand: (targets = []) => [
      [program, 'plan', '-out=saved', ...targets.map((address) => `-target=${address}`)],
      [program, 'apply', 'saved'],
    ],
    remove: project.remove,
  };
}

async function onPulumi(source: string, servers: Record<string, string>): Promise<Deployment> {
  const stack = await createStack({ env: servers });
  await stack.deploy(source);
  const [backend, saved] = [join(stack.root, 'backend'), join(stack.root, 'backend-at-start')];
  await cp(backend, saved, { recursive: true });
  return {
    cwd: stack.dir,
    env: stack.env,
    program: stack.engine,
    async restart(text) {
      for (const folder of [backend, stack.env.XDG_STATE_HOME]) await rm(folder, { recursive: true, force: true });
      await Promise.all([cp(saved, backend, { recursive: true }), stack.write('index.ts', text)]);
    },
    byHand(targets = []) {
      const flags = ['--non-interactive', ...targets.flatMap((urn) => ['--target', urn])];
      return [
        [stack.engine, 'preview', ...flags],
        [stack.engine, 'up', '--yes', '--skip-preview', ...flags],
      ];
    },
    remove: stack.remove,
  };
}

export const deploy = (engine: Engine, source: string, servers: Record<string, string> = {}) =>
  engine === 'pulumi' ? onPulumi(source, servers) : onTerraform(engine, source, servers);

export const safeorder = (program: string, ...args: string[]): Command => [
  process.execPath,
  SAFEORDER,
  ...args,
  '--engine',
  program,
];

/** The first word of each command that one `safeorder apply` gives the engine. */
export async function commandsOfApply(deployment: Deployment, engine: Engine): Promise<string[]> {
  const recorder = join(deployment.env.TMPDIR, 'recorder', engine);
  const note = 'for word; do case $word in -*) ;; *) echo "$word" >> "$0.log"; break ;; esac; done';
  await writeProgram(recorder, `#!/bin/sh\n${note}\nexec ${quote([deployment.program])} "$@"\n`);
  await writeFile(`${recorder}.log`, '');
  await timed([safeorder(recorder, 'apply', '-auto-approve')], deployment);
  return (await readFile(`${recorder}.log`, 'utf8')).trim().split('\n');
}
