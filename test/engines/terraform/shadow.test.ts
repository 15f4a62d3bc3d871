import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { buildShadow } from '../../../src/engines/terraform/shadow.js';

const top = realpathSync(mkdtempSync(join(tmpdir(), 'shadow-')));
afterEach(() => rmSync(top, { recursive: true, force: true }));

it.each([
  ['that init has linked', '.terraform/modules/lb', 'outside/lb', '.terraform/modules/lb'],
  ['within a linked package', '.terraform/modules/lb', 'outside', '.terraform/modules/lb/lb'],
  ["behind a user's own link", 'modules/shared/lb', 'outside/lb', 'modules/shared/lb'],
])('adds a file to a module %s', (_, link, target, Dir) => {
  const [project, module] = [join(top, 'project'), join(top, 'outside/lb')];
  for (const folder of [module, join(project, '.terraform/modules'), dirname(join(project, link))])
    mkdirSync(folder, { recursive: true });
  writeFileSync(join(module, 'main.tf'), '');
  writeFileSync(join(project, '.terraform/modules/modules.json'), JSON.stringify({ Modules: [{ Key: 'lb', Dir }] }));
  symlinkSync(join(top, target), join(project, link));

  const shadow = buildShadow(join(top, 'view'), project, new Map([[join(module, 'added.tf.json'), '{}']]));
  expect(readdirSync(join(shadow, Dir))).toEqual(['added.tf.json', 'main.tf']);
  expect(readdirSync(join(project, Dir))).toEqual(['main.tf']);
});
