/** OpenTofu's encryption: nothing decrypted and no passphrase reaches the disk, and a saved plan runs only where it belongs. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import { expect, it } from 'vitest';
import { APPLY, start } from '../recovery/project.js';

const PASSPHRASE = 'canary-passphrase-0123456789';
const flags = [`-var=passphrase=${PASSPHRASE}`];

const program = (label: string, content: string, targets = ['state', 'plan']) => `
variable "passphrase" { sensitive = true }
terraform {
  encryption {
    key_provider "pbkdf2" "own" {
      passphrase = var.passphrase
      iterations = 200000
    }
    method "aes_gcm" "own" { keys = key_provider.pbkdf2.own }
    ${targets.map((target) => `${target} {\n method = method.aes_gcm.own\n enforced = true\n }`).join('\n')}
  }
}
resource "terraform_data" "${label}" {
  triggers_replace = "slot"
  input            = 10
}
resource "terraform_data" "secret" { input = sensitive(join("-", ["canary", "secret"])) }
resource "local_file" "conf" {
  filename = "\${terraform.workspace}.conf"
  content  = "${content}"
  lifecycle { create_before_destroy = true }
}`;

it.each([[['state', 'plan']], [['state']]])(
  'with %j encrypted, no secret lies on the disk at any write',
  async (targets) => {
    const { project, root, run, expectDone } = await start(
      [program('old', 'v1', targets), program('new', 'v2', targets)],
      { engine: 'tofu', flags },
    );
    const [found, listed] = ['found', 'listed'].map((name) => join(root, name));
    const folders = quote([project.env.TMPDIR, project.env.SAFEORDER_HOME]);
    // An unencrypted plan is a zip, in which a search would find nothing.
    const search = `find ${folders} -type f > ${quote([listed])}; xargs grep -la -e canary -e '^PK' < ${quote([listed])} > ${quote([found])}`;
    await expectDone(run([...APPLY, ...flags], { write: 2, when: 'during', run: search }), ...flags);
    expect(readFileSync(listed, 'utf8')).toMatch(/backups[^]*plan|plan[^]*backups/);
    expect([readFileSync(found, 'utf8'), project.files()['default.conf']]).toEqual(['', 'v2']);
  },
);

it('an encrypted saved plan is refused in another workspace and after an edit, and runs where it was made', async () => {
  const { project, run, write, wire, expectDone } = await start([program('old', 'v1'), program('old', 'v1')], {
    engine: 'tofu',
    flags,
  });
  const other = { TF_WORKSPACE: 'other' };
  await project.plain([...APPLY, ...flags], { env: other });
  await write(program('new', 'v2'));
  await project.must('plan', '-out=saved', ...flags);
  const command = [...APPLY, ...flags, 'saved'];
  const elsewhere = await run(command, undefined, other);
  expect([elsewhere.exitCode, elsewhere.stderr, wire.writes()]).toEqual([
    1,
    expect.stringContaining('another state'),
    0,
  ]);

  await write(`${program('new', 'v2')}\nlocals { hidden = true }`);
  const edited = await run(command);
  expect([edited.exitCode, edited.stderr, wire.writes()]).toEqual([
    1,
    expect.stringContaining('main.tf was written after'),
    0,
  ]);

  await project.must('plan', '-out=saved', ...flags);
  await expectDone(run(command), ...flags);
  expect(project.files()).toMatchObject({ 'default.conf': 'v2', 'other.conf': 'v1' });
});
