/** What the solver makes of a requirement that hangs on something which the plan does not show. */
import type { Rulebook } from '../check.js';
import type { Requirement } from '../kinds/kind.js';
import { contentsOf } from '../type-facts.js';

/**
 * - `keep`: it is met like any other.
 * - `leave`: the engine's own order stands.
 * - `create first`: if they are one object, the create is refused and the data is still there; if two, both steps work.
 */
export function treatmentOf(requirement: Requirement, rulebook: Rulebook): 'keep' | 'leave' | 'create first' {
  if (requirement.sure) return 'keep';
  const { rule, subject, other } = requirement;
  const [old, fresh] = [subject.life.resource, other.life.resource];
  if (rulebook.doubted?.has(old.address) === true || rulebook.doubted?.has(fresh.address) === true) return 'leave';
  if (requirement.shape === 'before' && requirement.mayHarm) return 'leave';
  if (requirement.shape !== 'before' || contentsOf(rulebook.catalog, old) === undefined) return 'keep';
  // On a doubt, the delete of what holds data is neither brought forward nor helped past a refusal.
  if (requirement.first !== subject.life.end) return requirement.then === subject.life.end ? 'leave' : 'keep';
  // What is merely held is another object, so no refusal of its create could have saved this one.
  if (rule.kind === 'exclusive' && rulebook.isDeletedAnyway(old)) return 'keep';
  const isSpelled = subject.selector.names === true && other.key.every(({ kind }) => kind === 'known');
  return rule.kind === 'unique' && isSpelled && old.action === 'delete' && fresh.action === 'create'
    ? 'create first'
    : 'leave';
}

export function underDoubt(requirements: readonly Requirement[], rulebook: Rulebook): Requirement[] {
  const treated: Requirement[] = [];
  for (const each of requirements) {
    const treatment = treatmentOf(each, rulebook);
    if (treatment === 'keep') treated.push(each);
    else if (treatment === 'create first' && each.shape === 'before')
      treated.push({ ...each, first: each.then, then: each.first });
  }
  return treated;
}
