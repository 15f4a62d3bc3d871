/** The answers of `safeorder rules`, for a terminal. */
import { EVIDENCE_MEANING, type RuleEntry } from '../catalog/entry.js';
import { describePart, typesOf } from '../catalog/names.js';
import type { Reading, TypeCoverage } from '../catalog/query.js';
import { nameOf, type Resource } from '../core/change.js';
import {
  type Condition,
  rangeOf,
  type Part,
  type Rule,
  type Selector,
  selectorsOf,
  type Spare,
  type TypeFact,
} from '../core/rules.js';
import type { Screen } from '../report/style.js';
import { count } from '../report/wording.js';

export function showList(screen: Screen, entries: readonly RuleEntry[]): void {
  for (const { rule } of entries) {
    screen.paragraph(`${rule.id} (${rule.kind})`, screen.colors.bold);
    screen.paragraph(rule.fact, String, 2);
  }
  screen.gap();
  const types = new Set(entries.flatMap(({ rule }) => typesOf(rule)));
  screen.paragraph(
    `${count(entries.length, 'rule')}, naming ${count(types.size, 'type')}. \`safeorder rules <id>\` explains one.`,
  );
}

/** With `type`, selectors that say nothing of that type are only counted. */
export function showRule(screen: Screen, { rule, file, evidence }: RuleEntry, type?: string): void {
  screen.gap();
  screen.paragraph(`${rule.id} (${rule.kind})`, screen.colors.bold);
  screen.field('Fact', [rule.fact]);
  screen.field('Error', [rule.error ?? 'None is reported.']);
  const selectors = 'holders' in rule ? selectorsOf(rule) : rule.referrers;
  const all = type === undefined || ('target' in rule && rule.target.types.includes(type));
  const shown = selectors.filter(({ types }) => all || types.includes(type));
  const others = shown.length < selectors.length ? [`and ${count(selectors.length - shown.length, 'other')}`] : [];
  const lines = [...shown.map(describeSelector), ...others];
  if ('target' in rule) screen.field(rule.kind === 'lost-child' ? 'Parent' : 'Target', [describeSelector(rule.target)]);
  screen.field('holders' in rule ? 'Held by' : 'Named by', lines);
  if ('limit' in rule) screen.field('Limit', [`${rule.limit} in a scope`]);
  if ('continuous' in rule && rule.continuous) screen.field('Gaps', ['Even a short absence is a hazard.']);
  if ('spare' in rule && rule.spare) screen.field('Spare', [describeSpare(rule.spare)]);
  if (rule.retry) screen.field('Retry', [`on ${rule.retry.error}, for up to ${count(rule.retry.seconds, 'second')}`]);
  screen.field('Checked', [EVIDENCE_MEANING[evidence]]);
  screen.field('Source', rule.source === undefined ? [] : [rule.source], { whole: true });
  screen.field('File', [evidence === 'user' ? file : `built in, rules/${file}`], { whole: true });
}

export function showFacts(screen: Screen, type: string, facts: readonly TypeFact[]): void {
  const lines = (say: (fact: TypeFact) => string | undefined): string[] =>
    facts.flatMap((fact) => {
      const text = say(fact);
      return text === undefined ? [] : [[text, ...describeConditions(fact.when ?? [])].join('; ')];
    });
  screen.paragraph(type, screen.colors.bold);
  screen.field(
    'Holds',
    lines(({ holds }) => holds),
  );
  screen.field(
    'Import',
    lines(({ importId }) => importId && describePart(importId)),
  );
  screen.field(
    'Same as',
    lines(({ sameAs }) => sameAs?.filter((other) => other !== type).join(', ')),
  );
}

function describeConditions(when: readonly Condition[]): string[] {
  const quoted = (values: readonly string[]): string => values.map((value) => JSON.stringify(value)).join(' or ');
  return [
    ...when.flatMap(({ path, is }) => (is ? [`when ${path} is ${quoted(is)}`] : [])),
    ...when.flatMap(({ path, isNot }) => (isNot ? [`unless ${path} is ${quoted(isNot)}`] : [])),
  ];
}

function describeSelector(selector: Selector): string {
  const { types, key, scope, owner, when = [] } = selector;
  const parts = (label: string, some: readonly Part[]): string[] =>
    some.length === 0 ? [] : [`${label} ${some.map(describePart).join(', ')}`];
  const clauses = [
    ...parts('key', key),
    ...parts('range', rangeOf(selector)),
    ...parts('owner', owner ? [owner] : []),
    ...parts('within', scope),
    ...describeConditions(when),
    ...(selector.inline ? [`each member of ${selector.inline}`] : []),
    ...(selector.overwrites ? [`a create overwrites ${selector.overwrites.join(', ').replace('*', 'all')}`] : []),
    ...(selector.mirror ? ['only where an update adds or drops it'] : []),
  ];
  return `${types.join(', ')}${clauses.length > 0 ? `: ${clauses.join('; ')}` : ''}`;
}

function describeSpare(spare: Spare): string {
  if (spare.kind === 'name') return `${spare.attribute} may be ${spare.template} for a while`;
  const order = spare.ordered ? ' that keeps the order' : '';
  return `${spare.attribute} may take a free number from ${spare.min} to ${spare.max}${order}`;
}

export function showCoverage(screen: Screen, types: readonly TypeCoverage[]): void {
  if (types.length === 0) return screen.paragraph('The plan changes no resource.');
  for (const { type, changed, status, rules } of types) {
    screen.paragraph(`${type} (${changed} changed)`, screen.colors.bold);
    if (status === 'covered') screen.paragraph(rules.join(', '), String, 2);
    else if (status === 'inert') screen.paragraph('Needs no rule: it has no remote object.', screen.colors.dim, 2);
    else screen.paragraph('No rule: only what the plan itself shows is checked.', screen.colors.yellow, 2);
  }
  screen.gap();
  const uncovered = types.filter(({ status }) => status === 'uncovered').length;
  const advice = uncovered > 0 ? ' You can add rules in safeorder.yaml.' : '';
  screen.paragraph(`${count(types.length, 'changed type')}, ${uncovered} with no rule.${advice}`);
  screen.paragraph("Add a resource's address to this command to see what each rule reads from it.");
}

export function showReadings(
  screen: Screen,
  resource: Resource,
  rules: readonly { readonly rule: Rule; readonly readings: readonly Reading[] }[],
): void {
  screen.paragraph(`${nameOf(resource)} (${resource.action})`, screen.colors.bold);
  if (rules.length === 0) screen.paragraph(`No rule covers ${resource.nativeType ?? resource.type}.`, String, 2);
  for (const { rule, readings } of rules) {
    screen.gap();
    screen.paragraph(`${rule.id} (${rule.kind})`, screen.colors.bold);
    screen.field('Fact', [rule.fact]);
    if (readings.length === 0)
      screen.field('Reads', ["nothing: the key has no value here, or the rule's conditions do not hold"]);
    for (const { role, when, key, scope } of readings) {
      const [held, within] = [key, scope].map((pairs) =>
        pairs.flatMap(([part, value]) => (value === null ? [] : [`${part} = ${value}`])).join(', '),
      );
      const verb = { holder: 'holds', target: 'is known by', referrer: 'names' }[role];
      const label = { before: 'Before', after: 'After', throughout: 'Always' }[when];
      screen.field(label, [`${verb} ${held || 'a place'}${within ? `, within ${within}` : ''}`]);
    }
  }
}
