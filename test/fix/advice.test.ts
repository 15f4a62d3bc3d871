import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { adviseOptions, projectLanguage } from '../../src/engines/pulumi/advice.js';
import { folderWith } from './project.js';

const urn = (name, parent = '') => `urn:pulumi:dev::shop::${parent}aws:lb/listener:Listener::${name}`;
const resource = (name, action = 'replace', parent = '') => ({
  address: urn(name, parent),
  action,
  type: 'aws_lb_listener',
});
const codeOf = (edit, language) =>
  adviseOptions([edit], language, false)
    ?.map(({ code }) => code)
    .join('\n');

const rename = { kind: 'adopt', old: resource('old', 'delete'), resource: resource('new', 'create') };
const replaceWith = { kind: 'replace-with', resource: resource('app'), trigger: resource('web-lb') };
const deleteFirst = { kind: 'delete-first', resource: resource('app') };

it.each([
  ['typescript', '{ aliases: [{ name: "old" }] }', '{ replaceWith: [webLb] }', '{ deleteBeforeReplace: true }'],
  ['python', 'aliases=[pulumi.Alias(name="old")]', 'replace_with=[web_lb]', 'delete_before_replace=True'],
  [
    'go',
    'pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String("old")}})',
    'pulumi.ReplaceWith([]pulumi.Resource{webLb})',
    'pulumi.DeleteBeforeReplace(true)',
  ],
  ['csharp', 'Aliases = { new Alias { Name = "old" } }', 'ReplaceWith = { webLb }', 'DeleteBeforeReplace = true'],
  ['java', '.aliases(Alias.builder().name("old").build())', '.replaceWith(webLb)', '.deleteBeforeReplace(true)'],
  ['yaml', `aliases: ["${urn('old')}"]`, 'replaceWith: ["${web-lb}"]', 'deleteBeforeReplace: true'],
])('spells options in %s', (language, ...expected) => {
  expect([rename, replaceWith, deleteFirst].map((edit) => codeOf(edit, language))).toEqual(
    expected.map((code) => expect.stringContaining(code)),
  );
});

it.each([
  ['typescript', '{ import: "a/${b}" }'],
  ['python', 'opts=pulumi.ResourceOptions(import_="a/${b}")'],
  ['go', 'pulumi.Import(pulumi.ID("a/${b}"))'],
  ['csharp', 'new CustomResourceOptions { ImportId = "a/${b}" }'],
  ['java', 'CustomResourceOptions.builder().importId("a/${b}").build()'],
  ['yaml', 'options: { import: "a/$${b}" }'],
])('spells an import in %s', (language, code) => {
  expect(codeOf({ ...rename, kind: 'import', id: 'a/${b}' }, language)).toBe(code);
});

it('has no alias for a name that the program still has', () => {
  expect(codeOf({ ...rename, old: resource('old', 'update') }, 'go')).toBeUndefined();
});

it('uses the whole URN when the parent changes, and keeps odd names as text', () => {
  const moved = { ...rename, old: resource('a "b"\n${c}', 'delete', 'my:app:Site$') };
  expect(codeOf(moved, 'typescript')).toBe(`{ aliases: [${JSON.stringify(moved.old.address)}] }`);
  expect(parse(codeOf(moved, 'yaml')).options.aliases).toEqual([urn('a "b"\n$${c}', 'my:app:Site$')]);
});

it('has no option for waiting on what has left the program', () => {
  expect(codeOf({ kind: 'depend', resource: resource('a'), on: resource('b', 'delete') }, 'go')).toBeUndefined();
});

it.each([
  ['runtime: dotnet', 'csharp'],
  ['runtime:\n  name: python\n  options: { virtualenv: venv }', 'python'],
  ['runtime: constructor', undefined],
])('reads the language from %j', (text, language) => {
  expect(projectLanguage(join(folderWith({ 'Pulumi.yaml': text, 'sub/a': '' }), 'sub'))).toBe(language);
});
