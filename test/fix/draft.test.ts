import { relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openConfiguration } from '../../src/engines/terraform/source/configuration.js';
import { draftSource } from '../../src/engines/terraform/source/draft.js';
import { folderWith } from './project.js';

const resource = (address, action = 'create') => ({ address, action, type: 'x' });
const [a, b] = [resource('x.a', 'replace'), resource('x.b', 'replace')];
const depend = (one, on) => ({ kind: 'depend', resource: one, on });
const adopt = (from, to) => ({ kind: 'adopt', old: resource(from, 'delete'), resource: resource(to) });
const forget = (address) => ({ kind: 'forget', resource: resource(address, 'delete') });
const deleteLast = { kind: 'delete-last', resource: a };
const B = 'resource "x" "b" {}\n';

async function drafted(files, edits, others = []) {
  const directory = folderWith(files);
  const resources = [...edits.flatMap((edit) => [edit.resource, edit.old ?? []].flat()), ...others];
  const draft = draftSource(await openConfiguration(directory, { tofuFiles: false }), resources, edits);
  return Object.fromEntries(draft.files.map((file) => [relative(directory, file.path), file.after]));
}

describe.each([
  ['LF', (text) => text],
  ['CRLF and a BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['tabs', (text) => text.replace(/^( {2})+/gm, (lead) => '\t'.repeat(lead.length / 2))],
])('in a file with %s', (_, saved) => {
  const head = 'locals {\n  odd   =    "é 🙂" # stays\n}\nresource "x" "a" ';
  it.each([
    ['an empty block', '{}', [depend(a, b)], '{\n  depends_on = [x.b]\n}'],
    ['a block on one line', '{ n = 1 } # why', [depend(a, b)], '{\n  n = 1\n\n  depends_on = [x.b]\n} # why'],
    ['a closing comment', '{\n  n = 1\n  # }\n}', [depend(a, b)], '{\n  n = 1\n  # }\n\n  depends_on = [x.b]\n}'],
    [
      'a heredoc',
      '{\n  n = <<-E\n  }\n  E\n}',
      [deleteLast, { kind: 'replace-with', resource: a, trigger: b }],
      '{\n  n = <<-E\n  }\n  E\n\n  lifecycle {\n    create_before_destroy = true\n    replace_triggered_by  = [x.b]\n  }\n}',
    ],
    ['a list on one line', '{\n  depends_on = [x.c] # c\n}', [depend(a, b)], '{\n  depends_on = [x.c, x.b] # c\n}'],
    ['an empty list', '{\n  depends_on = []\n}', [depend(a, b)], '{\n  depends_on = [x.b]\n}'],
    [
      'a list with trailing commas',
      '{\n  depends_on = [\n    x.c, # c\n  ]\n}',
      [depend(a, b)],
      '{\n  depends_on = [\n    x.c, # c\n    x.b,\n  ]\n}',
    ],
    [
      'a list without them',
      '{\n  depends_on = [\n    x.c # c\n  ]\n}',
      [depend(a, b)],
      '{\n  depends_on = [\n    x.c, # c\n    x.b\n  ]\n}',
    ],
    [
      'a lifecycle block',
      '{\n  lifecycle { ignore_changes = all }\n}',
      [deleteLast],
      '{\n  lifecycle {\n    ignore_changes = all\n\n    create_before_destroy = true\n  }\n}',
    ],
    [
      'a flag that is set',
      '{\n  lifecycle {\n    create_before_destroy = true # old\n  }\n}',
      [{ kind: 'delete-first', resource: a }],
      '{\n  lifecycle {\n    create_before_destroy = false # old\n  }\n}',
    ],
    [
      'a rename',
      '{} /* one\ntwo */',
      [adopt('x.old', 'x.a')],
      '{} /* one\ntwo */\n\nmoved {\n  from = x.old\n  to   = x.a\n}',
    ],
  ])('edits %s', async (_, before, edits, after) => {
    const files = await drafted({ 'main.tf': saved(`${head}${before}\n${B}`) }, edits);
    expect(files).toEqual({ 'main.tf': saved(`${head}${after}\n${B}`) });
  });
});

it('edits JSON syntax, and puts new blocks in a file of their own', async () => {
  const json = JSON.stringify({ resource: { x: { a: { depends_on: ['x.c'] }, b: {} } } }, null, 2);
  const files = await drafted({ 'main.tf.json': json }, [depend(a, b), deleteLast, adopt('x.old', 'x.b')]);
  expect(JSON.parse(files['main.tf.json']).resource.x.a).toEqual({
    depends_on: ['x.c', 'x.b'],
    lifecycle: { create_before_destroy: true },
  });
  expect(files['moved.tf']).toBe('moved {\n  from = x.old\n  to   = x.b\n}\n');
});

describe('with modules', () => {
  const files = {
    'main.tf': `module "own" { source = "./own" }\nmodule "theirs" { source = "acme/x/y" }\n${B}`,
    'own/main.tf': 'resource "x" "a" {}\n',
    '.terraform/modules/modules.json':
      '{"Modules":[{"Key":"theirs","Source":"acme/x/y","Dir":".terraform/modules/t"}]}',
    '.terraform/modules/t/main.tf': 'resource "x" "a" {}\n',
  };
  const moves = async (edits, others = []) =>
    Object.entries(await drafted(files, edits, others)).flatMap(([name, text]) =>
      [...text.matchAll(/from = (.*)\n {2}to {3}= (.*)/g)].map(([, from, to]) => `${name}: ${from} -> ${to}`),
    );

  it('moves a renamed block once for all its instances', async () => {
    const edits = [0, 1].map((n) => adopt(`module.own[${n}].x.old["k"]`, `module.own[${n}].x.a["k"]`));
    expect(await moves(edits)).toEqual(['own/main.tf: x.old -> x.a']);
  });

  it('moves one instance alone when the others stay', async () => {
    const edits = [adopt('x.old["a \\"$${b}\\n"]', 'x.b["a \\"$${b}\\n"]')];
    expect(await moves(edits, [resource('x.old["z"]', 'keep')])).toEqual([
      'main.tf: x.old["a \\"$${b}\\n"] -> x.b["a \\"$${b}\\n"]',
    ]);
  });

  it('moves a renamed module as a whole, unless part of it stays', async () => {
    const edits = [adopt('module.old.x.a', 'module.own.x.a')];
    expect(await moves(edits, [resource('module.old.x.z', 'delete')])).toEqual(['main.tf: module.old -> module.own']);
    expect(await moves(edits, [resource('module.old.x.z', 'keep')])).toEqual([
      'main.tf: module.old.x.a -> module.own.x.a',
    ]);
  });

  it('moves every instance of a renamed module with one block', async () => {
    const edits = ['"a"', '"b"'].map((key) => adopt(`module.old[${key}].x.a`, `module.own[${key}].x.a`));
    expect(await moves(edits)).toEqual(['main.tf: module.old -> module.own']);
    expect(await moves(edits, [resource('module.own["c"].x.a', 'keep')])).toEqual([
      'main.tf: module.old["a"] -> module.own["a"]',
      'main.tf: module.old["b"] -> module.own["b"]',
    ]);
  });

  it('moves a module that gains count', async () => {
    const edits = ['a', 'b'].map((name) => adopt(`module.own.x.${name}`, `module.own[0].x.${name}`));
    expect(await moves(edits)).toEqual(['main.tf: module.own -> module.own[0]']);
  });

  it('moves a resource into a module with all its instances', async () => {
    const edits = [0, 1].map((n) => adopt(`x.a[${n}]`, `module.own.x.a[${n}]`));
    expect(await moves(edits)).toEqual(['main.tf: x.a -> module.own.x.a']);
  });

  it('does not carry another object of the module to an address that is declared', async () => {
    const others = [resource('module.old.x.z', 'delete'), resource('module.own.x.z')];
    expect(await moves([adopt('module.old.x.a', 'module.own.x.a')], others)).toEqual([
      'main.tf: module.old.x.a -> module.own.x.a',
    ]);
  });

  it('leaves an entry that a removed block names at its address', async () => {
    const edits = [adopt('module.old.x.a', 'module.own.x.a'), forget('module.old.y.z')];
    expect(await moves(edits)).toEqual(['main.tf: module.old.x.a -> module.own.x.a']);
  });

  it('moves instances out of a block or a call that is still declared', async () => {
    expect(await moves([adopt('x.b[0]', 'x.c[0]')])).toEqual(['main.tf: x.b[0] -> x.c[0]']);
    expect(await moves([adopt('module.theirs.x.z[0]', 'module.own.x.z[0]')])).toEqual([
      'main.tf: module.theirs.x.z -> module.own.x.z',
    ]);
  });

  it('imports in the root module, and drops a whole block with one removed block', async () => {
    const edits = [0, 1].flatMap((n) => [
      forget(`module.own.y.old[${n}]`),
      { ...adopt(`module.own.y.old[${n}]`, `module.own.x.a[${n}]`), kind: 'import', id: `"\${${n}}"\\b\b%{` },
    ]);
    const changed = await drafted(files, edits);
    expect(
      Object.values(changed)
        .join('')
        .match(/^ {2}(from|to|id) .*/gm)
        ?.sort(),
    ).toEqual([
      '  from = module.own.y.old',
      '  id = "\\"$${0}\\"\\\\b\\u0008%%{"',
      '  id = "\\"$${1}\\"\\\\b\\u0008%%{"',
      '  to = module.own.x.a[0]',
      '  to = module.own.x.a[1]',
    ]);
    expect(Object.keys(changed)).toEqual(['main.tf']);
  });

  it('states a rename inside a downloaded module from outside', async () => {
    expect(await moves([adopt('module.theirs.x.old', 'module.theirs.x.a')])).toEqual([
      'main.tf: module.theirs.x.old -> module.theirs.x.a',
    ]);
  });

  it('puts a dependency across modules on the call', async () => {
    const changed = await drafted(files, [depend(resource('module.theirs.x.a'), resource('module.own.x.a'))]);
    expect(Object.keys(changed)).toEqual(['main.tf']);
    expect(changed['main.tf']).toContain('source = "acme/x/y"\n\n  depends_on = [module.own]\n}');
  });

  it.each([
    [{ kind: 'delete-last', resource: resource('module.theirs.x.a', 'replace') }, /downloaded/],
    [{ kind: 'replace-with', resource: b, trigger: resource('module.own.x.a') }, /another module/],
    [depend(resource('x.b[0]'), resource('x.b[1]')), /one block/],
    [depend(resource('x.b'), resource('x.gone', 'delete')), /left the configuration/],
    [{ ...adopt('x.b[0]', 'x.b[1]'), old: resource('x.b[0]', 'update') }, /x\.b\[0\] is still declared.*for_each/],
    [{ ...adopt('x.b[1]', 'x.b[0]'), resource: resource('x.b[0]', 'update') }, /already has an entry/],
    [{ kind: 'forget', resource: b }, /still declared$/],
    [{ kind: 'delete-first', resource: b }, /does not set it/],
  ])('refuses what the source cannot say (%#)', async (edit, reason) => {
    await expect(drafted(files, [edit])).rejects.toThrow(reason);
  });
});
