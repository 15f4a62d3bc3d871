/** What the rules could not judge. A type may have a rule, and yet none about what this plan does to it. */
import type { Verb } from '../core/change.js';
import { once } from '../core/lazy.js';
import type { Rule } from '../core/rules.js';
import { type Report, resourceIn } from './report.js';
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
  // An object that the schedule keeps raises neither question.
  const steps = result.schedule?.stages.flatMap((stage) => stage.steps);
  const typesOf = (wanted: Verb): Map<string, string> => {
    const resources =
      steps?.filter(({ verb }) => verb === wanted).map(({ address }) => resourceIn(change, address)) ??
      change.operations.filter(({ verb }) => verb === wanted).map(({ resource }) => resource);
    const types = new Map<string, string>();
    for (const each of resources) if (each !== undefined) types.set(each.nativeType ?? each.type, each.type);
    return types;
  };
  const [deleted, created] = [typesOf('delete'), once(() => typesOf('create'))];
  const uncovered = new Set(result.uncoveredTypes);
  const lacking = (answers: (rule: Rule, type: string) => boolean): string[] =>
    [...deleted]
      .filter((names) => !uncovered.has(names[0]) && !names.some((name) => catalog.isInert(name)))
      .filter((names) => !names.some((name) => catalog.rulesFor(name).some((rule) => answers(rule, name))))
      .map(([shown]) => shown)
      .sort();
  const use = lacking((rule, type) => 'target' in rule && rule.kind !== 'missing' && rule.target.types.includes(type));
  const key = lacking((rule) => 'holders' in rule && rule.kind !== 'serial').filter((type) => created().has(type));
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
