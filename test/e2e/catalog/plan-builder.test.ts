import { expect, onTestFinished, test } from 'vitest';
import { engineEnv } from '../../support/engine-env.js';
import { buildPlan } from '../../support/plan-builder.js';
import { createProject } from '../../support/terraform-project.js';

const BEFORE = `
resource "terraform_data" "base" { triggers_replace = "old" }
resource "terraform_data" "user" { input = terraform_data.base.id }
resource "terraform_data" "gone" {
  input      = "gone"
  depends_on = [terraform_data.user]
}
resource "terraform_data" "same" { input = "same" }`;
const AFTER = `
resource "terraform_data" "base" {
  triggers_replace = "new"
  lifecycle { create_before_destroy = true }
}
resource "terraform_data" "user" { input = terraform_data.base.id }
resource "terraform_data" "same" { input = "same" }
resource "terraform_data" "added" {
  input      = { known = "text", list = ["text", terraform_data.base.id] }
  depends_on = [terraform_data.same]
}`;

type Entry = { address: string } & Record<string, unknown>;
const byAddress = (entries: Entry[]) => Object.fromEntries(entries.map((entry) => [entry.address, entry]));

test('the builder writes a plan as Terraform does', { timeout: 600_000 }, async () => {
  const project = await createProject('terraform', await engineEnv('terraform'));
  onTestFinished(project.remove);
  await project.write({ 'main.tf': BEFORE });
  await project.must('apply', '-auto-approve');
  await project.write({ 'main.tf': AFTER });
  await project.must('plan', '-out=saved');
  const real = JSON.parse(await project.must('show', '-json', 'saved'));

  const state = byAddress(real.prior_state.values.root_module.resources);
  const id = (name: string) => (state[`terraform_data.${name}`]?.values as { id: string }).id;
  const built = buildPlan({
    'terraform_data.base': {
      replace: { id: id('base'), triggers_replace: 'old' },
      set: { triggers_replace: 'new' },
      create_before_destroy: true,
    },
    'terraform_data.user': { update: { id: id('user'), input: '=terraform_data.base.id' } },
    'terraform_data.gone': { delete: { id: id('gone'), input: 'gone' }, depends_on: ['terraform_data.user'] },
    'terraform_data.same': { keep: { id: id('same'), input: 'same' } },
    'terraform_data.added': {
      create: { input: { known: 'text', list: ['text', '=terraform_data.base.id'] } },
      depends_on: ['terraform_data.same'],
    },
  });

  // A real plan also holds every attribute that the sketch leaves out.
  expect(byAddress(real.resource_changes)).toMatchObject(byAddress(built.resource_changes));
  const builtState = byAddress(built.prior_state.values.root_module.resources);
  expect(state).toMatchObject(builtState);
  for (const address in state) expect(builtState[address]?.depends_on).toEqual(state[address]?.depends_on);
  expect(byAddress(built.configuration.root_module.resources)).toEqual(
    byAddress(real.configuration.root_module.resources),
  );
  expect(built.configuration.provider_config).toEqual(real.configuration.provider_config);
});
