import { setTimeout as sleep } from 'node:timers/promises';
import type { Change } from '../core/change.js';
import type { Catalog } from '../core/rules.js';
import { EngineFailure } from '../engines/failure.js';
import type { Plan } from '../engines/ports.js';
import { Interrupted } from '../engines/process.js';
import type { Listener } from './events.js';
import { patienceFor } from './retry-errors.js';

const MAX_REPLANS = 3;
const FIRST_PAUSE_SECONDS = 1;
const LONGEST_PAUSE_SECONDS = 30;

const pauseBefore = (attempt: number): number => Math.min(FIRST_PAUSE_SECONDS * 2 ** attempt, LONGEST_PAUSE_SECONDS);

export interface Retrying {
  readonly catalog: Catalog;
  readonly approval: { readonly goal: Change };
  readonly listener: Listener;
  readonly signal: AbortSignal | undefined;
}

/** Applies a plan, and while the API is only catching up, what is left of it. `again` must return a compared plan. */
export async function applyPatiently(
  { catalog, approval, listener, signal }: Retrying,
  first: Plan,
  apply: (plan: Plan) => Promise<void>,
  again: (failed: Plan) => Promise<Plan>,
): Promise<void> {
  let since: number | undefined;
  let replans = 0;
  for (let plan = first, attempt = 0; ; attempt++) {
    try {
      return await apply(plan);
    } catch (error) {
      if (error instanceof EngineFailure && error.outgrown && replans++ < MAX_REPLANS) {
        listener({
          kind: 'notice',
          text: 'The engine has found that its plan no longer fits. Planning the rest again.',
        });
      } else {
        const limit =
          error instanceof EngineFailure ? patienceFor(error, plan.change, approval.goal, catalog) : undefined;
        const pause = pauseBefore(attempt);
        since ??= Date.now();
        if (limit === undefined || Date.now() - since + pause * 1000 > limit * 1000) throw error;
        listener({
          kind: 'notice',
          text: `The API is catching up. Trying again in ${pause} s, for up to ${limit} s in all.`,
        });
        await sleep(pause * 1000, undefined, { signal }).catch(() => Promise.reject(new Interrupted()));
      }
      plan = await again(plan);
    }
  }
}
