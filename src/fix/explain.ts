/** Names the rule behind each error in the log of a failed apply. Nothing that a provider wrote is passed on. */
import { SafeorderError } from '../core/errors.js';
import { matchesPattern } from '../core/patterns.js';
import type { Rule, Selector } from '../core/rules.js';
import { readFailedLog } from '../engines/failed-log.js';
import type { LoggedError, Suspect } from '../engines/logged-error.js';
import { draftRule, type RuleDraft } from './draft-rule.js';

export interface Explanation {
  readonly line: number;
  /** The operations that it may be about. */
  readonly suspects: readonly Suspect[];
  /** More than one when the log cannot tell them apart. */
  readonly rules: readonly Rule[];
  /** For an error that no rule knows, but whose shape is familiar. */
  readonly draft: RuleDraft | undefined;
}

export interface ExplainedLog {
  readonly engine: 'terraform' | 'pulumi';
  readonly explanations: readonly Explanation[];
}

/** Without a type to go by, words that more rules than this share say nothing. */
const MOST_GUESSES = 3;

export function explainLog(log: string, name: string, rules: readonly Rule[]): ExplainedLog {
  const { engine, errors } = readFailedLog(log);
  if (errors.length === 0) {
    throw new SafeorderError(
      `${name} holds no error from Terraform, OpenTofu or Pulumi.`,
      'Keep standard error in the log, as in `terraform apply 2>&1 | tee apply.log`. If the run was green and an object is gone, `safeorder check` on its plan says why.',
    );
  }
  return { engine, explanations: errors.map((error) => explain(error, rules)) };
}

function explain(error: LoggedError, rules: readonly Rule[]): Explanation {
  const text = normalised(error.text);
  const fitting = rules
    .filter((rule) => error.suspects.length === 0 || error.suspects.some((suspect) => canBreak(suspect, rule)))
    .flatMap((rule) =>
      [rule.error, rule.retry?.error, ...(rule.otherErrors ?? [])].flatMap((words) =>
        words !== undefined && says(text, words) ? [{ rule, length: words.length }] : [],
      ),
    );
  // The rule that accounts for most of the message is the likeliest.
  const longest = Math.max(...fitting.map(({ length }) => length));
  const best = [...new Set(fitting.filter(({ length }) => length === longest).map(({ rule }) => rule))];
  if (best.length > 0 && (error.suspects.length > 0 || best.length <= MOST_GUESSES)) {
    const suspects = error.suspects.filter((suspect) => best.some((rule) => canBreak(suspect, rule)));
    return { line: error.line, suspects, rules: best, draft: undefined };
  }
  return { line: error.line, suspects: error.suspects, rules: [], draft: draftRule(error) };
}

function normalised(text: string): string {
  return text.toLowerCase().replaceAll('\\"', '"').replace(/\s+/g, ' ');
}

/** In a rule's error, "…" stands for a name. */
function says(text: string, words: string): boolean {
  // A bare status code would also be found in any request id.
  if (/^\d+$/.test(words)) return new RegExp(`(?<![\\w-])${words}(?![\\w-])`).test(text);
  let at = 0;
  return normalised(words)
    .split('…')
    .every((piece) => {
      const found = text.indexOf(piece, at);
      at = found + piece.length;
      return found !== -1;
    });
}

function canBreak({ ruleTypes, verb }: Suspect, rule: Rule): boolean {
  const picks = (selector: Selector): boolean =>
    selector.types.some((pattern) => ruleTypes.some((type) => matchesPattern(pattern, type)));
  // The API may let the target go or change, and fail the referrer's own delete instead.
  if (
    rule.kind === 'in-use' &&
    (rule.refuses?.referrer || rule.refuses?.drop) &&
    verb === 'delete' &&
    rule.referrers.some(picks)
  )
    return true;
  if (rule.kind === 'in-use' || ('cascade' in rule && rule.cascade === true))
    return verb !== 'create' && picks(rule.target);
  if (rule.kind === 'serial') return rule.holders.some(picks);
  return verb !== 'delete' && ('holders' in rule ? rule.holders : rule.referrers).some(picks);
}
