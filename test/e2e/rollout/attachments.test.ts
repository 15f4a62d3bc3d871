/** Servers that create first, each with an attachment that the engine deletes first. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ENGINES } from '../../support/engine-env.js';
import { workplace } from '../workflow/manual.js';

const PROGRAM = `
  variable "release" {}
  resource "local_file" "server" {
    count    = 4
    filename = "servers/\${count.index}-\${var.release}"
    content  = var.release
    lifecycle { create_before_destroy = true }
  }
  resource "local_file" "attachment" {
    count    = 4
    filename = "attached/\${count.index}"
    content  = local_file.server[count.index].filename
  }`;
const GATE = 'for each in 0 1 2 3; do test -e "$(cat attached/$each)" || echo $each >> detached; done; test -e healthy';

it.each(ENGINES)('on %s every attachment has its server at each gate, in a resumed run too', async (engine) => {
  const project = await workplace(engine);
  await project.write({ 'main.tf': PROGRAM });
  await project.must('init');
  await project.must('apply', '-auto-approve', '-var=release=v1');
  writeFileSync(project.at('detached'), '');
  const roll = () =>
    project.safeorder([
      'apply',
      '-auto-approve',
      '-var=release=v2',
      '--batch=2',
      `--gate=${GATE}`,
      '--gate-timeout=1s',
    ]);
  const attached = () => [0, 1, 2, 3].map((each) => readFileSync(project.at(`attached/${each}`), 'utf8'));

  expect((await roll()).all).toContain('after batch 1 of 3');
  expect(attached()).toEqual([0, 1, 2, 3].map((each) => `servers/${each}-v1`));

  writeFileSync(project.at('healthy'), '');
  const run = await roll();
  expect(run.exitCode, run.all).toBe(0);
  expect(attached()).toEqual([0, 1, 2, 3].map((each) => `servers/${each}-v2`));
  expect(readdirSync(project.at('servers'))).toEqual(['0-v2', '1-v2', '2-v2', '3-v2']);
  expect(readFileSync(project.at('detached'), 'utf8')).toBe('');
});
