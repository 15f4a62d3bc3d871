import { concurrentPairs, isMet, type Rulebook } from './check.js';
import { SafeorderError } from './errors.js';
import { at } from './graph.js';
import type { ScheduleDraft } from './solve/draft.js';
import { stagedOrder } from './solve/layers.js';
import { activeRequirements, edgeConstraints } from './solve/situation.js';

/**
 * Checks the stages afresh, trusting nothing that the solver concluded: the rules are read again against the objects
 * as the remedies left them. Returns the stages that must run one operation at a time.
 */
export function verify(draft: ScheduleDraft, stages: Int32Array, rulebook: Rulebook): Set<number> {
  const fault = (what: string): SafeorderError =>
    new SafeorderError(
      `The schedule that safeorder worked out failed its own verification: ${what}`,
      'Nothing was changed. Please report this as a bug.',
    );
  for (const { from, to, strict } of edgeConstraints(draft)) {
    const bothRun = draft.timeline.tasks[from] !== undefined && draft.timeline.tasks[to] !== undefined;
    if (at(stages, from) + Number(strict && bothRun) > at(stages, to)) throw fault('it reverses a dependency.');
  }

  const order = stagedOrder(draft, stages);
  const oneAtATime = new Set<number>();
  for (const requirement of activeRequirements(draft, rulebook, order)) {
    if (requirement.shape === 'apart') {
      for (const [node] of concurrentPairs(requirement.nodes, order)) oneAtATime.add(at(stages, node));
    } else if (!isMet(requirement, order)) {
      throw fault(requirement.describe());
    }
  }
  return oneAtATime;
}
