/** `fix` against the real engines. That the plain engine fails on these cases unfixed is shown in ../terraform/. */
import { applyPatch } from 'diff';
import { execa } from 'execa';
import { describe, expect, it, onTestFinished } from 'vitest';
import { type EngineName } from '../../support/engine-env.js';
import { startPostgres } from '../../support/postgres.js';
import { edit, inModules, plus } from '../terraform/cases/edits.js';
import { handover, swap } from '../terraform/cases/listener-priorities.js';
import { lostFile } from '../terraform/cases/lost-file.js';
import { nodeInUse } from '../terraform/cases/mesh-node-in-use.js';
import { renamedRole, roleFromCountToForEach } from '../terraform/cases/renamed-pool.js';
import {
  rekeyedAssociation,
  renamedAssociation,
  renamedToAnotherAcl,
} from '../terraform/cases/renamed-waf-association.js';
import {
  expectOnlyTheNewLoadBalancer,
  replacedLoadBalancer,
  replacedWithoutGap,
} from '../terraform/cases/replaced-load-balancer.js';
import { inTurn, stage, type Scenario, type Staged } from '../terraform/scenario.js';
import { awsWorld } from '../terraform/worlds.js';
import { databaseReplaced, ownerByName } from './scenarios.js';

async function start(scenario: Scenario, engine: EngineName) {
  const staged = await stage(scenario, engine);
  onTestFinished(staged.stop);
  return staged;
}

async function fix({ project }: Staged, exitCode: number, ...flags: string[]) {
  const run = await project.safeorder(['fix', ...flags]);
  expect(run.exitCode, run.all).toBe(exitCode);
  expect(project.leftovers()).toEqual([]);
  return String(run.stdout);
}

/** The commands of the printed steps, without the program's name. */
const commandsIn = (output: string) => [...output.matchAll(/^ +\$ \S+ (.*)$/gm)].map(([, line]) => line.split(' '));

async function finish({ project, world, unlucky }: Staged, scenario: Scenario, command: string[]) {
  await unlucky(() => project.must(...command, '-auto-approve'));
  await scenario.verify(world);
  await project.must('plan', '-detailed-exitcode');
}

const fixedName = (files) => edit(files, ['name_prefix = "app-"', 'name = "app"']);
const withFixedName = {
  ...replacedLoadBalancer,
  name: 'a replaced load balancer whose target group has a fixed name',
  before: fixedName(replacedLoadBalancer.before),
  after: fixedName(replacedLoadBalancer.after),
  verify: expectOnlyTheNewLoadBalancer,
};
const rewrittenFile = { ...lostFile, verify: (world) => expect(world.file()?.content).toBe('workers = 8\n') };
const promptNode = { ...nodeInUse, world: awsWorld() };

describe('fix', () => {
  it.each(
    [
      [renamedAssociation, /^\+moved/m],
      [renamedToAnotherAcl, /^\+removed/m],
      [rekeyedAssociation, /^\+moved/m],
      [renamedRole, /^\+moved/m],
      [roleFromCountToForEach, /^\+ {2}to .*\["port 80"\]/m],
      [inModules(renamedAssociation), /^\+\+\+ b\/site\/app\/main.tf/m],
      [replacedWithoutGap, /^\+ +replace_triggered_by += \[aws_lb.web.id\]/m],
      [withFixedName, /gap in service[^]*^\+ +create_before_destroy = false/m],
      [rewrittenFile, /^\+ +create_before_destroy = false/m],
      [handover, /^\+(moved| +depends_on)/m],
      [ownerByName, /^\+ +depends_on = \[postgresql_role.owner\]/m],
      [databaseReplaced, /^\+ +replace_triggered_by = \[postgresql_database.shop.id\]/m],
    ].map(([scenario, change]: [Scenario, RegExp], index) => ({
      name: scenario.name,
      scenario,
      change,
      engine: inTurn(index),
    })),
  )('lets one plain apply succeed on $engine: $name', async ({ scenario, change, engine }) => {
    const staged = await start(scenario, engine);
    const state = await staged.project.readState();
    const output = await fix(staged, 0, '--write');
    expect(output).toMatch(change);
    expect(await staged.project.readState()).toBe(state);
    expect(commandsIn(output)).toEqual([['apply']]);
    await finish(staged, scenario, ['apply']);
  });

  it('shows a diff that patch takes, and writes nothing', async () => {
    const staged = await start(renamedRole, 'terraform');
    const output = await fix(staged, 2);
    expect(staged.project.files()).toEqual(renamedRole.after);
    await execa('git', ['apply'], { cwd: staged.project.folder, input: `${output}\n` });
    expect(await fix(staged, 0)).toMatch(/nothing to fix/);
  });

  it.each(['local', 'pg'])('gives steps that work for a mesh node in use, with %s state', async (backend) => {
    const staged = await start(promptNode, backend === 'pg' ? 'tofu' : 'terraform');
    const { project } = staged;
    let withBackend = (files) => files;
    if (backend === 'pg') {
      const postgres = await startPostgres();
      onTestFinished(postgres.stop);
      const { PGUSER, PGPASSWORD } = postgres.env;
      const url = `postgres://${PGUSER}:${PGPASSWORD}@127.0.0.1:${postgres.port}/postgres?sslmode=disable`;
      withBackend = (files) => plus(files, `terraform {\n  backend "pg" {\n    conn_str = "${url}"\n  }\n}\n`);
      await project.write(withBackend(promptNode.after));
      await project.must('init', '-force-copy');
    }
    const state = await project.must('state', 'pull');
    const output = await fix(staged, 2, '--write');
    expect(await project.must('state', 'pull')).toBe(state);
    const fixed = project.files();
    const [record, apply, ...more] = commandsIn(output);
    expect(more).toEqual([]);

    const patch = /^--- [^]*?\n\n/m.exec(output)?.[0] ?? '';
    await project.write(withBackend({ 'main.tf': applyPatch(promptNode.before['main.tf'], patch) }));
    await project.must(...record, '-auto-approve');
    await project.write(fixed);
    await finish(staged, promptNode, apply);
  });

  it('hides a sensitive value that stands next to the edit', async () => {
    const withPassword = (files) => edit(files, ['login = true', 'login = true\n  password = "canary-\\"7f3a"']);
    const scenario = {
      ...renamedRole,
      before: withPassword(renamedRole.before),
      after: withPassword(renamedRole.after),
    };
    const staged = await start(scenario, 'tofu');
    const output = await fix(staged, 0, '--write');
    expect(output).toContain('password = "(sensitive)"');
    expect(output).not.toMatch(/canary|7f3a/);
    expect(staged.project.files()['main.tf']).toContain(scenario.after['main.tf']);
  });

  it('says that no edit is enough for a swap', async () => {
    const staged = await start(swap, 'terraform');
    expect(await fix(staged, 2, '--write')).toMatch(/No source edit is enough[^]*safeorder apply/);
    expect(staged.project.files()).toEqual(swap.after);
  });
});
