import { readFileSync } from 'node:fs';
import { fieldOf, listOf, objectOf } from '../json.js';
import type { Digest } from './digest.js';
import type { StackState } from './state.js';
import { isDefaultProvider, ROOT_TYPE } from './urn.js';

/** What `preview --save-plan` wrote. */
export class UpdatePlan {
  private readonly plans: readonly [urn: string, plan: unknown][];

  constructor(file: string) {
    this.plans = Object.entries(objectOf(fieldOf(JSON.parse(readFileSync(file, 'utf8')), 'resourcePlans')));
  }

  /** Unlike a preview's JSON, it also shows the stack's outputs and its default providers. */
  changesAnything(): boolean {
    return this.plans.some(([, plan]) => {
      const { goal, steps } = objectOf(plan);
      if (listOf(steps).some((op) => op !== 'same' && op !== 'read')) return true;
      return fieldOf(goal, 'type') === ROOT_TYPE && Object.keys(objectOf(fieldOf(goal, 'outputDiff'))).length > 0;
    });
  }

  /**
   * Pulumi finds a targeted run in breach of its own plan, halfway through, when the run leaves out a create (whose
   * dependents then register other dependencies) or an alias (whose step is planned under the other URN).
   */
  holdsInTargetedRun({ steps }: Digest, state: StackState): boolean {
    const stored = new Set(state.resources.map((resource) => resource.urn));
    const shown = new Set(steps.map((step) => step.urn));
    const skipsCreate = steps.some(({ op, urn, old }) => op === 'same' && !stored.has(old?.urn ?? urn));
    return !skipsCreate && this.plans.every(([urn]) => shown.has(urn) || isDefaultProvider(urn));
  }
}
