/** Projects of the engine's own `terraform_data`, which cost little to run. The user's rules make their hazards. */
import { execa } from 'execa';
import { mkdtempSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { engineEnv, type EngineName, type ProviderName } from '../../support/engine-env.js';
import { createProject, SAFEORDER, type Files, type Project } from '../../support/terraform-project.js';
import { tool } from '../../support/tools.js';
import { tripwire, type Trip } from './tripwire.js';

export const runWith = (project: Project, engine: string, args: readonly string[], env: Record<string, string> = {}) =>
  execa(process.execPath, [SAFEORDER, ...args, '--engine', engine], {
    cwd: project.folder,
    env: { ...project.env, ...env },
    extendEnv: false,
    reject: false,
    all: true,
    stdin: 'ignore',
  });

export const RULES = `
version: 1
rules:
  - id: slot
    kind: unique
    fact: No two have one input.
    error: SlotTaken
    type: terraform_data
    key: input
    when: { triggers_replace: slot }
    spare: { attribute: input, min: 1, max: 999 }
  - id: named
    kind: in-use
    fact: One that another names cannot be deleted.
    error: StillNamed
    retry: { error: StillNamed, seconds: 2 }
    target: { type: terraform_data, key: triggers_replace.name }
    referrers:
      - { type: terraform_data, key: input.names, recreatable: true }
`;

export const slots = (a: number, b: number) => `
resource "terraform_data" "a" {
  triggers_replace = "slot"
  input            = ${a}
}
resource "terraform_data" "b" {
  triggers_replace = "slot"
  input            = ${b}
}
`;

export const named = (label: string, slot = 10) => `
resource "terraform_data" "${label}" {
  triggers_replace = "slot"
  input            = ${slot}
}
`;

export const nodes = (...names: string[]) => `
resource "terraform_data" "node" {
  for_each         = toset(${JSON.stringify(names).replace(/([$%])\{/g, '$1$1{')})
  triggers_replace = { name = each.key }
}
resource "terraform_data" "route" {
  input = { names = [for node in terraform_data.node : node.triggers_replace.name] }
}
`;

export const APPLY = ['apply', '-auto-approve'];
export const SWAP = [slots(10, 20), slots(20, 10)] as const;
export const REMOVAL = [nodes('v5', 'v6'), nodes('v5')] as const;

/** Applies `before` with the plain engine, and writes `after`. It ends with the test. */
export async function start(
  [before, after]: readonly [string | Files, string | Files],
  {
    engine = 'terraform' as EngineName,
    env = {},
    providers = ['local'] as ProviderName[],
    flags = [] as string[],
  } = {},
) {
  const project = await createProject(engine, { ...(await engineEnv(engine, providers)), ...env });
  onTestFinished(project.remove);
  const write = (program: string | Files) =>
    project.write({ 'safeorder.yaml': RULES, ...(typeof program === 'string' ? { 'main.tf': program } : program) });
  await write(before);
  await project.must('init', ...flags);
  await project.must(...APPLY, ...flags);
  await write(after);
  const root = dirname(project.folder);
  const wire = await tripwire(root, await tool(engine));
  const state = async () => JSON.parse(await project.must('state', 'pull'));
  return {
    project,
    root,
    wire,
    write,
    state,
    anotherMachine: () => ({ SAFEORDER_HOME: mkdtempSync(join(root, 'machine-')) }),
    run(args: readonly string[], trip?: Trip, extra?: Record<string, string>) {
      wire.arm(trip);
      return runWith(project, wire.program, args, extra);
    },
    addresses: async () => (await project.must('state', 'list')).split('\n'),
    idOf: async (name: string) =>
      (await state()).resources.find((each) => each.name === name).instances[0].attributes.id,
    async expectDone(run: Promise<{ exitCode?: number; all?: string }>, ...flags: string[]) {
      const { exitCode, all } = await run;
      expect(exitCode, all).toBe(0);
      const plan = await project.plain(['plan', '-detailed-exitcode', '-no-color', ...flags]);
      expect(plan.exitCode, plan.all).toBe(0);
      expect(project.leftovers()).toEqual([]);
      return String(all);
    },
  };
}
