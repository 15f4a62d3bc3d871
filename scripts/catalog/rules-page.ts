/** Writes docs/rules.md, and a page for each provider: one page of all rules would be too large for a code host to show. */
import { type BuiltIns, EVIDENCE_MEANING, providerOf, type RuleEntry } from '../../src/catalog/entry.js';
import { typesOf } from '../../src/catalog/names.js';
import type { Condition, Rule } from '../../src/core/rules.js';
import { PINS } from '../../test/support/pins.js';
import { hasSchema } from './provider-schemas.js';

const LEVELS = ['real', 'stand-in', 'schema', 'unchecked'] as const;

type Row = readonly (string | number)[];

/** Unpadded, so that a longer row changes one line and not the page. */
function table(head: Row, rows: readonly Row[]): string {
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  return ['<!-- prettier-ignore -->', ...lines].join('\n');
}

const page = (...blocks: string[]) =>
  `${['<!-- Written by `npm run catalog` from the files under rules/. -->', ...blocks].join('\n\n')}\n`;
const prose = (text: string) => text.replace(/\s+/g, ' ').replace(/[\\|<>*_[\]`]/g, '\\$&');
const link = (text: string, url = '') =>
  `[${text}](${url.replace(/[()|]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)})`;

export function rulesPages(builtIns: BuiltIns): Record<string, string> {
  const providers = builtIns.providers();
  const entries = builtIns.entries();
  const aliases = new Set(providers.flatMap((provider) => Object.values(provider.aliases).flat()));
  const proper = (types: readonly string[]) => [...new Set(types)].filter((type) => !aliases.has(type));
  const types = proper(entries.flatMap(({ rule }) => typesOf(rule)));
  const entriesOf = (name: string) => entries.filter(({ file }) => file.startsWith(`${name}/`));
  const tally = (some: readonly RuleEntry[]) => LEVELS.map((level) => some.filter((e) => e.evidence === level).length);

  const code = (names: readonly string[]) =>
    proper(names)
      .map((type) => `\`${type}\``)
      .join(', ');
  const typesCell = (rule: Rule) =>
    'holders' in rule
      ? code(typesOf(rule))
      : `${code(rule.target.types)}, named by ${code(rule.referrers.flatMap((referrer) => referrer.types))}`;

  const holding = (name: string) => builtIns.factsOf(name).filter(({ holds }) => holds !== undefined);
  const condition = ({ path, is, isNot }: Condition) =>
    `\`${path}\` ${is ? 'is' : 'is not'} ${(is ?? isNot ?? []).map((value) => (value === '' ? 'unset' : `\`${value}\``)).join(' or ')}`;
  const holdingSection = (name: string) =>
    holding(name).length === 0
      ? []
      : [
          '## Types that hold data, keys or privileges',
          table(
            ['Holds', 'When', 'Types'],
            holding(name).map(({ holds = '', when, types }) => [
              holds,
              when?.map(condition).join(', and ') ?? 'always',
              code(types),
            ]),
          ),
        ];

  const marked = (name: string) => proper(holding(name).flatMap((fact) => fact.types)).length;

  const summary = providers.map(({ name, unchecked }) => [
    link(name, `rules/${name}.md`),
    hasSchema(name) && unchecked !== true ? PINS[`provider-${name}`].version : 'none',
    types.filter((type) => providerOf(type, providers)?.name === name).length,
    entriesOf(name).length,
    ...tally(entriesOf(name)),
    marked(name),
  ]);
  const kinds = [...new Set(entries.map(({ rule }) => rule.kind))].sort();
  const providerPages = providers.map(({ name }) => [
    `docs/rules/${name}.md`,
    page(
      `# Rules for ${name}`,
      'Each id links to its source. [Built-in rules](../rules.md) says what "Checked" means.',
      table(
        ['Rule', 'Kind', 'Checked', 'Fact', 'Types'],
        entriesOf(name).map(({ rule, evidence }) => [
          link(prose(rule.id), rule.source),
          rule.kind,
          evidence,
          prose(rule.fact),
          typesCell(rule),
        ]),
      ),
      ...holdingSection(name),
    ),
  ]);

  const overview = page(
    '# Built-in rules',
    `${entries.length} rules name ${types.length} resource types. ` +
      'A covered type can still have hazards that no rule states.\n' +
      '`safeorder rules <id>` explains a rule, and [writing-rules.md](writing-rules.md) says how to add one. Each provider below links to its rules.',
    "The tests run every rule's own examples or, for a derived rule, plans built from a second source. Beyond that, a rule is checked in one of these ways:",
    table(
      ['Checked', 'Meaning'],
      LEVELS.map((level) => [level, EVIDENCE_MEANING[level]]),
    ),
    'A rule that was run end to end was run with some of its types, not with each. ' +
      "A marked type holds data, keys or privileges; the marks are model-labelled, and each provider's page lists its own.",
    table(
      ['Provider', 'Schema version', 'Types', 'Rules', ...LEVELS, 'Marked types'],
      [
        ...summary,
        [
          'All',
          '',
          types.length,
          entries.length,
          ...tally(entries),
          providers.reduce((sum, { name }) => sum + marked(name), 0),
        ],
      ],
    ),
    table(
      ['Kind', 'Rules'],
      kinds.map((kind) => [kind, entries.filter(({ rule }) => rule.kind === kind).length]),
    ),
  );
  return { 'docs/rules.md': overview, ...Object.fromEntries(providerPages) };
}
