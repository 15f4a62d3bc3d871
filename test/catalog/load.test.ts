import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { compileCatalog } from '../../scripts/catalog/compile.js';
import { readCompiled } from '../../src/catalog/compiled.js';
import { catalogOf, loadCatalog } from '../../src/catalog/load.js';
import { typesOf } from '../../src/catalog/names.js';
import { SafeorderError } from '../../src/core/errors.js';

// Run from the source tree, the first test parses every built-in rule file.
vi.setConfig({ testTimeout: 300_000 });

const scratch = mkdtempSync(join(tmpdir(), 'safeorder-catalog-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function project(files: Record<string, string | Buffer>) {
  const directory = mkdtempSync(join(scratch, 'project-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), content);
  }
  return directory;
}

const load = (config: string | Buffer) => loadCatalog({ directory: project({ 'safeorder.yaml': config }) });

async function refusal(loading: Promise<unknown>) {
  const error = await loading.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SafeorderError);
  const { message, next } = error as SafeorderError;
  return `${message.replace(/\S*project-\w+\//g, '')} ${next}`;
}

const WIDGET = `version: 1
rules:
  - id: widget-name
    kind: unique
    fact: A widget’s name is unique.
    type: acme_widget
    key: name
`;
const UNKNOWN_SETTINGS = { neutral: [], credentials: ['*'] };
const WIDGET_RULE = {
  id: 'widget-name',
  kind: 'unique',
  fact: 'A widget’s name is unique.',
  evidence: 'user',
  holders: [{ types: ['acme_widget'], scope: [], key: [{ from: ['name'] }], names: true, settings: UNKNOWN_SETTINGS }],
};
const waiver = (rule: string) => `version: 1\nwaivers:\n  - { rule: ${rule}, address: a.b, reason: Known. }\n`;

describe('built-in rules', () => {
  test('are the same after the build as in their files, and each is one object', async () => {
    await compileCatalog(join(scratch, 'compiled'));
    const directory = project({});
    const compiled = catalogOf(readCompiled(join(scratch, 'compiled')), undefined, directory);
    const source = await loadCatalog({ directory });
    expect(compiled.factsFor?.('kubernetes_manifest')).toEqual(source.factsFor?.('kubernetes_manifest'));
    expect(compiled.entries()).toEqual(source.entries());
    for (const catalog of [compiled, source]) {
      const lost = catalog
        .entries()
        .filter(({ rule }) => typesOf(rule).some((t) => !catalog.rulesFor(t).includes(rule)));
      expect(lost).toEqual([]);
      expect(catalog.rulesFor('constructor')).toEqual([]);
    }
  });

  test('know which types have no remote object', async () => {
    const { isInert } = await loadCatalog({ directory: project({}) });
    const types = ['terraform_data', 'random_id', 'pulumi:providers:aws', 'terraform_database', 'local_file'];
    expect(types.filter(isInert)).toEqual(types.slice(0, 3));
  });
});

describe('waivers for one run', () => {
  const waiving = (...waive: string[]) => loadCatalog({ directory: project({ 'safeorder.yaml': WIDGET }), waive });

  test('name a rule, and perhaps an address with colons of its own', async () => {
    const { waivers } = await waiving('widget-name', 'aws-lb-name:urn:pulumi:a::b', 'inferred-identity:a.*');
    expect(waivers.map(({ rule, address }) => [rule, address])).toEqual([
      ['widget-name', '*'],
      ['aws-lb-name', 'urn:pulumi:a::b'],
      ['inferred-identity', 'a.*'],
    ]);
  });

  test.each([
    ['widget-nmae:a.b', 'There is no rule "widget-nmae" to waive. Did you mean "widget-name"?'],
    [':a.b', 'The waiver ":a.b" names no rule. Write --waive RULE, or --waive RULE:ADDRESS.'],
    ['widget-name:', 'The waiver "widget-name:" names no address. Write --waive RULE, or --waive RULE:ADDRESS.'],
  ])('%s is refused', async (text, message) => {
    expect(await refusal(waiving(text))).toBe(message);
  });
});

describe("the user's facts about types", () => {
  test('come before the built-in ones, from the config and from rule files', async () => {
    const directory = project({
      'safeorder.yaml': `version: 1
rule_files: more.yaml
protect: [postgresql_database.shop, module.prod.*]
types: [{ type: postgresql_role, holds: data }]`,
      'more.yaml': 'version: 1\ntypes: [{ type: acme_safe, holds: keys, import_id: name }]',
    });
    const catalog = await loadCatalog({ directory });
    expect(catalog.protect).toEqual(['postgresql_database.shop', 'module.prod.*']);
    expect(catalog.factsFor?.('postgresql_role').flatMap(({ holds }) => holds ?? [])).toEqual(['data', 'privileges']);
    expect(catalog.factsFor?.('acme_safe')).toEqual([
      { types: ['acme_safe'], holds: 'keys', importId: { from: ['name'] } },
    ]);
  });

  test('may protect one address without a list', async () => {
    expect((await load('version: 1\nprotect: a.b')).protect).toEqual(['a.b']);
  });

  test.each([
    ['types: [{ type: a, holds: dta }]', /:2: There is no holds "dta"\. Did you mean "data"\?/],
    ['types: [{ type: a }]', /:2: This says nothing of its types\. Add "holds"/],
    ['types: [{ type: a, import_id_from_old: id }]', /:2: "import_id_from_old" needs "same_as"/],
    ['rules: [{ id: a, kind: unique, fact: b, type: c, overwrites: all }]', /unique takes no "overwrites"/],
    ['rules: [{ id: a, kind: quota, fact: b, type: c, limit: 1, names: true }]', /quota takes no "names"/],
    ['rules: [{ id: a, kind: unique, fact: b, type: c, inline: d }]', /Every holder of a is inline/],
  ])('%s is refused', async (text, message) => {
    expect(await refusal(load(`version: 1\n${text}`))).toMatch(message);
  });
});

describe("the user's rules", () => {
  test('reach every feature of a rule', async () => {
    const catalog = await load(`version: 1
defaults: { fact: So it is., error: 409, place: tenant }
places: { tenant: [provider.tenant] }
rules:
  - id: all
    kind: overlap
    error: null
    retry: { error: Busy, seconds: 5 }
    spare: { attribute: rank, min: 1, max: 9, ordered: true, matchers: [match.path] }
    holders:
      - type: [acme_a, 'acme:index/a:A']
        scope: { from: [x, y], first: true, pattern: '^(.)', through: name, ignore_case: true, default: 0 }
        key: { template: 'service/{cluster}/{name}' }
        when: { open: true, mode: { not: [a, ''] } }
        owner: owner_id
        range: { from: low, to: high }
        mirror: true
        recreatable: true
  - { id: few, kind: quota, type: acme_a, limit: 2 }
  - { id: guard, kind: clobber, type: acme_b, continuous: true }
`);
    const tenant = { from: ['provider.tenant'] };
    expect(catalog.rulesFor('acme_a')).toStrictEqual([
      {
        id: 'all',
        kind: 'overlap',
        evidence: 'user',
        fact: 'So it is.',
        retry: { error: 'Busy', seconds: 5 },
        spare: { kind: 'number', attribute: 'rank', min: 1, max: 9, ordered: true, matchers: ['match.path'] },
        holders: [
          {
            types: ['acme_a', 'acme:index/a:A'],
            scope: [
              { from: ['x', 'y'], first: true, pattern: '^(.)', through: 'name', ignoreCase: true, default: '0' },
              tenant,
            ],
            key: [{ from: [], template: ['service/', { from: ['cluster'] }, '/', { from: ['name'] }] }],
            when: [
              { path: 'open', is: ['true'] },
              { path: 'mode', isNot: ['a', ''] },
            ],
            owner: { from: ['owner_id'] },
            range: { from: { from: ['low'] }, to: { from: ['high'] } },
            mirror: true,
            recreatable: true,
            settings: UNKNOWN_SETTINGS,
          },
        ],
      },
      {
        id: 'few',
        evidence: 'user',
        kind: 'quota',
        fact: 'So it is.',
        error: '409',
        limit: 2,
        holders: [{ types: ['acme_a'], scope: [tenant], key: [], settings: UNKNOWN_SETTINGS }],
      },
    ]);
    expect(catalog.rulesFor('acme_b')).toMatchObject([{ continuous: true }]);
    expect(catalog.rulesFor('acme:index/a:A')[0]).toBe(catalog.rulesFor('acme_a')[0]);
  });

  test("get a provider's place and aliases, unless they span providers", async () => {
    const catalog = await load(`version: 1
defaults: { kind: missing, fact: So it is., place: account }
rules:
  - { id: within, target: { type: aws_lb, key: name }, referrers: [{ type: 'aws:acme/x:X', key: lb }] }
  - { id: across, target: { type: aws_lb, key: name }, referrers: [{ type: acme_x, key: lb }] }
`);
    expect(catalog.rulesFor('aws:acme/x:X')).toMatchObject([{ target: { types: ['aws_lb', 'aws_alb'] } }]);
    expect(catalog.rulesFor('aws:acme/x:X')[0]).toHaveProperty('referrers.0.scope.0.from', ['provider.profile']);
    expect(catalog.rulesFor('acme_x')).toMatchObject([{ target: { scope: [] }, referrers: [{ scope: [] }] }]);
  });

  test('come from the files that the config names, and from those given, each once', async () => {
    const directory = project({
      'safeorder.yaml': 'version: 1\nrule_files: [more\\a.yaml]\n',
      'more/a.yaml': WIDGET,
      'b.yaml': WIDGET.replace('widget-name', 'second'),
    });
    const catalog = await loadCatalog({
      directory,
      ruleFiles: [join(directory, 'b.yaml'), join(directory, 'more/a.yaml')],
    });
    expect(catalog.rulesFor('acme_widget').map(({ id }) => id)).toEqual(['widget-name', 'second']);
  });

  test('load as the manual shows them', async () => {
    const manual = readFileSync(new URL('../../docs/writing-rules.md', import.meta.url), 'utf8');
    const blocks = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, block = '']) => block);
    const directory = project({
      'safeorder.yaml': blocks.find((block) => block.includes('waivers:')) ?? '',
      'rules/network.yaml': blocks[0]?.replaceAll('id: aws-', 'id: my-') ?? '',
    });
    const catalog = await loadCatalog({ directory });
    expect(catalog.entries().filter(({ evidence }) => evidence === 'user')).toHaveLength(2);
    expect(catalog.waivers).toMatchObject([{ address: 'module.blue.*' }]);
  });
});

