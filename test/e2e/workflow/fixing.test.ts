/** The commands of docs/fixing.md. */
import { expect, it, onTestFinished } from 'vitest';
import { engineEnv } from '../../support/engine-env.js';
import { startPostgres } from '../../support/postgres.js';
import { program } from '../states/stack.js';
import { linesOf, NEW_SETTINGS, pendingChange, workplace } from './manual.js';

const [SHOW, WRITE] = linesOf('fixing.md', 'Fix a Terraform or OpenTofu configuration');
const [EXPLAIN, DRAFT] = linesOf('fixing.md', 'Explain a failed apply');

it('shows a fix that git applies, and writes the same one, after which the plain engine keeps the file', async () => {
  const { shell, write, after, read, must, settings } = await pendingChange('tofu');
  const shown = await shell(SHOW);
  expect([shown.exitCode, read('main.tf')]).toEqual([2, after['main.tf']]);
  expect(await shell('git apply', { input: `${shown.stdout}\n` })).toMatchObject({ exitCode: 0 });
  const patched = read('main.tf');
  expect(patched).not.toBe(after['main.tf']);

  await write(after);
  expect(await shell(WRITE)).toMatchObject({ exitCode: 0 });
  expect(read('main.tf')).toBe(patched);
  await must('apply', '-auto-approve');
  expect(settings()).toBe(NEW_SETTINGS);
});

it('explains a failed apply, and drafts a rule that loads for an error that no rule knows', async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  await postgres.sql('create role app');
  await engineEnv('terraform', ['postgresql']);
  const { shell, write, read } = await workplace('terraform');
  const blocks = `resource "postgresql_role" "app" { name = "app" }
resource "terraform_data" "table" {
  provisioner "local-exec" { command = "echo table orders already exists >&2; exit 1" }
}`;
  await write({ 'main.tf': program('postgresql', blocks) });
  await shell('terraform init; terraform apply -auto-approve > apply.log 2>&1', { env: postgres.env });

  expect((await shell(EXPLAIN)).stdout).toContain('postgresql-role-name');
  await shell(DRAFT);
  expect(read('my-rules.yaml')).toMatch(/terraform_data[^]*review|review[^]*terraform_data/);
  expect(await shell('safeorder rules --rules my-rules.yaml terraform_data')).toMatchObject({ exitCode: 0 });
});
