/** What the rules could not judge. A type may have a rule, and yet none about what this plan does to it. */
import type { Rule } from '../core/rules.js';
import { finderFor, type Report } from './report.js';
import { count, uncoveredLead } from './wording.js';

/**
 * - `use`: objects of the type are deleted, and no rule says what may still depend on one.
 * - `key`: objects of the type are deleted and created, and no rule says what two of them cannot share.
 */
export type Question = 'use' | 'key';

export interface Unjudged {
  readonly question: Question;
  readonly types: readonly string[];
}

export function unjudgedIn({ change, result, catalog }: Report): Unjudged[] {
  if (catalog === undefined) return [];
  const [deleted, created] = [new Map<string, string>(), new Set<string>()];
  // An object that the schedule keeps raises neither question.
  const steps = result.schedule?.stages.flatMap((stage) => stage.steps);
  const resourceAt = finderFor(change);
  const operations = steps?.map(({ verb, address }) => ({ verb, resource: resourceAt(address) })) ?? change.operations;
  for (const { verb, resource } of operations) {
    if (resource === undefined) continue;
    if (verb === 'delete') deleted.set(resource.nativeType ?? resource.type, resource.type);
    if (verb === 'create') created.add(resource.nativeType ?? resource.type);
  }
  const uncovered = new Set(result.uncoveredTypes);
  const lacking = (answers: (rule: Rule, type: string) => boolean): string[] =>
    [...deleted]
      .filter((names) => !uncovered.has(names[0]) && !names.some((name) => catalog.isInert(name)))
      .filter((names) => !names.some((name) => catalog.rulesFor(name).some((rule) => answers(rule, name))))
      .map(([shown]) => shown)
      .sort();
  const use = lacking((rule, type) => 'target' in rule && rule.kind !== 'missing' && rule.target.types.includes(type));
  const key = lacking((rule) => 'holders' in rule && rule.kind !== 'serial').filter((type) => created.has(type));
  const questions: Unjudged[] = [
    { question: 'use', types: use },
    { question: 'key', types: key },
  ];
  return questions.filter(({ types }) => types.length > 0);
}

export interface Caveat {
  /** A sentence that the list of types ends. */
  readonly lead: string;
  readonly types: readonly string[];
}

export function caveatsOf(report: Report): Caveat[] {
  const { result } = report;
  const unjudged = unjudgedIn(report).map(({ question, types }) => ({
    lead:
      question === 'use'
        ? `No rule says what may still use the deleted objects of ${count(types.length, 'type')}`
        : `No rule says whether the old and the new objects of ${count(types.length, 'type')} clash`,
    types,
  }));
  const uncovered = { lead: uncoveredLead(result), types: result.uncoveredTypes };
  return uncovered.types.length > 0 ? [uncovered, ...unjudged] : unjudged;
}
