import { SafeorderError } from '../core/errors.js';
import type { Waiver } from '../core/rules.js';
import { suggest } from './nearest.js';

/** The core draws these rules from the plan, so no file defines them. */
const INFERRED = /^(inferred\b|managed-twice$)/;

/** The next step if no rule has this id, and otherwise nothing. */
export function adviceOnUnknownRule(id: string, ids: readonly string[]): string | undefined {
  if (INFERRED.test(id) || ids.includes(id)) return undefined;
  return suggest(id, ids, 'Copy the id from the finding, or look for it with `safeorder rules`.');
}

/** Reads "RULE" or "RULE:ADDRESS". An address may hold colons, and a rule's id holds none. */
export function oneRunWaiver(text: string, ids: readonly string[]): Waiver {
  const [rule = '', ...rest] = text.split(':');
  const address = rest.length === 0 ? '*' : rest.join(':');
  if (rule === '' || address === '') {
    const message = `The waiver ${JSON.stringify(text)} names no ${rule === '' ? 'rule' : 'address'}.`;
    throw new SafeorderError(message, 'Write --waive RULE, or --waive RULE:ADDRESS.');
  }
  const next = adviceOnUnknownRule(rule, ids);
  if (next !== undefined) throw new SafeorderError(`There is no rule ${JSON.stringify(rule)} to waive.`, next);
  return { rule, address, reason: 'Waived for this run.' };
}
