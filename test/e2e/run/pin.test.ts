/** A run stays with the workspace, the servers, the program and the variables for which it was approved. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { startPostgres, type Postgres } from '../../support/postgres.js';
import { tool } from '../../support/tools.js';
import { APPLY, named, start, SWAP } from '../recovery/project.js';

describe('with two real servers', () => {
  let dev: Postgres, prod: Postgres;
  beforeAll(async () => void ([dev, prod] = await Promise.all([startPostgres(), startPostgres()])));
  beforeEach(() => Promise.all([dev.reset(), prod.reset()]));
  afterAll(() => Promise.all([dev?.stop(), prod?.stop()]));

  const on = (port: string | number, body: string) => `
terraform {
  required_providers {
    postgresql = { source = "cyrilgdn/postgresql" }
  }
}
locals { port = ${port} }
provider "postgresql" { port = local.port }
${body}`;
  const LEGACY = 'resource "postgresql_database" "legacy" { name = "legacy" }\n';
  const role = (label: string) => `resource "postgresql_role" "${label}" { name = "app" }\n`;
  const hasLegacy = async (server: Postgres) =>
    (await server.sql("select count(*) from pg_database where datname = 'legacy'")) === '1';
  const begin = (change: [string, string], engine: 'terraform' | 'tofu') =>
    start(change, { engine, env: dev.env, providers: ['postgresql'] });

  it.each([
    ['terraform', 'after'],
    ['tofu', 'during'],
  ] as const)('on %s, selecting another workspace %s the first stage leaves that one alone', async (engine, when) => {
    const port = `terraform.workspace == "prod" ? ${prod.port} : ${dev.port}`;
    const { project, run, write, expectDone } = await begin(
      [on(port, LEGACY + SWAP[0]), on(port, LEGACY + SWAP[0])],
      engine,
    );
    await project.must('workspace', 'new', 'prod');
    await project.must(...APPLY);
    await project.must('workspace', 'select', 'default');
    await write(on(port, SWAP[1]));
    const select = `TF_WORKSPACE= ${quote([await tool(engine)])} workspace select prod >/dev/null`;
    const stopped = await run(APPLY, { write: 1, when, run: select });
    expect([stopped.exitCode, stopped.stderr]).toEqual([
      1,
      expect.stringContaining('workspace prod has been selected'),
    ]);
    await project.must('workspace', 'select', 'default');
    await expectDone(run(APPLY));
    expect([await hasLegacy(dev), await hasLegacy(prod)]).toEqual([false, true]);
  });

  it('a saved plan is refused once the folder names another server, and runs once it names the planned one', async () => {
    const { project, run, write, wire, expectDone } = await begin(
      [on(dev.port, LEGACY + role('old')), on(dev.port, role('new'))],
      'terraform',
    );
    await prod.sql('create database legacy; create role app');
    await project.must('plan', '-out=saved');
    await write(on(prod.port, role('new')));
    const refused = await run([...APPLY, 'saved']);
    expect([refused.exitCode, refused.stderr, wire.writes()]).toEqual([1, expect.stringMatching(/not approved/), 0]);
    await write(on(dev.port, role('new')));
    await expectDone(run([...APPLY, 'saved']));
    expect([await hasLegacy(dev), await hasLegacy(prod)]).toEqual([false, true]);
  });

  it.each([
    ['a file', 'tonumber(file("port.txt"))'],
    ['a data source', 'tonumber(data.local_file.port.content)'],
  ])('a run stops when %s that its provider reads names another server', async (_, port) => {
    const files = (body: string) => ({
      'main.tf': on(port, `data "local_file" "port" { filename = "port.txt" }\n${body}`),
      'port.txt': `${dev.port}`,
    });
    const { run } = await start([files(LEGACY + SWAP[0]), files(SWAP[1])], {
      env: dev.env,
      providers: ['postgresql', 'local'],
    });
    await prod.sql('create database legacy');
    const stopped = await run(APPLY, { write: 1, when: 'after', run: `printf ${prod.port} > port.txt` });
    expect([stopped.exitCode, stopped.stderr]).toEqual([1, expect.stringMatching(/provider/)]);
    expect([await hasLegacy(dev), await hasLegacy(prod)]).toEqual([true, true]);
  });
});

const provisioned = (word: string) => ({
  'main.tf': `${SWAP[1]}module "m" { source = "./m" }`,
  'm/main.tf': `resource "terraform_data" "hook" {\n provisioner "local-exec" { command = "echo ${word} \${path.module} > ran" }\n}`,
});

it.each([
  ['a saved plan and its schedule', 'terraform', ['saved']],
  ['a saved schedule alone', 'tofu', []],
] as const)('%s do not run a provisioner that was edited after the review', async (_, engine, plan) => {
  const { project, run, write, wire, expectDone } = await start([SWAP[0], provisioned('reviewed')], { engine });
  await project.must('init');
  await project.must('plan', '-out=saved');
  await run(['plan', ...plan, '--out', 'schedule.json']);
  await write(provisioned('edited'));
  const command = ['apply', ...plan, '--schedule', 'schedule.json'];
  const refused = await run(command);
  expect([refused.exitCode, refused.stderr, wire.writes()]).toEqual([
    1,
    expect.stringMatching(/file main\.tf|program/),
    0,
  ]);
  await write(provisioned('reviewed'));
  await expectDone(run(command));
  expect(project.files().ran).toBe('reviewed m\n');
});

it('a saved plan is refused in a copy of its state, though lineage and serial agree', async () => {
  const { project, run, wire } = await start(SWAP, { engine: 'tofu' });
  const state = await project.readState();
  await project.must('plan', '-out=saved');
  await project.must('workspace', 'new', 'copy');
  writeFileSync(join(project.folder, 'terraform.tfstate.d/copy/terraform.tfstate'), state);
  const refused = await run([...APPLY, 'saved']);
  expect([refused.exitCode, refused.stderr, wire.writes()]).toEqual([1, expect.stringContaining('another state'), 0]);
});

it('a variable that changes between two stages stops the run, even if only a provisioner uses it', async () => {
  const hook =
    'variable "word" {}\nresource "terraform_data" "hook" {\n provisioner "local-exec" { command = "echo ${var.word} > ran" }\n}';
  const { project, run } = await start([
    SWAP[0],
    { 'main.tf': SWAP[1] + hook, 'terraform.tfvars': 'word = "approved"' },
  ]);
  const stopped = await run(APPLY, { write: 1, when: 'after', run: `echo 'word = "other"' > terraform.tfvars` });
  expect([stopped.exitCode, stopped.stderr]).toEqual([1, expect.stringContaining('variable word')]);
  expect(project.files()).not.toHaveProperty('ran');
});

it.each([
  ['terraform', 'const = true', []],
  ['terraform', 'const = true', ['saved']],
  ['tofu', '', ['saved']],
] as const)(
  'on %s, every command gets a variable that the program needs to load: %j %j',
  async (engine, lines, plan) => {
    const program = (body: string) => ({
      'main.tf': `variable "source_folder" {\n type = string\n ${lines}\n}\nmodule "m" { source = var.source_folder }\n${body}`,
      'm/main.tf': '',
    });
    const flags = ['-var=source_folder=./m'];
    const { project, run, expectDone } = await start([program(named('old')), program(named('new'))], { engine, flags });
    await project.must('plan', '-out=saved', ...flags);
    await expectDone(run([...APPLY, ...(plan.length > 0 ? plan : flags)]), ...flags);
  },
);
