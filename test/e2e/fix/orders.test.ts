/** Fixes for deletes and for order alone, judged by the order in which the plain engine then works. */
import { describe, expect, it, onTestFinished } from 'vitest';
import { engineEnv, ENGINES, type EngineName } from '../../support/engine-env.js';
import { createProject } from '../../support/terraform-project.js';

const rules = (rule: string) => `version: 1\nrules:\n  - { id: mine, fact: A fact., ${rule} }\n`;
const IN_USE = rules(
  'kind: in-use, target: { type: terraform_data, key: input.name }, referrers: [{ type: terraform_data, key: input.uses }]',
);
const data = (name: string, input: string, more = '') =>
  `resource "terraform_data" "${name}" {\n  input = { ${input} }\n${more}}\n`;

async function changed(engine: EngineName, config: string, before: string, after: string) {
  const project = await createProject(engine, await engineEnv(engine, []));
  onTestFinished(project.remove);
  const write = (text: string) => project.write({ 'safeorder.yaml': config, 'main.tf': text });
  await write(before);
  await project.must('apply', '-auto-approve');
  await write(after);
  const run = await project.safeorder(['fix', '--write']);
  async function apply() {
    expect((await project.safeorder(['check'])).exitCode).toBe(0);
    return project.must('apply', '-auto-approve', '-no-color');
  }
  return { project, write, apply, output: String(run.all), exitCode: run.exitCode };
}

describe.each(ENGINES)('on %s', (engine) => {
  it('gives steps that work for a block that is gone', async () => {
    const [before, after] = ['a', 'b'].map((name) => data('user', `uses = "${name}"`));
    const { project, write, apply, output, exitCode } = await changed(
      engine,
      IN_USE,
      data('a', 'name = "a"') + before,
      after,
    );
    expect(exitCode, output).toBe(2);
    const added = [...output.matchAll(/Add `(.+?)` in terraform_data\.(\w+)/g)];
    const setting = (name) => added.flatMap(([, text, block]) => (block === name ? `${text}\n` : [])).join('');
    await write(data('a', 'name = "a"', setting('a')) + data('user', 'uses = "b"', setting('user')));
    await project.must('apply', '-refresh-only', '-auto-approve');
    await write(after);
    expect(await apply()).toMatch(/user: Modifications complete[^]*a: Destroying/);
  });

  it('turns on create_before_destroy for a replacement, in one run', async () => {
    const program = (name) =>
      data('a', `name = "${name}"`, `  triggers_replace = "${name}"\n`) +
      data('user', 'uses = terraform_data.a.input.name');
    const { apply, output, exitCode } = await changed(engine, IN_USE, program('one'), program('two'));
    expect(exitCode, output).toBe(0);
    expect(await apply()).toMatch(/user: Modifications complete[^]*a \(deposed object \w+\): Destroying/);
  });

  it('chains operations that may not run at once', async () => {
    const after = ['a', 'b', 'c'].map((name) => data(name, 'parent = "p"')).join('');
    const serial = rules('kind: serial, type: terraform_data, scope: input.parent');
    const { apply, output, exitCode } = await changed(
      engine,
      serial,
      data('other', 'parent = "q"'),
      data('other', 'parent = "q"') + after,
    );
    expect(exitCode, output).toBe(0);
    expect((await apply()).match(/Creat(ing|ion)/g)?.join()).toBe(Array(3).fill('Creating,Creation').join());
  });

  it('writes the fix for one hazard, and names the other', async () => {
    const unique = rules('kind: unique, type: terraform_data, key: input.name');
    const program = (label, x, y) =>
      data(label, 'name = "kept"') + data('x', `name = "${x}"`) + data('y', `name = "${y}"`);
    const { project, output, exitCode } = await changed(engine, unique, program('old', 1, 2), program('new', 2, 1));
    expect(exitCode, output).toBe(2);
    expect(output).toMatch(/No source edit is enough[^]*safeorder apply/);
    expect(project.files()['main.tf']).toContain('from = terraform_data.old');
  });
});
