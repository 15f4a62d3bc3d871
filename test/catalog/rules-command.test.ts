import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { buildProgram } from '../../src/cli/program.js';
import { buildPlan } from '../support/plan-builder.js';

// Run from the source tree, the first test parses every built-in rule file.
vi.setConfig({ testTimeout: 300_000 });

const folder = mkdtempSync(join(tmpdir(), 'safeorder-rules-'));
afterAll(() => rmSync(folder, { recursive: true }));

const [config, plan] = [join(folder, 'safeorder.yaml'), join(folder, 'plan.json')];
writeFileSync(
  config,
  `version: 1
defaults: { kind: unique, fact: "One widget has a name.\\e[2J" }
rules:
  - { id: widget-name, type: acme_widget, key: name, scope: tenant }
  - { id: widget-id, type: acme_widget, key: id }
  - { id: widget-typo, type: acme_widget, key: nmae }
`,
);
writeFileSync(
  plan,
  JSON.stringify(
    buildPlan({
      'acme_widget.a': { update: { id: '7', name: 'old', tenant: 'sales' }, set: { name: 'new' } },
      'acme_widget.secret': { delete: { id: 'widgets/CANARY-4711', name: 'CANARY-4711' }, sensitive: ['name'] },
      'acme_gadget.a': { create: {} },
      'acme_gizmo.a': { keep: {} },
      'random_id.a': { create: {} },
    }),
  ),
);

async function rules(...args: string[]) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    const program = buildProgram([]);
    vi.stubEnv('NO_COLOR', '1');
    await program.parseAsync(['rules', '--config-file', config, ...args], { from: 'user' });
    return write.mock.calls.map(([text]) => text).join('');
  } finally {
    write.mockRestore();
  }
}
const json = async (...args: string[]) => JSON.parse(await rules(...args, '--format', 'json'));
const ids = async (...args: string[]) => (await json(...args)).rules.map(({ id }: { id: string }) => id);

test("lists the built-in rules and the user's", async () => {
  expect(await ids()).toEqual(expect.arrayContaining(['avi-pool-name', 'widget-name']));
  expect(await rules()).toContain('widget-name (unique)\n  One widget has a name.\\u001b[2J\n');
});

test('finds rules by id, by type, and by words', async () => {
  expect(await ids('widget-id')).toEqual(['widget-id']);
  expect(await ids('acme_widget')).toEqual(['widget-name', 'widget-id', 'widget-typo']);
  expect(await ids('AVI', 'tenant', 'pool')).toEqual(['avi-pool-name']);
  expect(await rules('acme_widgte')).toContain('Did you mean acme_widget?');
});

test('explains a rule', async () => {
  const text = await rules('avi-pool-name');
  expect(text).toContain('avi_pool: key name; within tenant_ref, cloud_ref, provider.avi_controller');
  expect(text).toContain('https://github.com/vmware/terraform-provider-avi/issues/606');
  expect(text).toContain('not checked against');
});

test("shows a plan's coverage", async () => {
  expect((await json('--plan', plan)).types).toEqual([
    { type: 'acme_gadget', changed: 1, status: 'uncovered', rules: [] },
    { type: 'acme_widget', changed: 2, status: 'covered', rules: ['widget-name', 'widget-id', 'widget-typo'] },
    { type: 'random_id', changed: 1, status: 'inert', rules: [] },
  ]);
  expect(await rules('--plan', plan)).toContain('3 changed types, 1 with no rule.');
});

test('shows what each rule reads from a resource', async () => {
  const text = await rules('--plan', plan, 'acme_widget.a');
  expect(text).toMatch(/Before +holds name = old, within tenant = sales\n +After +holds name = new/);
  expect(text).toMatch(/Always +holds id = 7/);
  expect(text).toMatch(/widget-typo.*\n.*\n +Reads +nothing/);
  await expect(rules('--plan', plan, 'acme_widget.b')).rejects.toMatchObject({ next: 'Did you mean "acme_widget.a"?' });
});

test.each(['text', 'json'])('hides a secret key, and an id made from it, in %s', async (format) => {
  const text = await rules('--plan', plan, 'acme_widget.secret', '--format', format);
  expect(text.match(/\(sensitive\)/g)).toHaveLength(2);
  expect(text).not.toContain('CANARY');
});

test('a type is shown with what it holds, its import id and the types that it can stand for', async () => {
  const text = await rules('kubernetes_namespace');
  expect(text).toMatch(/Holds\s+data\s+Import\s+metadata\.name\s+Same as\s+kubernetes_namespace_v1/);
});