describe('the config is found', () => {
  const waiversFrom = async (files: Record<string, string>, folder: string) =>
    (await loadCatalog({ directory: join(project(files), folder) })).waivers.length;
  const config = waiver('avi-pool-name');

  test('above the project, up to the root of the repository', async () => {
    expect(await waiversFrom({ '.git': '', 'safeorder.yml': config, 'a/b/main.tf': '' }, 'a/b')).toBe(1);
    expect(await waiversFrom({ 'a/.git': '', 'safeorder.yaml': config, 'a/b/main.tf': '' }, 'a/b')).toBe(0);
  });

  test('nearest first', async () => {
    expect(await waiversFrom({ '.git': '', 'safeorder.yaml': config, 'a/safeorder.yaml': 'version: 1' }, 'a')).toBe(0);
  });

  test('only in the folder itself outside a repository', async () => {
    expect(await waiversFrom({ 'safeorder.yaml': config, 'a/main.tf': '' }, 'a')).toBe(0);
  });

  test('or else refused, when it was named or there are two', async () => {
    const directory = project({ 'safeorder.yaml': config, 'safeorder.yml': config });
    expect(await refusal(loadCatalog({ directory }))).toBe(
      'Both safeorder.yaml and safeorder.yml exist. Keep one of them.',
    );
    expect(await refusal(loadCatalog({ directory, configFile: join(directory, 'no.yaml') }))).toMatch(/no such file/);
    expect(await refusal(loadCatalog({ directory, configFile: directory }))).toMatch(/it is a folder/);
  });
});

