/** What a plan does beside its operations is done as approved, and what the run says at its end is true. */
import { expect, it } from 'vitest';
import { APPLY, named, slots, start, SWAP } from '../recovery/project.js';

it('actions that an adoption adds or drops are shown before approval, and only the shown ones run', async () => {
  const told = (event: string) =>
    `action "local_command" "${event}" {\n config {\n command = "sh"\n arguments = ["-c", "echo ${event} >> told"]\n }\n}\n`;
  const triggers = ['create', 'update'].map(
    (event) => `action_trigger {\n events = [after_${event}]\n actions = [action.local_command.${event}]\n }`,
  );
  const item = (label: string, note: string, lines = '') =>
    `resource "terraform_data" "${label}" {\n input = { name = "item", note = "${note}" }\n ${lines}\n}\n`;
  const rules =
    'version: 1\nrules:\n  - { id: name, kind: unique, fact: One each., error: Taken, type: terraform_data, key: input.name }';
  const provider = 'terraform {\n required_providers {\n local = { source = "hashicorp/local" }\n }\n}\n';
  const after = told('create') + told('update') + item('new', 'b', `lifecycle {\n${triggers.join('\n')}\n}`);
  const { project, run, expectDone, wire } = await start(
    [item('old', 'a'), after].map((body) => ({ 'main.tf': provider + body, 'safeorder.yaml': rules })) as [
      never,
      never,
    ],
  );
  const unapproved = await run(['apply', '-input=false']);
  expect([unapproved.exitCode, wire.writes()]).toEqual([1, 0]);
  const shown = unapproved.stdout.replace(/\s+/g, ' ');
  expect(shown).toContain('does not invoke action.local_command.create (after_create of terraform_data.new)');
  expect(shown).toContain(
    'invokes action.local_command.update (after_update of terraform_data.new); the plan does not',
  );
  await expectDone(run(APPLY));
  expect(project.files().told).toBe('update\n');
});

it('a saved OpenTofu plan with a disabled resource is applied whole, with its import and outputs', async () => {
  const more = `
resource "terraform_data" "off" {
  lifecycle { enabled = false }
}
import {
  to = terraform_data.found
  id = "found"
}
resource "terraform_data" "found" {}
output "answer" { value = 42 }`;
  const { project, run, expectDone, idOf } = await start([SWAP[0], SWAP[1] + more], { engine: 'tofu' });
  await project.must('plan', '-out=saved');
  expect(await expectDone(run([...APPLY, 'saved']))).toContain('The plan is now empty');
  expect([await idOf('found'), await project.must('output', '-raw', 'answer')]).toEqual(['found', '42']);
});

it("a removed block's destroy provisioner runs", async () => {
  const file = (label: string) =>
    `resource "local_file" "${label}" {\n filename = "kept.txt"\n content = "${label}"\n}\n`;
  const removed =
    'removed {\n from = local_file.old\n provisioner "local-exec" {\n when = destroy\n command = "touch farewell"\n }\n}';
  const { project, run, expectDone } = await start([file('old'), file('new') + removed]);
  await expectDone(run([...APPLY, '--allow-gap']));
  expect(project.files()).toMatchObject({ 'kept.txt': 'new', farewell: '' });
});

it.each(['terraform', 'tofu'] as const)('on %s, a data source may gain count beside a hazard', async (engine) => {
  const data = (lines: string) => `data "local_file" "own" {\n ${lines}\n filename = "safeorder.yaml"\n}\n`;
  const { run, expectDone } = await start([SWAP[0] + data(''), SWAP[1] + data('count = 1')], { engine });
  await expectDone(run(APPLY));
});

it('an approved update that never settles does not stop the run, and the last words say what is left', async () => {
  const restless = (program: string) =>
    program.replaceAll('triggers_replace', 'depends_on = [terraform_data.clock]\n  triggers_replace') +
    'resource "terraform_data" "clock" { input = timestamp() }';
  const { run, state } = await start([restless(SWAP[0]), restless(SWAP[1])], { engine: 'tofu' });
  const { exitCode, all } = await run(APPLY);
  expect([exitCode, all]).toEqual([
    2,
    expect.stringMatching(/Applied in 3 stages, but[^]*update terraform_data\.clock/),
  ]);
  const inputs = (await state()).resources.map(({ instances }) => instances[0].attributes.input.value);
  expect(inputs.slice(0, 2)).toEqual([20, 10]);
});

it('an output that has changed since the saved plan is refused, and one that differs in every plan is not', async () => {
  const program = (text: string) => ({
    'main.tf': `${named('new')}output "text" { value = file("text") }\noutput "time" { value = plantimestamp() }`,
    text,
  });
  const { project, run, write, wire } = await start([named('old'), program('approved')]);
  await project.must('plan', '-out=saved');
  await write(program('other'));
  const refused = await run([...APPLY, 'saved']);
  expect([refused.exitCode, refused.stderr, wire.writes()]).toEqual([1, expect.stringContaining('the output text'), 0]);
  await write(program('approved'));
  const applied = await run([...APPLY, 'saved']);
  expect([applied.exitCode, await project.must('output', '-raw', 'text')], applied.all).toEqual([0, 'approved']);
});

it('abspath gives the real folder in a stage that is planned in a shadow', async () => {
  const here = 'resource "terraform_data" "here" { input = abspath("${path.module}/(x)") }\n';
  const depending = (program: string) =>
    here + program.replaceAll('triggers_replace', 'depends_on = [terraform_data.here]\n  triggers_replace');
  const { run, expectDone } = await start([
    depending(slots(1, 2) + named('old')),
    depending(slots(2, 1) + named('new')),
  ]);
  await expectDone(run(APPLY));
});
