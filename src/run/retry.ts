import type { Change } from '../core/change.js';
import type { Catalog, Retry } from '../core/rules.js';
import { EngineFailure } from '../engines/failure.js';

const FIRST_PAUSE_SECONDS = 1;
const LONGEST_PAUSE_SECONDS = 30;

/** How long to keep trying, if every one of the errors is one that a rule for its resource marks as "catching up". */
export function patienceFor(error: unknown, change: Change, catalog: Catalog): number | undefined {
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

export const pauseBefore = (attempt: number): number =>
  Math.min(FIRST_PAUSE_SECONDS * 2 ** attempt, LONGEST_PAUSE_SECONDS);
