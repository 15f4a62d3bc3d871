/** The search, with an engine played by plans written out for each set of edits. test/e2e/fix has the real ones. */
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { analyze } from '../../src/core/analyze.js';
import { EngineFailure } from '../../src/engines/failure.js';
import { changeFromJson } from '../../src/engines/terraform/read.js';
import { searchFixes } from '../../src/fix/search.js';
import { writeChanges } from '../../src/fix/write.js';
import { buildPlan } from '../support/plan-builder.js';
import { folderWith } from './project.js';

const NAMES = [...'abcdefgh'];

function renames(adopted: string[], extra = {}) {
  const entries = NAMES.flatMap((name) =>
    adopted.includes(name)
      ? [[`postgresql_role.new_${name}`, { keep: { name } }]]
      : [
          [`postgresql_role.old_${name}`, { delete: { name } }],
          [`postgresql_role.new_${name}`, { create: { name } }],
        ],
  );
  return changeFromJson(
    buildPlan({ ...Object.fromEntries(entries), 'acme_disk.data': { keep: { size: 1 } }, ...extra }),
  );
}

async function search(plan: (adopted: string[]) => ReturnType<typeof renames>) {
  const catalog = await loadCatalog({ directory: folderWith({}) });
  const adoptedBy = (edits) =>
    edits.filter(({ kind }) => kind === 'adopt').map(({ resource }) => resource.address.at(-1));
  let plans = 0;
  const editor = {
    describe: ({ kind }) => kind,
    draft: (edits) => ({ files: [], steps: adoptedBy(edits).map((text) => ({ text })) }),
    async rehearse(edits) {
      plans++;
      return plan(adoptedBy(edits));
    },
  };
  const change = renames([]);
  const outcome = await searchFixes({ change, result: analyze(change, catalog) }, catalog, editor, () => {});
  return { ...outcome, plans, kept: outcome.draft.steps.map(({ text }) => text).sort() };
}

it('proves many fixes with one plan', async () => {
  expect(await search(renames)).toMatchObject({ plans: 1, kept: NAMES, unfixed: [] });
});

it.each([
  [
    'the engine would not keep the object of postgresql_role.new_c',
    (adopted) => renames(adopted.filter((name) => name !== 'c')),
  ],
  [
    'it would also destroy acme_disk.data',
    (adopted) => renames(adopted, { 'acme_disk.data': { replace: { size: 1 }, set: { size: 2 } } }),
  ],
  [
    'the engine cannot plan it (Error: Cycle)',
    () => {
      throw new EngineFailure('plan failed.', '', [{ text: 'Error: Cycle\n\nsource lines' }]);
    },
  ],
])('leaves out the one edit of which %s', async (reason, spoiled) => {
  const { kept, unfixed } = await search((adopted) => (adopted.includes('c') ? spoiled(adopted) : renames(adopted)));
  expect(kept).toEqual(NAMES.filter((name) => name !== 'c'));
  expect(unfixed).toHaveLength(1);
  expect(unfixed[0].attempts[0]).toContain(`adopt: ${reason}`);
});

it('keeps a child that stays only once a later parent does', async () => {
  const { kept } = await search((adopted) =>
    renames(adopted.filter((name) => name !== 'c' && (name !== 'a' || adopted.includes('h')))),
  );
  expect(kept).toEqual(NAMES.filter((name) => name !== 'c'));
});

it('reports a hazard that shows only once the objects are kept', async () => {
  const twins = { 'local_file.x': { delete: { filename: 'x' } }, 'local_file.y': { create: { filename: 'x' } } };
  const { fixes, unfixed } = await search((adopted) => renames(adopted, twins));
  expect(fixes).toHaveLength(NAMES.length);
  expect(unfixed.map(({ hazard }) => hazard.resources.toSorted())).toEqual([['local_file.x', 'local_file.y']]);
});

it('writes through a link, and keeps the mode', () => {
  const folder = folderWith({ 'real.tf': 'old' });
  const [real, link] = [join(folder, 'real.tf'), join(folder, 'link.tf')];
  chmodSync(real, 0o640);
  symlinkSync(real, link);
  writeChanges([{ path: link, before: 'old', after: 'new' }]);
  expect([readFileSync(real, 'utf8'), statSync(real).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([
    'new',
    0o640,
    true,
  ]);
});

it.each([
  ['one has changed since it was read', 'b.tf', 'stale', /changed while/],
  ['one cannot be written', 'absent/c.tf', undefined, /Cannot write/],
])('writes no file when %s', (_, name, before, message) => {
  const folder = folderWith({ 'a.tf': 'old', 'b.tf': 'edited' });
  const files = [
    { path: join(folder, 'a.tf'), before: 'old', after: 'new' },
    { path: join(folder, name), before, after: 'new' },
  ];
  expect(() => writeChanges(files)).toThrow(message);
  expect(readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'))).toEqual(['old', 'edited']);
});
