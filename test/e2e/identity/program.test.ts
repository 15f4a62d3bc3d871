/** What is read from a program's source, held to what the engine itself makes of it. */
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Change, Resource } from '../../../src/core/change.js';
import { PlanJson } from '../../../src/engines/terraform/plan-json.js';
import { Evaluator } from '../../../src/engines/terraform/program/evaluate.js';
import { openProgram } from '../../../src/engines/terraform/program/program.js';
import { changeOf } from '../../../src/engines/terraform/read.js';
import { engineEnv, type EngineName } from '../../support/engine-env.js';
import { createProject, type Files, type Project } from '../../support/terraform-project.js';

async function planOf(project: Project, files: Files, ...flags: string[]) {
  await project.write(files);
  await project.must('init');
  await project.must('plan', '-out=tfplan', ...flags);
  const plan = new PlanJson(JSON.parse(await project.must('show', '-json', 'tfplan')));
  return { plan, program: await openProgram(project.folder, { tofuFiles: project.engine === 'tofu' }) };
}

const WORKED_OUT = [
  '" a ${var.word} b "',
  '"${var.word}${local.sites.east.port}"',
  '""',
  'var.on ? "first" : var.on ? "second" : "third"',
  '!var.on ? "first" : var.on ? "second" : "third"',
  '(var.on ? false : true) ? "first" : "second"',
  'var.on ? (var.port == 1 ? "first" : "second") : "third"',
  'var.port == 5432 && !var.on || var.word != "hi" ? "first" : null',
  'var.port - 2 - 1',
  'local.sites["west"].port + var.port',
  'local.list[1]',
  'local.list.0',
  'length(local.list) > 1',
  'lookup(local.sites, "east", null).port',
  'coalesce(var.nothing, "", var.word)',
  'merge({ a = 1, b = 2 }, { b = 3, (var.word) = 4 })',
  '{ for name, site in local.sites : site.port => name if name != "west" }',
  '[for index, item in local.list : "${index}${item}"]',
  'terraform_data.known.input',
  'module.inner["east"].address',
  'local.overridden',
  'var.options.scheme',
];

const LEFT_OPEN = [
  'terraform_data.known.id',
  'timestamp()',
  'upper(var.word)',
  '"a\\n${var.word}"',
  '"%{if var.on}a%{endif}"',
  'lookup(local.sites, "north", "none")',
  'module.inner["east"].optional',
  'module.inner["east"].fallback',
  'var.port * 2 + 1',
];

const EXPRESSIONS: Files = {
  'main.tf': `
    variable "word" { default = "hi" }
    variable "nothing" { default = null }
    variable "on" { type = bool }
    variable "port" { type = number }
    variable "options" {
      type    = object({ scheme = optional(string, "https") })
      default = {}
    }
    locals {
      sites      = { east = { port = 1 }, west = { port = 2 } }
      list       = ["a", "b"] # A comment is no member.
      overridden = "first"
    }
    module "inner" {
      source   = "./inner"
      for_each = local.sites
      host     = each.key
      port     = each.value.port
      fallback = null
      options  = { scheme = null }
    }
    resource "terraform_data" "known" { input = var.word }
    ${[...WORKED_OUT, ...LEFT_OPEN].map((text, index) => `resource "terraform_data" "e${index}" {\ninput = ${text}\n}`).join('\n')}
  `,
  'main_override.tf': 'locals { overridden = "second" }',
  'inner/main.tf': `
    variable "host" {}
    variable "port" { type = string }
    variable "scheme" { default = "http" }
    variable "fallback" {
      default  = "some"
      nullable = false
    }
    output "address" { value = "\${var.scheme}://\${var.host}:\${var.port}" }
    variable "options" { type = object({ scheme = optional(string, "https") }) }
    output "optional" { value = var.options.scheme }
    output "fallback" { value = var.fallback }
  `,
};

describe.each<EngineName>(['terraform', 'tofu'])('on %s', (engine) => {
  let project: Project;
  beforeAll(async () => {
    project = await createProject(engine, await engineEnv(engine, []));
  });
  afterAll(() => project?.remove());

  it('an expression has the value that the engine gives it, or none', async () => {
    const { plan, program } = await planOf(project, EXPRESSIONS, '-var=on=true', '-var=port=5432');
    const evaluator = new Evaluator(plan, program);
    [...WORKED_OUT, ...LEFT_OPEN].forEach((text, index) => {
      const address = `terraform_data.e${index}`;
      const block = evaluator.blockAt(address);
      const value = block && evaluator.valueOf(block.body.attributes.get('input'), block.site);
      const { input } = plan.changeAt(address)?.change.after as { input?: unknown };
      expect.soft(value, text).toEqual(index < WORKED_OUT.length ? input : undefined);
    });
  });

  it('locals, lifecycle blocks and removed blocks are seen', async () => {
    await project.write({
      'main.tf': ['drained', 'plain'].map((name) => `resource "terraform_data" "${name}" {}`).join('\n'),
    });
    await project.must('init');
    await project.must('apply', '-auto-approve');
    const { plan, program } = await planOf(project, {
      'main.tf': `
        removed {
          from = terraform_data.drained
          lifecycle { destroy = true }
          provisioner "local-exec" {
            when    = destroy
            command = "true"
          }
        }
        resource "terraform_data" "solo" {}
        resource "terraform_data" "parent" {}
        locals { parent = terraform_data.parent.id }
        resource "terraform_data" "child" {
          input            = local.parent
          triggers_replace = terraform_data.solo.id
          lifecycle { ignore_changes = [input["a"], triggers_replace] }
        }
      `,
    });
    const at = (change: Change, name: string) =>
      change.resources.find(({ address }) => address === `terraform_data.${name}`) as Resource;
    const [seen, unseen] = [changeOf(plan, { program }), changeOf(plan)];

    expect(at(seen, 'drained').pinned).toMatch(/provisioner/);
    expect(at(seen, 'plain').pinned).toBeUndefined();
    expect(at(seen, 'child').ignored).toEqual(['input', 'triggers_replace']);
    expect(at(seen, 'parent').ignored).toEqual([]);
    expect(at(unseen, 'child').ignored).toBeUndefined();
    expect(at(seen, 'child').referencesAfter).toEqual({
      blocks: ['terraform_data.parent', 'terraform_data.solo'],
      complete: true,
    });
    expect(at(unseen, 'child').referencesAfter).toEqual({ blocks: ['terraform_data.solo'], complete: false });
    expect(at(seen, 'child').after?.read(['input'])).toEqual([
      { kind: 'fresh', address: 'terraform_data.parent', attribute: 'id' },
    ]);
    expect(at(unseen, 'child').after?.read(['input'])).toEqual([{ kind: 'opaque' }]);
  });
});
