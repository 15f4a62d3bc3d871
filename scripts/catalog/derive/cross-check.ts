/** Holds a key to what other sources say identifies its type. */
import type { RuleSource } from '../../../src/catalog/format.js';
import { partsOf, pathsOf, type Rule, type Selector } from '../../../src/core/rules.js';
import type { Candidate } from './context.js';
import type { Identity } from './statements.js';

/**
 * - `agrees`: another source has the same arguments.
 * - `narrower`: the key has more. It may miss a hazard, but takes no two objects for one.
 * - `lacks`: a source has an argument that the key does not read, so two objects may look like one.
 * - `borne out`: no other source names the arguments, but the generator has checked them in another way.
 * - `unconfirmed`: no other source speaks of the type.
 */
export type Verdict = 'agrees' | 'narrower' | 'lacks' | 'borne out' | 'unconfirmed';

export interface KeyCheck {
  readonly type: string;
  readonly verdict: Verdict;
  /** The arguments that the key lacks, or has too many. */
  readonly attributes: readonly string[];
}

/** A source may leave the place to the provider block, and name only the object of a grant. A key that has these is not narrower. */
const UNSPOKEN = ['project', 'region', 'zone', 'account_id', 'arn', 'role', 'member', 'members', 'condition'];

type Basis = Omit<Candidate, 'rule'>;

function checkKey(type: string, selector: Selector, identities: readonly Identity[], basis: Basis): KeyCheck {
  const paths = partsOf({ ...selector, when: [] }).flatMap(pathsOf);
  const read = new Set(paths.map((path) => path.split('.')[0] ?? '').filter((name) => name !== 'provider'));
  const others = identities.filter((each) => each.type === type && each.source !== basis.from);
  if (others.length === 0) return { type, verdict: basis.borneOut ? 'borne out' : 'unconfirmed', attributes: [] };
  const stated = new Set(others.flatMap(({ attributes }) => attributes));
  const lacking = [...stated].filter((name) => !read.has(name) && !basis.wider?.includes(name));
  if (lacking.length > 0) return { type, verdict: 'lacks', attributes: lacking };
  const extra = [...read].filter((name) => !stated.has(name) && !UNSPOKEN.includes(name));
  return { type, verdict: extra.length > 0 ? 'narrower' : 'agrees', attributes: extra };
}

/** The selectors that pick out one object: those that name it, and a target. A rule that is only possible claims no such thing. */
export function checkKeysOf(rule: Rule, identities: readonly Identity[], basis: Basis): KeyCheck[] {
  if (rule.possible) return [];
  const selectors = 'target' in rule ? [rule.target] : rule.holders.filter(({ names }) => names);
  return selectors.flatMap((selector) => selector.types.map((type) => checkKey(type, selector, identities, basis)));
}

export interface CheckedRule extends Candidate {
  readonly checks: readonly KeyCheck[];
  readonly demoted: boolean;
}

/** A rule with a key that lacks something, or that nothing confirms, becomes one that is only possible. */
export function checked(candidate: Candidate, compiled: Rule, identities: readonly Identity[]): CheckedRule {
  const checks = checkKeysOf(compiled, identities, candidate);
  const demoted = checks.some(({ verdict }) => verdict === 'lacks' || verdict === 'unconfirmed');
  const rule: RuleSource = demoted ? { ...candidate.rule, certainty: 'possible' } : candidate.rule;
  return { ...candidate, rule, checks, demoted };
}
