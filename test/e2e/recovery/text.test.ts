import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ENGINES } from '../../support/engine-env.js';
import { readFiles } from '../../support/terraform-project.js';
import { APPLY, nodes, start } from './project.js';
import { KILL } from './tripwire.js';

const KEYS = [
  'a "quoted" \\ key',
  '${file("x")} %{if}',
  'two\nlines',
  '\x1b[31m\x1b]0;red\x07',
  "$(touch ran) `touch ran`; 'é😀",
];
const hcl = (value: unknown) => JSON.stringify(value).replace(/([$%])\{/g, '$1$1{');

describe.each(ENGINES)('on %s', (engine) => {
  it('awkward keys stay text through parking, adoption and spare values, in modules too', async () => {
    const program = (turn: number, label: string, removed: string[]) => ({
      'main.tf': `${nodes('stays', ...removed)}
module "m" {
  source   = "./m"
  for_each = ${hcl(Object.fromEntries(KEYS.slice(0, 2).map((key, index) => [key, index * 100])))}
  base     = each.value
}
resource "terraform_data" "${label}" {
  for_each         = ${hcl(Object.fromEntries(KEYS.map((key, index) => [key, 500 + index])))}
  triggers_replace = "slot"
  input            = each.value
}`,
      'm/main.tf': `variable "base" {}
resource "terraform_data" "slot" {
  for_each         = ${hcl(Object.fromEntries(KEYS.slice(1, 4).map((key, index) => [key, 10 + ((index + turn) % 3) * 10])))}
  triggers_replace = "slot"
  input            = var.base + each.value
}`,
    });
    const { project, run, expectDone, idOf } = await start([program(0, 'old', KEYS), program(1, 'new', [])], {
      engine,
    });
    const [files, id] = [project.files(), await idOf('old')];
    const output = await expectDone(run([...APPLY, '--verbose']));
    expect(output).toMatch(/spare/);
    expect(output).toMatch(/safeorder_parked/);
    expect([...output].filter((letter) => letter === '\x1b' || letter === '\x07')).toEqual([]);
    expect([project.files(), await idOf('new')]).toEqual([files, id]);
  });

  it('a secret that is a key appears in no output, journal or saved schedule', async () => {
    const secrets = ['canary-one-7f3a', 'canary-two-91bc'];
    const program = (order: string[]) => ({
      'main.tf': `variable "one" {\n sensitive = true\n default = "${secrets[0]}"\n}\nvariable "two" {\n sensitive = true\n default = "${secrets[1]}"\n}
${order.map((name, index) => `resource "terraform_data" "r${index}" {\n input = var.${name}\n}`).join('\n')}`,
      'safeorder.yaml': `version: 1
rules:
  - { id: token, kind: unique, fact: One each., error: Taken, type: terraform_data, key: input, spare: { attribute: input, template: '{token}' } }`,
    });
    const { project, run, root, expectDone } = await start([program(['one', 'two']), program(['two', 'one'])], {
      engine,
    });
    const variable = `-var=one=${secrets[0]}`;
    const reports = ['json', 'markdown', 'sarif', 'html'].map((format) => [format, join(root, `report.${format}`)]);
    const schedule = join(root, 'schedule.json');
    const plan = await run([
      'plan',
      variable,
      '--out',
      schedule,
      ...reports.map(([format, file]) => `--report=${format}=${file}`),
    ]);
    expect([plan.exitCode, plan.stdout]).toEqual([2, expect.stringContaining('(sensitive)')]);
    await run([...APPLY, variable], { write: 1, when: 'after', run: KILL });
    const journals = Object.values(readFiles(project.env.SAFEORDER_HOME, /backups/));
    expect(journals.join()).toContain('"stateActions"');
    const status = await run(['status', variable]);
    const applied = await expectDone(run([...APPLY, variable]));
    // terraform_data copies its input to an output that it does not mark, and the engine's own plan shows that.
    const own = applied.split('\n').filter((line) => !/^\s*[~+-] output\s+=/.test(line));
    const stored = [schedule, ...reports.map(([, file]) => file)].map((file) => readFileSync(file, 'utf8'));
    expect([plan.all, status.all, ...own, ...journals, ...stored].join('\n')).not.toMatch(/canary/);
  });
});
