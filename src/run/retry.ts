import { setTimeout as sleep } from 'node:timers/promises';
import type { Change } from '../core/change.js';
import type { Catalog, Retry } from '../core/rules.js';
import { EngineFailure } from '../engines/failure.js';
import type { Plan } from '../engines/ports.js';
import { Interrupted } from '../engines/process.js';
import type { Listener } from './events.js';

const MAX_REPLANS = 3;
const FIRST_PAUSE_SECONDS = 1;
const LONGEST_PAUSE_SECONDS = 30;

/** How long to keep trying, if every one of the errors is one that a rule for its resource marks as "catching up". */
function patienceFor(error: unknown, change: Change, catalog: Catalog): number | undefined {
  if (!(error instanceof EngineFailure) || error.errors.length === 0) return undefined;
  const changed = change.resources.filter(({ action }) => action !== 'keep');
  const limits = error.errors.map(({ text, address }) => {
    // The engine names no resource in the error of a delete that has no configuration.
    const named = changed.filter((resource) => resource.address === address);
    const suspects =
      named.length > 0 ? named : changed.filter(({ action }) => action === 'delete' || action === 'replace');
    const types = new Set(suspects.flatMap(({ type, nativeType }) => [type, nativeType ?? type]));
    const retries = [...types].flatMap((type) =>
      catalog.rulesFor(type).flatMap((rule): Retry[] => (rule.retry ? [rule.retry] : [])),
    );
    const words = text.replace(/\s+/g, ' ');
    return Math.max(0, ...retries.filter((retry) => words.includes(retry.error)).map(({ seconds }) => seconds));
  });
  return limits.includes(0) ? undefined : Math.min(...limits);
}

const pauseBefore = (attempt: number): number => Math.min(FIRST_PAUSE_SECONDS * 2 ** attempt, LONGEST_PAUSE_SECONDS);

export interface Retrying {
  readonly catalog: Catalog;
  readonly listener: Listener;
  readonly signal: AbortSignal | undefined;
}

/** Applies a plan, and while the API is only catching up, what is left of it. `again` must return a compared plan. */
export async function applyPatiently(
  { catalog, listener, signal }: Retrying,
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
        const [limit, pause] = [patienceFor(error, plan.change, catalog), pauseBefore(attempt)];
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
