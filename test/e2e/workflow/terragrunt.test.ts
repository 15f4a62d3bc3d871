import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ENGINES, type EngineName } from '../../support/engine-env.js';
import { tool } from '../../support/tools.js';
import { blocksOf, linesOf, scratch, workplace } from './manual.js';

const [ONE_UNIT, ALL_UNITS] = linesOf('ci.md', 'Terragrunt');
const CHECK_ALL = blocksOf('states.md', 'Terragrunt')[0].replace(/ &&\n.*-- apply/, '');

/** New content replaces the file, and the plain engine then deletes what it has just written. */
const MODULE = `
terraform {
  required_providers {
    local = { source = "hashicorp/local" }
  }
}
variable "path" { type = string }
variable "words" { type = list(string) }
variable "ending" { type = string }
resource "local_file" "this" {
  filename = var.path
  content  = "\${join(" ", var.words)}\${var.ending}"
  lifecycle { create_before_destroy = true }
}
output "content" { value = local_file.this.content }
`;

/** `terraform_binary` is there to show that `--tf-path` overrides it. */
const root = (engine: string) => `
terraform_binary = "${engine}"
remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_terragrunt_dir()}/unit.tfstate" }
}
terraform {
  source = "\${get_parent_terragrunt_dir()}/module"
  extra_arguments "common" {
    commands  = get_terraform_commands_that_need_vars()
    arguments = ["-var=ending=.", "-lock-timeout=1m"]
  }
}
inputs = { path = "\${get_terragrunt_dir()}/out.txt" }
`;

const INCLUDE = 'include "root" { path = find_in_parent_folders("root.hcl") }\n';

/** `app` sorts first, but needs the output of `base`. */
async function units(engine: EngineName) {
  const project = await workplace(engine);
  symlinkSync(await tool('terragrunt'), join(project.bin, 'terragrunt'));
  const env = { XDG_CACHE_HOME: await scratch(), TG_NO_COLOR: 'true' };
  const run = (script: string, unit = '.', input = '') =>
    project.shell(script.replace('=tofu', `=${engine}`), { cwd: project.at(unit), input, env });
  const say = (word: string) =>
    project.write({
      'root.hcl': root(engine),
      'module/main.tf': MODULE,
      'base/terragrunt.hcl': `${INCLUDE}inputs = { words = ["${word}"] }\n`,
      'app/terragrunt.hcl': `${INCLUDE}dependency "base" { config_path = "../base" }
        inputs = { words = ["after", dependency.base.outputs.content] }\n`,
    });
  const plainApply = () => run('terragrunt run --all --non-interactive -- apply');
  await say('one');
  expect(await plainApply()).toMatchObject({ exitCode: 0 });
  return { run, say, plainApply, files: () => [project.read('base/out.txt'), project.read('app/out.txt')] };
}

it.each(ENGINES)(
  'applies every unit in dependency order, where plain Terragrunt loses files, on %s',
  async (engine) => {
    const { run, say, plainApply, files } = await units(engine);
    await say('two');
    expect(await plainApply()).toMatchObject({ exitCode: 0 });
    expect(files()).toEqual([undefined, undefined]);
    await plainApply();
    expect(files()).toEqual(['two.', 'after two..']);

    await say('three');
    expect(await run(ALL_UNITS)).toMatchObject({ exitCode: 0 });
    expect(files()).toEqual(['three.', 'after three..']);
    expect(await run('terragrunt run --all -- plan -detailed-exitcode')).toMatchObject({ exitCode: 0 });

    expect(await run(ALL_UNITS.replace('-- apply', '-- destroy'))).toMatchObject({ exitCode: 0 });
    expect(files()).toEqual([undefined, undefined]);
  },
);

it('applies one unit once the user has said yes', async () => {
  const { run, say, files } = await units('tofu');
  await say('two');
  expect(await run(ONE_UNIT, 'base', 'no\n')).toMatchObject({ exitCode: 1, all: expect.stringContaining('Stage 1') });
  expect(files()).toEqual(['one.', 'after one..']);
  expect(await run(`${ONE_UNIT} --allow-gap`, 'base', 'yes\n')).toMatchObject({ exitCode: 0 });
  expect(files()).toEqual(['two.', 'after one..']);
});

it("checks every unit's plan, and applies the saved plans", async () => {
  const { run, say, files } = await units('tofu');
  await say('two');
  const { exitCode, stdout } = await run(CHECK_ALL);
  expect(exitCode).not.toBe(0);
  expect(stdout).toMatch(/^ {2}base .*alone, 1 hazard/m);
  expect(stdout.replace(/ \\\n +/g, ' ')).toContain('terragrunt run --all --tf-path safeorder-terragrunt -- apply');
  expect(files()).toEqual(['one.', 'after one..']);

  const applied = await run(ALL_UNITS.replace('--all', '--all --out-dir plans'));
  // The plan of `app` was made with the old output of `base`, and the engine refuses it.
  expect(applied).toMatchObject({
    exitCode: 1,
    all: expect.stringMatching(/\[app\].*Mismatch between input and plan/),
  });
  expect(files()).toEqual(['two.', 'after one..']);
});

it('stops the dependents of a unit that it refuses', async () => {
  const { run, say, files } = await units('tofu');
  await say('two');
  await run(`echo 'version: 99' > base/safeorder.yaml; sed -i.old s/after/then/ app/terragrunt.hcl`);
  expect(await run(ALL_UNITS)).toMatchObject({ exitCode: 1, all: expect.stringContaining('safeorder.yaml') });
  expect(files()).toEqual(['one.', 'after one..']);
});

it('says what to set when the engine is not named, or not there', async () => {
  const { shell, bin } = await workplace('tofu');
  symlinkSync(await tool('terragrunt'), join(bin, 'terragrunt'));
  for (const command of [
    'touch terragrunt.hcl main.tf; ' + ONE_UNIT.replace('=tofu', '='),
    'SAFEORDER_ENGINE=absent safeorder-terragrunt init',
  ]) {
    expect(await shell(command)).toMatchObject({ exitCode: 1, all: expect.stringContaining('Set SAFEORDER_ENGINE') });
  }
});

it("passes on the engine's exit code, and one interrupt", async () => {
  const { shell, write } = await workplace('tofu');
  await write({ 'engine.sh': 'trap "echo stopping; exit 7" INT; kill -INT $PPID; while :; do sleep 0.1; done' });
  const run = await shell('SAFEORDER_ENGINE=sh safeorder-terragrunt engine.sh');
  expect(run).toMatchObject({ exitCode: 7, stdout: 'stopping' });
});