test.each<[string, string | Buffer]>([
  ['a byte order mark', `\uFEFF${WIDGET}`],
  ['CRLF', WIDGET.replaceAll('\n', '\r\n')],
  ['CR', WIDGET.replaceAll('\n', '\r')],
  ['UTF-16 LE', Buffer.from(`\uFEFF${WIDGET.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['UTF-16 LE with no mark', Buffer.from(WIDGET, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\uFEFF${WIDGET}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(WIDGET.replace('’', '\x92'), 'latin1')],
  ['document markers', `---\n${WIDGET}---\n`],
  [
    'JSON',
    JSON.stringify(
      { version: 1, rules: [{ ...WIDGET_RULE, evidence: undefined, holders: [{ type: 'acme_widget', key: 'name' }] }] },
      null,
      '\t',
    ),
  ],
])('a config saved with %s reads the same', async (_, content) => {
  expect((await load(content)).rulesFor('acme_widget')).toEqual([WIDGET_RULE]);
});

const doubling = (step: (last: string) => string) =>
  `version: 1\ndefine:\n  a0: &a0 { x: 1 }\n${Array.from({ length: 25 }, (_, n) => `  a${n + 1}: &a${n + 1} ${step(`*a${n}`)}\n`).join('')}`;

test.each<[string, string | Buffer, string | RegExp]>([
  ['a misspelt field', WIDGET.replace('key:', 'kye:'), ':7: There is no field "kye" here. Did you mean "key"?'],
  [
    'a misspelt field of a part',
    WIDGET.replace('key: name', 'key:\n      - from: name\n        ignoreCase: true'),
    ':9: There is no field "ignoreCase" here. Did you mean "ignore_case"?',
  ],
  [
    'a misspelt kind',
    WIDGET.replace('kind: unique', 'kind: in_use'),
    ':4: There is no kind "in_use". Did you mean "in-use"?',
  ],
  [
    'a misspelt place',
    `${WIDGET.replace('acme_widget', 'aws_lb')}    place: regoin\n`,
    ':8: There is no place "regoin" for these types. Did you mean "region"?',
  ],
  [
    'a misspelt rule in a waiver',
    waiver('avi-pol-name'),
    ':3: There is no rule "avi-pol-name" to waive. Did you mean "avi-pool-name"?',
  ],
  ['a waiver with no reason', waiver('avi-pool-name').replace(', reason: Known.', ''), ':3: "reason" is missing.'],
  ['a bad pattern', WIDGET.replace('key: name', "key: { from: name, pattern: '(' }"), ':7: Invalid regular expression'],
  ['a path with an index', WIDGET.replace('key: name', 'key: action.0.arn'), ':7: This is not an attribute path.'],
  ['a part with no source', WIDGET.replace('key: name', 'key: { default: a }'), ':7: A part takes either'],
  [
    'an open brace',
    WIDGET.replace('key: name', "key: { template: 'a/{b' }"),
    ':7: A brace in the template has no partner.',
  ],
  [
    'a value of the wrong type',
    `${WIDGET}    recreatable: maybe\n`,
    ':8: "recreatable" must be true or false, not text.',
  ],
  ['a field of another kind', `${WIDGET}    limit: 3\n`, ':8: A rule of kind unique takes no "limit" here.'],
  ['a quota with no limit', WIDGET.replace('kind: unique', 'kind: quota'), ':3: The quota widget-name has no "limit".'],
  [
    'an overlap with no range',
    WIDGET.replace('kind: unique', 'kind: overlap'),
    ':3: Each holder of an overlap rule needs a "range".',
  ],
  [
    'a link with no target',
    WIDGET.replace('kind: unique', 'kind: in-use'),
    ':3: A rule of kind in-use needs "target" and "referrers".',
  ],
  [
    'keys of two lengths',
    WIDGET.replace(/type.*/s, 'holders:\n      - { type: a, key: id }\n      - { type: b, key: [id, arn] }'),
    ':8: This key has 2 part(s)',
  ],
  [
    'a spare name that is always the same',
    `${WIDGET}    spare: { attribute: name, template: tmp }\n`,
    ':8: The template has no "{token}".',
  ],
  [
    'an id used twice',
    WIDGET + WIDGET.replace(/.*rules:\n/s, ''),
    ':8: The id widget-name is taken by another rule in safeorder.yaml.',
  ],
  ['a field given twice', `${WIDGET}    key: id\n`, ':8: "key" is given twice.'],
  ['a missing rule file', 'version: 1\nrule_files: [no.yaml]', ':2: There is no rule file "no.yaml".'],
  [
    'a later version',
    'version: 2\nnovelty: 1',
    ':1: The file is of version 2, and this safeorder reads version 1. Upgrade',
  ],
  ['no version', 'rules: []', ':1: The file states no version.'],
  ['a list', '- version: 1', ':1: The file must be a map, not a list.'],
  ['nothing but a comment', '# later\n', ':1: The file is empty.'],
  ['tabs', 'version: 1\nplaces:\n\ta: []', /:3: .* Indent with spaces/],
  ['a Markdown fence', `\`\`\`yaml\n${WIDGET}\`\`\`\n`, 'Markdown fence'],
  ['no-break spaces', WIDGET.replaceAll(': ', ':\u00a0'), 'no-break spaces'],
  ['two documents', `${WIDGET}---\nversion: 1`, ':8: A second YAML document starts here.'],
  ['an unquoted wildcard', waiver('avi-pool-name').replace('a.b', '*.b'), /:3: .* put it in quotes/],
  ['binary data', Buffer.from([1, 2, 0, 0, 3]), ':1: This is not a text file.'],
  ['too many bytes', `#${' '.repeat(3 << 20)}`, 'is larger than 2 MiB.'],
  ['deep nesting', `version: 1\ndefine: ${'['.repeat(500_000)}`, ':2: This is nested more than 64 levels deep.'],
  ['aliases that double', doubling((last) => `[${last}, ${last}]`), 'This expands to more than 500000 values.'],
  ['merges that double', doubling((last) => `{ <<: [${last}, ${last}] }`), 'This expands to more than 500000 values.'],
  ['too many aliases', `version: 1\ndefine: [&a 1${', *a'.repeat(5001)}]`, ':2: There are more than 5000 aliases.'],
  [
    'an alias within its own anchor',
    'version: 1\ndefine: &a [*a]',
    ':2: The alias *a names no anchor that ends above it.',
  ],
])('a config with %s is refused', async (_, content, expected) => {
  const message = await refusal(load(content));
  expect(message).toMatch(/^safeorder\.yaml/);
  expect(message).toMatch(expected);
});
